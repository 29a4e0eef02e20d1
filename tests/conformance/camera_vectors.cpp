#include "core/kernel/camera/camera.h"
#include "tests/conformance/script.h"
#include "tests/conformance/vectors.h"

namespace feelbench::conformance {
namespace {

/// A level of one plane, simple enough for a port to answer with the same formula; see README.md.
class PlaneProbe final : public CameraProbe {
public:
    PlaneProbe(const Vec3& normal, double offset) : normal_(normal), offset_(offset) {}

    std::optional<Hit> cast(const Vec3& from, const Vec3& to, double radius) const override {
        const double start = glm::dot(from, normal_) - offset_ - radius;
        const double end = glm::dot(to, normal_) - offset_ - radius;
        if (end >= -1e-3 || end >= start - 1e-3)
            return std::nullopt;
        return Hit{std::max(start, 0.0) / (start - end)};
    }
    Json json() const { return {{"normal", listed(normal_)}, {"offset", offset_}}; }

private:
    Vec3 normal_;
    double offset_;
};

/// Always clear of the body, and at times near enough to catch a shoulder or a lagging pivot.
PlaneProbe draw_wall(Dice& dice, const Subject& subject) {
    const Vec3 normal = on_grid(view_direction(dice.between(-180, 180), dice.between(-20, 20)));
    const double gap = dice.between(0.8, 3);
    return {normal, on_grid(glm::dot(subject.feet + up, normal) - (dice.chance(0.25) ? 500 : gap))};
}

void move_subject(Dice& dice, double dt, Subject& subject) {
    const Vec2 other = dice.within(5);
    const Vec2 ground = dice.chance(0.1) ? other : dice.chance(0.03) ? Vec2(0) : flat(subject.velocity);
    const bool was_grounded = subject.grounded;
    subject.grounded = subject.grounded != dice.chance(0.1);
    const double rise = was_grounded ? dice.between(-2, 6) : subject.velocity.y - 0.75;
    subject.velocity = to_3d(ground, subject.grounded ? 0 : rise);
    subject.landing_speed = subject.grounded && !was_grounded ? dice.between(2, 14) : 0;
    subject.feet = on_grid(subject.feet + subject.velocity * dt);
    subject.turn = dice.chance(0.1) ? dice.between(-4, 4) : 0;
    subject.yaw = wrap_degrees(subject.yaw + dice.between(-5, 9));
    if (dice.chance(0.06))
        subject.stature = subject.stature == 1 ? 0.625 : 1;
    subject.height = 1.75 * subject.stature;
}

Json subject_json(const Subject& s) {
    return {{"feet", listed(s.feet)}, {"velocity", listed(s.velocity)},
            {"yaw", s.yaw},           {"radius", s.radius},
            {"height", s.height},     {"stature", s.stature},
            {"grounded", s.grounded}, {"landing_speed", s.landing_speed},
            {"turn", s.turn}};
}

/// From almost straight above its pivot, a view's yaw is decided by digits that a 32-bit port does not have.
bool has_clear_yaw(const View& view) {
    return std::abs(view.pitch) < 89.9;
}

Json view_json(const View& view) {
    Json json = {{"eye", listed(view.eye)},
                 {"pitch", rounded(view.pitch)},
                 {"fov", rounded(view.fov)},
                 {"distance", rounded(view.distance)},
                 {"opacity", rounded(view.opacity)}};
    if (has_clear_yaw(view))
        json["yaw"] = rounded(view.yaw);
    return json;
}

} // namespace

Json play_camera(const Preset& preset, int number) {
    Dice dice("camera script", number);
    Preset current = preset;
    Subject subject{.feet = to_3d(dice.within(3), dice.between(0, 2)), .yaw = dice.between(-180, 180), .height = 1.75};
    PlaneProbe wall = draw_wall(dice, subject);
    CameraState state = start_camera(current.camera, subject, wall, nullptr);
    const Json start = {{"subject", subject_json(subject)}, {"wall", wall.json()}, {"expect", view_json(state.view)}};
    Json ticks = Json::array();
    Vec2 look(0);
    double zoom = 0;
    for (int count = 0; count < 60; ++count) {
        if (count % 10 == 0) {
            look = dice.chance(0.45) ? dice.within(700) : Vec2(0);
            zoom = dice.chance(0.5) ? dice.between(-40, 40) : 0;
            wall = draw_wall(dice, subject);
        }
        if (count == 48)
            set_value(current, "camera.rig", draw_choice("camera.rig", dice));
        steer_camera(current.camera, {look, zoom}, preset.dt(), state);
        const double forward = forward_yaw(current.camera, state);
        const bool had_clear_yaw = has_clear_yaw(state.view);
        move_subject(dice, preset.dt(), subject);
        step_camera({current.camera, subject, state, preset.dt()}, wall);
        ticks.push_back({{"look", listed(look)},
                         {"zoom", zoom},
                         {"subject", subject_json(subject)},
                         {"wall", wall.json()},
                         {"expect", view_json(state.view)}});
        if (had_clear_yaw)
            ticks.back()["expect"]["forward_yaw"] = rounded(forward);
        if (count == 48)
            ticks.back()["rig"] = value_text(get_value(current, "camera.rig"));
    }
    return {{"start", start}, {"ticks", std::move(ticks)}};
}

} // namespace feelbench::conformance

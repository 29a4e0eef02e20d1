#include "core/kernel/steering/movers.h"
#include "core/kernel/steering/steer.h"
#include "tests/conformance/script.h"
#include "tests/conformance/vectors.h"

namespace feelbench::conformance {
namespace {

using namespace steering;

/// Some posts and one straight wall; README.md has the formula.
class Yard final : public Surroundings {
public:
    explicit Yard(Dice& dice) : normal_(on_grid(heading(dice.between(-180, 180)))), offset_(dice.between(-5, -1)) {
        for (int post = 0; post < 6; ++post) {
            const double bottom = dice.between(-3, 3);
            posts_.push_back({dice.within(6), dice.between(0.25, 1.5), bottom, bottom + 3});
        }
    }

    std::span<const Disc> obstacles() const override { return posts_; }
    bool is_in_sight(const Vec3& /*eye*/, const Vec3& /*point*/) const override { return true; }
    std::optional<Touch> feel(const Body& body, const Vec2& feeler) const override {
        const double start = glm::dot(body.position, normal_) - offset_;
        const double end = start + glm::dot(feeler, normal_);
        return start > 0 && end < 0 ? std::optional(Touch{start / (start - end), normal_}) : std::nullopt;
    }
    void add_to(Json& json) const {
        json["wall"] = {{"normal", listed(normal_)}, {"offset", offset_}};
        for (const Disc& post : posts_)
            json["obstacles"].push_back(
                {{"center", listed(post.center)}, {"radius", post.radius}, {"bottom", post.bottom}, {"top", post.top}});
    }

private:
    Vec2 normal_;
    double offset_;
    std::vector<Disc> posts_;
};

double draw_height(Dice& dice) {
    return dice.chance(0.2) ? 3 : 0;
}

Body draw_body(Dice& dice, double radius, int id) {
    const Vec2 velocity = dice.within(4);
    return {
        dice.within(4), dice.chance(0.1) ? Vec2(0) : velocity, draw_height(dice), dice.between(-180, 180), radius, id};
}

Json body_json(const Body& body) {
    return {{"position", listed(body.position)},
            {"velocity", listed(body.velocity)},
            {"yaw", body.yaw},
            {"height", body.height},
            {"floor_height", body.height}};
}

/// The spawn is at the origin and faces -Z, so a home and a path are where the preset says.
GroupSnapshot draw_group(const AgentGroup& group, Dice dice, int first_id, double dt) {
    GroupSnapshot snapshot{
        .params = &group, .home = {{group.home_right, group.home_back}}, .gain = steering_gain(group, dt)};
    for (int member = 0; member < group.count; ++member)
        snapshot.bodies.push_back(draw_body(dice, group.radius, first_id + member));
    // Two on one spot. They are alike in all else too, so that it cannot matter which is taken for the nearer.
    if (group.count > 2 && dice.chance(0.2)) {
        snapshot.bodies[2] = snapshot.bodies[0];
        snapshot.bodies[2].id += 2;
    }
    snapshot.grid.build(snapshot.bodies, 3);
    for (const Behaviour& b : group.behaviours) {
        const double range = needs_neighbours(b) && b.weight > 0 ? b.range : 0;
        snapshot.range = std::max(snapshot.range, range);
        snapshot.strangers_range = std::max(snapshot.strangers_range, b.among == Among::everyone ? range : 0);
    }
    if (!group.path.empty() && (group.uses(Target::path) || group.has(BehaviourKind::follow_path))) {
        snapshot.route = {group.path, group.path_loops};
        if (group.path_loops)
            snapshot.route.corners.push_back(group.path.front());
    }
    return snapshot;
}

Json decide(const steering::Scene& scene, int group, int member, double progress) {
    const AgentGroup& params = *scene.snapshots[group].params;
    const Body& body = scene.snapshots[group].bodies[member];
    const Agent agent{.position = to_3d(body.position, body.height),
                      .yaw = body.yaw,
                      .path_progress = progress,
                      .group = group,
                      .member = member};
    SteeringScratch scratch;
    SteeringTask task{&agent, member, body.velocity};
    steer(scene, {&task, 1}, nullptr, scratch);
    const Decision& decision = task.decision;
    Json json = body_json(body);
    json["path_progress"] = progress;
    json["expect"] = {{"velocity", listed(decision.velocity)},
                      {"yaw", rounded(steered_yaw(params, body.yaw, decision.velocity, scene.dt))},
                      {"skipped", decision.skipped},
                      {"path_progress", rounded(decision.path_progress)},
                      {"scatter", listed(scatter_offset(params, scene.seed, group, member))}};
    return json;
}

} // namespace

Json play_steering(const Preset& preset, int number) {
    Dice dice("steering script", number);
    const Yard yard(dice);
    std::vector<GroupSnapshot> snapshots;
    std::vector<Body> bodies;
    int first_id = 0;
    for (const AgentGroup& group : preset.agents) {
        const int draw = number * 100 + static_cast<int>(snapshots.size());
        snapshots.push_back(draw_group(group, Dice("troop", draw), first_id, preset.dt()));
        first_id += group.count;
        bodies.insert(bodies.end(), snapshots.back().bodies.begin(), snapshots.back().bodies.end());
    }
    NeighbourGrid everyone;
    everyone.build(bodies, 3);
    const steering::Scene scene{snapshots,           &yard,          draw_body(dice, 0.375, -1),
                                dice.within(4),      dice.within(4), dice.between(-180, 180),
                                dice.between(0, 30), preset.dt(),    static_cast<std::uint32_t>(preset.seed),
                                draw_height(dice),   true,           &everyone};
    Json json = {{"player", body_json(scene.player)}, {"point", listed(scene.point)}, {"cursor", listed(scene.cursor)},
                 {"camera_yaw", scene.camera_yaw},    {"time", scene.time},           {"groups", Json::array()}};
    json["player"]["radius"] = scene.player.radius;
    json["player"]["floor_height"] = scene.player_floor;
    yard.add_to(json);
    for (int group = 0; group < std::ssize(snapshots); ++group) {
        Json agents = Json::array();
        for (int member = 0; member < preset.agents[group].count; ++member) {
            const double progress = dice.between(-3, 6);
            const bool on_path = progress >= 0 && !snapshots[group].route.corners.empty();
            agents.push_back(decide(scene, group, member, on_path ? progress : -1));
        }
        json["groups"].push_back(std::move(agents));
    }
    return json;
}

} // namespace feelbench::conformance

#include "core/animation/figure.h"

#include <glm/gtc/matrix_transform.hpp>

namespace feelbench {
namespace {

constexpr float least_weight = 1e-4F;
/// A sole that was not down this share of a clip ago, or will not be so soon, is landing or lifting, and not planted.
constexpr float planted_margin = 0.04F;

bool is_off_the_ground(Role role) {
    using enum Role;
    return std::ranges::count(std::array{jump, fall, hang, mantle, wall_slide, wall_run, glide, tread, swim, climb},
                              role) > 0;
}

/// A wall run leans away from the wall, which tells the side that it is on. This takes the feet over to it.
Vec2 step_to_wall(const AnimationState& state, double yaw, const FigureFit& fit) {
    constexpr double full_lean = 15; // degrees
    const Vec2 right = right_of(heading(yaw));
    const double side = -std::clamp(glm::dot(state.lean, right) / full_lean, -1.0, 1.0);
    return right * (side * state.weights[Role::wall_run] * std::max(fit.radius - 0.05 * fit.height, 0.0));
}

/// Heights a second, for a gait whose feet tell nothing.
double typical_speed(Role role) {
    return role == Role::run ? 2.2 : 0.8;
}

/// The point of the model that goes on the body's feet: its origin if it stands over that, and otherwise its middle.
glm::vec3 pivot_of(const ModelBounds& bounds) {
    const bool over_origin = bounds.low.x <= 0 && bounds.high.x >= 0 && bounds.low.z <= 0 && bounds.high.z >= 0;
    const glm::vec3 middle = over_origin ? glm::vec3(0) : (bounds.low + bounds.high) / 2.0F;
    return {middle.x, bounds.low.y, middle.z};
}

} // namespace

Figure::Figure(std::shared_ptr<const AnimatedModel> animated, const FigureFit& fit)
    : animated_(std::move(animated)), fit_(fit) {
    const glm::vec3 size = animated_->standing.size();
    // A flat model has no height to go by.
    scale_ = fit.height / std::max({size.y, 0.05F * glm::length(size), 1e-9F});
}

std::optional<double> Figure::no_slide_speed(Role role) const {
    const float speed = animated_->roles[role].stride.speed;
    return speed > 0 ? std::optional(speed * scale_) : std::nullopt;
}

double Figure::clip_speed(Role role) const {
    return no_slide_speed(role).value_or(typical_speed(role) * fit_.height);
}

double Figure::cycles_played(const AnimationState& state, Role role) const {
    if (animated_->roles[role].assigned.owner == Role::mantle)
        return state.clocks[role].seconds / mantle_clip_seconds;
    const float seconds = animated_->clip_of(role).seconds;
    const double speed = clip_speed(role);
    const ClipClock& clock = state.clocks[role];
    return seconds > 0 ? (clock.seconds + clock.metres / speed) * animated_->roles[role].stride.cycles / seconds : 0;
}

float Figure::clip_share(const AnimationState& state, Role role) const {
    const RolePlayback& playback = animated_->roles[role];
    if (playback.from == playback.to)
        return playback.from;
    double cycles = cycles_played(state, role);
    if (state.in_phase && is_gait(role))
        for (const Role other : all_roles)
            if (is_gait(other) && other != role)
                cycles += cycles_played(state, other);
    if (!playback.loops)
        return static_cast<float>(std::clamp<double>(playback.from + cycles, playback.from, playback.to));
    const double share = ((playback.reversed ? -cycles : cycles) + (state.in_phase ? playback.stride.phase : 0)) /
                         playback.stride.cycles;
    return std::isfinite(share) ? static_cast<float>(share - std::floor(share)) : 0;
}

Pose Figure::pose(const AnimationState& state) const {
    Pose mixed = rest_pose(model());
    float total = 0;
    for (const Role role : all_roles) {
        const float weight = state.weights[role];
        if (weight < least_weight)
            continue;
        const float share = clip_share(state, role);
        const Clip& clip = animated_->clip_of(role);
        Pose pose = rest_pose(model());
        sample_clip(clip, share * clip.seconds, pose);
        pose[0].translation += animated_->roles[role].analysis.root_offset(share);
        if (total == 0)
            mixed = std::move(pose);
        else
            blend_pose(mixed, pose, weight / (total + weight));
        total += weight;
    }
    return mixed;
}

glm::mat4 Figure::placement(const AnimationState& state, double yaw) const {
    double tall = 1 - state.squash;
    for (const Role role : {Role::crouch, Role::sneak, Role::ground_slide})
        if (const Role owner = animated_->roles[role].assigned.owner;
            animated_->roles[role].assigned.clip < 0 ||
            (owner != role && owner != Role::crouch && owner != Role::sneak))
            tall *= 1 - state.weights[role] * (1 - fit_.crouch_share);
    const double wide = 1 / std::sqrt(1 - state.squash); // which keeps its volume

    glm::dmat4 matrix = glm::translate(glm::dmat4(1), to_3d(step_to_wall(state, yaw, fit_)));
    if (const double lean = glm::length(state.lean); lean > 0)
        matrix = glm::rotate(matrix, radians(lean), glm::cross(up, to_3d(state.lean)));
    const double turn = model_yaw(state, yaw) + fit_.facing - yaw_of(Vec2(animated_->forward));
    matrix = glm::rotate(matrix, radians(turn), up);
    matrix = glm::scale(matrix, Vec3(wide, tall, wide) * scale_);
    return glm::translate(matrix, -Vec3(pivot_of(animated_->standing)));
}

double Figure::foot_sliding(const AnimationState& state, double yaw) const {
    if (is_off_the_ground(state.role))
        return 0;
    constexpr double moment = 1e-3;
    AnimationState later = state;
    advance_clocks(later, moment);

    // Each sole is mixed as a point, which is exact for one clip and close for a blend, and far cheaper than posing.
    struct Layer {
        const ClipAnalysis* analysis;
        float weight, now, from, to;
    };
    std::array<Layer, all_roles.size()> layers{};
    auto end = layers.begin();
    float contact = contact_share * animated_->standing.size().y;
    for (const Role role : all_roles) {
        if (state.weights[role] < least_weight)
            continue;
        const float now = clip_share(state, role);
        const float step = std::remainder(clip_share(later, role) - now, 1.0F);
        const float from = std::clamp(now + step, 0.0F, 1.0F) - step; // short of the clip's ends
        *end = {&animated_->roles[role].analysis, state.weights[role], now, from, from + step};
        contact += end->weight * end->analysis->floor();
        ++end;
    }
    const glm::mat3 to_world(placement(state, yaw));
    std::optional<double> least;
    for (std::size_t sole = 0; sole < animated_->soles; ++sole) {
        const auto is_down = [&](float offset) {
            float height = 0;
            for (const Layer& layer : std::span(layers.begin(), end))
                height += layer.weight * layer.analysis->sole(sole, glm::fract(layer.now + offset)).y;
            return height <= contact;
        };
        if (!is_down(0) || !is_down(-planted_margin) || !is_down(planted_margin))
            continue;
        glm::vec3 move(0);
        for (const Layer& layer : std::span(layers.begin(), end))
            move += layer.weight * (layer.analysis->sole(sole, layer.to) - layer.analysis->sole(sole, layer.from));
        const double slide = glm::length(state.velocity + flat(Vec3(to_world * move)) / moment);
        least = std::min(slide, least.value_or(slide));
    }
    return least.value_or(0);
}

} // namespace feelbench

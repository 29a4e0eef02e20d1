#pragma once

#include "core/animation/load_figure.h"

namespace feelbench::testing {

inline constexpr double tick = 1.0 / 60;

inline std::shared_ptr<const AnimatedModel> mannequin() {
    static const auto animated = load_animated_model({}, {});
    return animated;
}

inline AnimationFacts going(Mode mode, double speed) {
    return {.mode = mode, .velocity = heading(0) * speed, .stick = speed > 0 ? 1.0 : 0, .running = mode == Mode::run};
}

inline void play(const AnimationParams& params, const AnimationFacts& facts, int ticks, AnimationState& state) {
    while (ticks-- > 0)
        step_animation(params, facts, tick, state);
}

inline glm::vec3 place_of(const Figure& figure, const AnimationState& state, std::string_view bone, double yaw = 0) {
    const auto& nodes = figure.model().nodes;
    const auto node = std::ranges::find(nodes, bone, &Node::name) - nodes.begin();
    return figure.placement(state, yaw) * node_matrices(figure.model(), figure.pose(state)).at(node)[3];
}

inline AnimationState showing(Role role, double seconds) {
    AnimationState state;
    state.role = role;
    state.weights = {};
    state.weights[role] = 1;
    state.clocks[role].seconds = seconds;
    return state;
}

/// Of the skin, for a figure that faces +Z.
inline ModelBounds skin_bounds(const Figure& figure, const AnimationState& state) {
    const glm::mat4 placement = figure.placement(state, yaw_of({0, 1}));
    const ModelBounds bounds = model_bounds(figure.model(), figure.pose(state));
    return {placement * glm::vec4(bounds.low, 1), placement * glm::vec4(bounds.high, 1)};
}

/// How far a bone is ahead of the body's axis, and how high.
inline Vec2 profile_of(const Figure& figure, Role role, double seconds, std::string_view bone) {
    const Vec3 place = place_of(figure, showing(role, seconds), bone);
    return {glm::dot(flat(place), heading(0)), place.y};
}

} // namespace feelbench::testing

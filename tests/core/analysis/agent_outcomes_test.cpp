#include "core/analysis/solve.h"

#include <gtest/gtest.h>

namespace feelbench {
namespace {

Preset with_a_navigator() {
    return {{.agents = {{.max_speed = 4, .max_acceleration = 40, .navigate = true, .avoid_collisions = true}}}};
}

TEST(AgentOutcomes, AreThoseOfTheGeometry) {
    Preset preset = with_a_navigator();
    const double ratio = measure(preset, metric_named("agent_path_ratio"));
    EXPECT_NEAR(ratio, 1.02, 0.02);
    // The way round is a little under 21 m, and the last half metre is not timed.
    EXPECT_NEAR(measure(preset, metric_named("agent_arrival_time")), (20.8 * ratio - 0.5) / 4, 0.15);
    EXPECT_NEAR(measure(preset, metric_named("agent_closest_pass")), preset.agents[0].avoid_gap, 0.02);
    preset.agents[0].avoid_collisions = false; // their lanes are 0.1 m apart
    EXPECT_NEAR(measure(preset, metric_named("agent_closest_pass")), 0.1 - 2 * preset.agents[0].radius, 1e-6);
}

TEST(AgentOutcomes, CanBeSolvedForWhereThereAreAgents) {
    for (const auto& [key, value] : {std::pair{"agent_arrival_time", 8.0}, {"agent_closest_pass", 0.4}}) {
        const MetricGoal goal{&metric_named(key), value};
        EXPECT_TRUE(solve_choosing_keys(with_a_navigator(), {&goal, 1}).missed.empty()) << key;
        EXPECT_FALSE(goal.metric->applies(Preset()));
        EXPECT_THROW(solve_choosing_keys(Preset(), {&goal, 1}), Error);
    }
}

} // namespace
} // namespace feelbench

#include "core/analysis/agent_outcomes.h"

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

TEST(AgentOutcomes, EachGroupHasItsOwnWhichAreSolvedWithItsOwnParameters) {
    const Preset alone = with_a_navigator();
    Preset preset = alone;
    preset.agents.insert(preset.agents.begin(), {.radius = 0.5, .max_speed = 9});
    for (const Metric& metric : agent_metrics(0))
        EXPECT_EQ(measure(preset, metric_named(std::string(metric.key) + ".1")), measure(alone, metric)) << metric.key;
    EXPECT_EQ(&metric_named("agent_path_ratio.0"), &metric_named("agent_path_ratio"));
    EXPECT_EQ(find_metric("jump_height.0"), nullptr);
    EXPECT_EQ(find_metric("agent_path_ratio.64"), nullptr);
    EXPECT_FALSE(metric_named("agent_path_ratio.2").applies(preset));
    EXPECT_EQ(metrics_of(preset, true).size(), all_metrics().size() + agent_metrics(1).size());

    const std::array<MetricGoal, 2> goals{
        {{&metric_named("agent_arrival_time.1"), 8.0}, {&metric_named("agent_closest_pass.1"), 0.4}}};
    const Solved solved = solve_choosing_keys(preset, goals);
    EXPECT_TRUE(solved.missed.empty());
    EXPECT_TRUE(solved.preset.agents[0] == preset.agents[0]);
}

TEST(AgentOutcomes, GoalsGoWhereTheirGroupGoes) {
    Preset preset{{.goals = {{"agent_arrival_time"}, {"agent_path_ratio.1"}, {"agent_closest_pass.2"}, {"air_time"}}}};
    move_agent_goals({2, 0}, preset);
    EXPECT_TRUE(preset.goals ==
                (std::vector<OutcomeGoal>{{"agent_arrival_time.1"}, {"agent_closest_pass"}, {"air_time"}}));
}

} // namespace
} // namespace feelbench

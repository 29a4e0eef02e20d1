#include "tests/stage/stage.h"

#include <gtest/gtest.h>

// Agents among walls, and over or under the player.
namespace feelbench::testing {
namespace {

Preset with_group(const AgentGroup& group) {
    Preset preset = preset_with("plain");
    preset.agents = {group};
    return preset;
}

double furthest_strayed(const States& run) {
    double furthest = 0;
    for (const State& state : run)
        furthest = std::max(furthest, glm::distance(state.crowd.agents[0].position, run[0].crowd.agents[0].position));
    return furthest;
}

TEST(Floors, AgentsGiveWayOnlyToAPlayerOnTheirOwn) {
    using enum BehaviourKind;
    for (const BehaviourKind kind : {avoid_agents, separation, flee, evade}) {
        const Preset preset =
            with_group({.target = Target::player, .behaviours = {{.kind = kind, .among = Among::everyone}}});
        const Level beside{.agent_spawns = {{0.1, 0, -6}}, .solids = {ground()}};
        const Level above{.agent_spawns = {{0.1, 3, -6}}, .solids = {ground(), block({-4, 2.8, -10}, {4, 3, -2})}};
        EXPECT_GT(furthest_strayed(play(preset, beside, {{3, ahead}})), 0.3) << name_of(kind);
        EXPECT_LT(furthest_strayed(play(preset, above, {{3, ahead}})), 1e-9) << name_of(kind);
    }
}

TEST(Floors, AgentsDoNotSwerveRoundAPillarOnTheFloorBelow) {
    const Preset preset =
        with_group({.behaviours = {{.kind = BehaviourKind::avoid_obstacles}, {.kind = BehaviourKind::arrive}}});
    const Level level{.agent_spawns = {{0, 3, -2}},
                      .solids = {ground(), block({-20, 2.8, -20}, {20, 3, 20}), block({-1, 0, -9}, {1, 2.8, -7})}};
    for (const State& state : play(preset, level, {{4, {.target = {0, -15}}}}))
        ASSERT_NEAR(state.crowd.agents[0].position.x, 0, 1e-9);
}

TEST(Leash, NeverPutsAnAgentBeyondAWall) {
    const Preset preset = with_group({.home_right = -3, .max_speed = 0, .target = Target::player, .leash = 8});
    const Level corridor{.agent_spawns = {{0, 0, 1}}, .solids = {ground(), block({-1.2, 0, -99}, {-1, 3, 9})}};
    const States run = play(preset, corridor, {{8, ahead}});
    EXPECT_GT(furthest_strayed(run), 20);
    for (const State& state : run)
        ASSERT_GT(state.crowd.agents[0].position.x, -1);
}

} // namespace
} // namespace feelbench::testing

#include "core/kernel/steering/agent_body.h"
#include "core/levels/level_file.h"
#include "core/runs/preset_file.h"
#include "tests/allocations/allocations.h"
#include "tests/core/steering/crowd_run.h"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

// Each shipped agent preset should show what its description says.
namespace feelbench::testing {
namespace {

Preset shipped(std::string_view name) {
    Warnings warnings;
    return load_preset(name, warnings);
}

Level level_of(const Preset& preset) {
    Warnings warnings;
    return read_level(level_file_of(preset), warnings);
}

CrowdRun opened(std::string_view name) {
    const Preset preset = shipped(name);
    return {preset, level_of(preset)};
}

const Agent& nearest_to(const CrowdRun& run, const Agent& agent) {
    return *std::ranges::min_element(run.agents(), {}, [&](const Agent& other) {
        return &other == &agent ? 1e300 : distance(other.position, agent.position);
    });
}

double room_of(const CrowdRun& run, const Agent& agent) {
    return distance(nearest_to(run, agent).position, agent.position);
}

TEST(AgentPresets, TheTutorialFollowerJittersOnlyWithoutItsThreshold) {
    for (const bool threshold : {true, false}) {
        CrowdRun run(shipped("tutorial-follow"), floor_with({}, {Vec3(0)}));
        if (!threshold)
            run.preset.agents[0].skip_within = 0;
        run.input.cursor = {3, 0};
        EXPECT_NEAR(run.play(0.1).agent().velocity.x, 5 * (1 - std::pow(0.5, 6)), 1e-12);
        const double before = run.play(2).agent().travelled;
        EXPECT_EQ(run.play(1).agent().travelled - before > 0.5, !threshold);
        EXPECT_NE(run.agent().velocity.x, 0);
    }
}

TEST(AgentPresets, TheTutorialPartyComesToRestInAChain) {
    CrowdRun run = opened("tutorial-party");
    run.input.target = {6, 5};
    EXPECT_LT(distance(run.play(10).at(0), run.input.target), 0.03);
    for (int follower = 1; follower <= 3; ++follower)
        EXPECT_NEAR(distance(run.at(follower), run.at(follower - 1)), 0.97, 0.03);
}

TEST(AgentPresets, TheFlockAlignsKeepsApartAndStaysNear) {
    for (const int seed : {1, 2}) {
        Preset preset = shipped("flock");
        preset.seed = seed;
        CrowdRun run(preset, floor_with());
        double agreement = 0;
        for (const Agent& agent : run.play(20).agents()) {
            agreement += glm::dot(unit_or(agent.velocity), unit_or(nearest_to(run, agent).velocity));
            EXPECT_LT(glm::length(agent.position), 25);
            EXPECT_GT(agent.travelled, 40);
            EXPECT_GT(room_of(run, agent), 2 * preset.agents[0].radius);
        }
        EXPECT_GT(agreement / run.agents().size(), 0.9);
    }
}

TEST(AgentPresets, PreyKeepFurtherFromTheHuntersForEvading) {
    const auto close_calls = [](double weight) {
        CrowdRun run = opened("predator-and-prey");
        std::ranges::find(run.preset.agents[0].behaviours, BehaviourKind::evade, &Behaviour::kind)->weight *= weight;
        int count = 0;
        run.play(30, [&] { count += run.agents().back().target_distance < 0.75 ? 1 : 0; });
        return count;
    };
    EXPECT_LT(5 * close_calls(1), close_calls(0));
}

TEST(AgentPresets, GuardsPassEveryCornerOfTheirPath) {
    CrowdRun run = opened("patrol");
    std::vector<Vec2> corners = run.preset.agents[0].path;
    run.play(60, [&] { std::erase_if(corners, [&](const Vec2& corner) { return distance(corner, run.at()) < 1.5; }); });
    EXPECT_TRUE(corners.empty());
}

TEST(AgentPresets, TheWedgeKeepsItsSlots) {
    CrowdRun run = opened("formation");
    run.report.agent = 8;
    int in_place = 0;
    run.play(5).play(30, [&] { in_place += distance(flat(run.report.find("agent.goal")->at), run.at(8)) < 1 ? 1 : 0; });
    EXPECT_GT(in_place, 0.7 * 30 * 60);
}

TEST(AgentPresets, HidersGetOutOfSightAgainAfterThePlayerMoves) {
    CrowdRun run = opened("hide-and-seek");
    for (const Vec2& move : {Vec2(0, 0), Vec2(1, 0.4), Vec2(-1, 0)}) {
        run.input.move = move;
        run.play(1.5).input.move = Vec2(0);
        for (const Agent& hider : run.play(6).agents())
            EXPECT_TRUE(run.world.cast(run.state.player.position + up, hider.position + up, 0, 0));
    }
}

TEST(AgentPresets, CrossingCrowdsBumpLessForPredictingCollisions) {
    const auto bumps = [](double weight) {
        CrowdRun run = opened("crowds-crossing");
        for (AgentGroup& group : run.preset.agents)
            group.behaviours[0].weight *= weight;
        int count = 0;
        while (run.play(0.2).state.time < 20)
            for (const Agent& agent : run.agents())
                count += room_of(run, agent) < 2 * run.preset.agents[0].radius ? 1 : 0;
        EXPECT_GT(run.agent().travelled, 20);
        return count;
    };
    EXPECT_LT(5 * bumps(1), bumps(0));
}

TEST(AgentPresets, LightAgentsLetLooseOnTheGymNeverSinkIntoIt) {
    for (const double rate : {15, 120}) {
        const AgentGroup roamers{.count = 150, .spacing = 4, .max_speed = 8, .behaviours = {{BehaviourKind::wander}}};
        Level level = level_of({{.level = "gym"}});
        std::erase_if(level.solids, [](const Solid& solid) { return solid.moves(); });
        CrowdRun run(roamers, level, rate);
        run.play(12, [&] {
            for (const Agent& agent : run.agents()) {
                const Vec3 center = sphere_center(agent.position, roamers.radius);
                ASSERT_FALSE(run.world.cast(center, center, roamers.radius / 2, 0))
                    << fmt::format("{} Hz at {} {} {}", rate, center.x, center.y, center.z);
            }
        });
    }
}

TEST(AgentPresets, ACopiedStateReplaysExactlyAndAllocatesNothing) {
    for (const char* name :
         {"default", "flock", "predator-and-prey", "patrol", "formation", "hide-and-seek", "guard"}) {
        CrowdRun run = opened(name);
        run.input.move = {0.3, 1};
        State earlier = run.play(1).state;
        const State later = run.play(1).state;
        run.state = std::move(earlier);
        const long before = allocations();
        run.play(1);
        EXPECT_EQ(allocations(), before) << name;
        EXPECT_TRUE(run.state == later) << name;
    }
}

TEST(Companion, KeepsOutOfThePlayersWayAndOutOfTheView) {
    std::mt19937 random(3);
    std::uniform_real_distribution<double> unit(-1, 1);
    CrowdRun run(shipped("default"), floor_with());
    const double radius = run.preset.agents[0].radius;
    for (int whim = 0; whim < 150; ++whim) {
        run.input = {.move = whim % 5 == 0 ? Vec2(0) : heading(180 * unit(random)),
                     .look = {whim % 2 == 0 ? 500 * unit(random) : 0, 0},
                     .run = unit(random) > 0.3};
        run.play(1 + 0.7 * unit(random), [&] {
            const Vec2 player = flat(run.state.player.position);
            const Vec2 to_eye = flat(run.state.camera.view.eye) - player;
            const double along = std::clamp(dot(run.at() - player, to_eye) / dot(to_eye, to_eye), 0.0, 1.0);
            ASSERT_GT(distance(run.at(), player + to_eye * along), radius + run.preset.character.body.radius);
            ASSERT_LT(distance(run.at(), player), 6);
        });
    }
}

TEST(Companion, TakesTheStairsBesideThePlayer) {
    const Solid stairs{.shape = Shape::stairs, .center = {0, 1, -6}, .size = {10, 2, 3.2}, .steps = 8};
    const Solid landing{.center = {0, 1, -17.6}, .size = {10, 2, 20}};
    CrowdRun run(shipped("default"), floor_with({stairs, landing}));
    run.preset.agents[0].leash = 0;
    run.input.move = {0, 1};
    EXPECT_NEAR(run.play(4).agent().position.y, 2, 0.02);
    EXPECT_LT(distance(run.agent().position, run.state.player.position), 3);
}

TEST(Companion, ReappearsWhenAWallHasCutItOff) {
    const Solid pen{.center = {-5.8, 1, -3}, .size = {10, 2, 0.2}};
    const Solid side{.center = {-0.8, 1, 2}, .size = {0.2, 2, 10}};
    CrowdRun run(shipped("default"), floor_with({pen, side}));
    run.preset.agents[0].navigate = false;
    run.input.move = {0, 1};
    const auto behind_after = [&](double seconds) {
        run.play(seconds);
        return distance(run.agent().position, run.state.player.position);
    };
    EXPECT_GT(behind_after(2.5), 6);
    EXPECT_LT(behind_after(2), 3);
}

} // namespace
} // namespace feelbench::testing

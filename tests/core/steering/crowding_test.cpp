#include "core/kernel/steering/velocity_obstacles.h"
#include "tests/core/steering/crowd_run.h"

#include <gtest/gtest.h>

#include <random>

namespace feelbench::testing {
namespace {

/// Between bodies, so it is negative if any two overlap.
double least_room(const CrowdRun& run) {
    double least = 99;
    const auto radius = [&](const Agent& agent) { return run.preset.agents[agent.group].radius; };
    for (const Agent& a : run.agents())
        for (const Agent& b : run.agents())
            if (a.id < b.id)
                least = std::min(least, distance(a.position, b.position) - radius(a) - radius(b));
    return least;
}

/// Plays, and returns the least room that there was at any tenth tick.
double play_watching(CrowdRun& run, double seconds) {
    double least = 99;
    run.play(seconds, [&] { least = run.state.tick % 10 == 0 ? std::min(least, least_room(run)) : least; });
    return least;
}

double top_speed(const CrowdRun& run) {
    double speed = 0;
    for (const Agent& agent : run.agents())
        speed = std::max(speed, glm::length(agent.velocity));
    return speed;
}

Level level_without_player(std::vector<Solid> solids = {}, std::vector<Vec3> starts = {}) {
    Level level = floor_with(std::move(solids), std::move(starts));
    level.spawn.position.z = 30;
    return level;
}

TEST(VelocityObstacles, TwoThatEachTakeHalfDoNotMeetBeforeTheHorizon) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> unit(-1, 1);
    const auto any = [&](double size) { return Vec2{unit(random), unit(random)} * size; };
    for (int trial = 0; trial < 300; ++trial) {
        const Vec2 offset = heading(180 * unit(random)) * (3 + 1.9 * unit(random));
        const Vec2 first = any(3);
        const Vec2 second = any(3);
        const auto choose = [&](const Vec2& own, const Vec2& to_other, const Vec2& others) {
            const steering::Vehicle self{{.velocity = own}};
            const auto plane = reciprocal_half_plane(self, {to_other, others, glm::length(to_other)}, 1, 2, 0.5);
            return steering::nearest_allowed(std::array{plane}, any(3), 99);
        };
        const Vec2 closing = choose(first, offset, second) - choose(second, -offset, first);
        const double time = std::clamp(dot(offset, closing) / dot(closing, closing), 0.0, 2.0);
        ASSERT_GT(glm::length(offset - closing * time), 1 - 1e-9);
    }
}

TEST(VelocityObstacles, APlaneThatCannotBeMetGivesWayToEarlierOnes) {
    const std::array<steering::HalfPlane, 3> planes{{{{1, 0}, 1}, {{-1, 0}, -2}, {{0, 1}, 0.5}}};
    EXPECT_LT(distance(steering::nearest_allowed(planes, {3, 3}, 5), Vec2(1, 0.5)), 1e-12);
}

TEST(AvoidCollisions, ACircleSwapsSidesWithoutOverlapOrDeadlock) {
    for (const auto& [count, mover, rate] : {std::tuple{2, AgentMover::force, 60.0},
                                             {4, AgentMover::mass, 60},
                                             {24, AgentMover::force, 20},
                                             {24, AgentMover::force, 60},
                                             {12, AgentMover::character, 60}}) {
        Preset preset{{.tick_rate = rate}};
        std::vector<Vec3> starts;
        for (int index = 0; index < count; ++index) {
            const Vec2 start = heading(360.0 * index / count) * 6.0;
            starts.push_back(to_3d(start));
            preset.agents.push_back({.radius = index % 3 == 2 ? 0.45 : 0.3,
                                     .home_right = -start.x,
                                     .home_back = -start.y - 30,
                                     .mover = mover,
                                     .max_speed = 3,
                                     .target = Target::home,
                                     .avoid_collisions = true});
        }
        CrowdRun run(preset, level_without_player({}, starts));
        EXPECT_GT(play_watching(run, 16), -1e-9) << count;
        for (int index = 0; index < count; ++index)
            EXPECT_LT(distance(run.agent(index).position, -starts[index]), 0.05) << index << " of " << count;
    }
}

TEST(AvoidCollisions, TwoPassAtTheirClearanceAndMakeWayAtTheirHorizon) {
    const auto pass = [](double gap, double horizon) {
        AgentGroup first{.home_back = -45, .max_speed = 2, .target = Target::home, .avoid_collisions = true};
        first.avoid_gap = gap;
        first.avoid_time = horizon;
        AgentGroup second = first;
        second.home_back = -15;
        CrowdRun run(Preset{{.agents = {first, second}}}, level_without_player({}, {{0, 0, 8}, {0, 0, -8}}));
        Vec2 room_and_warning(99, 0);
        run.play(8, [&] {
            room_and_warning.x = std::min(room_and_warning.x, least_room(run));
            room_and_warning.y = run.at().x == 0 ? least_room(run) : room_and_warning.y;
        });
        return room_and_warning;
    };
    EXPECT_NEAR(pass(0.1, 1).x, 0.1, 0.03);
    EXPECT_NEAR(pass(0.5, 1).x, 0.5, 0.03);
    EXPECT_GT(pass(0.1, 2).y, 1.5 * pass(0.1, 1).y);
}

TEST(AvoidCollisions, TwoCrowdsPassInADoorway) {
    AgentGroup north{.count = 12, .home_back = -24, .spacing = 1, .max_speed = 3, .target = Target::home};
    north.navigate = north.avoid_collisions = true;
    AgentGroup south = north;
    south.home_back = -36;
    const Solid left{.center = {-21.2, 1, 0}, .size = {40, 2, 0.4}};
    const Solid right{.center = {21.2, 1, 0}, .size = {40, 2, 0.4}};
    CrowdRun run(Preset{{.agents = {north, south}}}, level_without_player({left, right}));
    std::swap(run.preset.agents[0].home_back, run.preset.agents[1].home_back);
    EXPECT_GT(play_watching(run, 25), -0.01);
    for (const Agent& agent : run.agents())
        EXPECT_LT(distance(flat(agent.position), Vec2(0, agent.group == 0 ? -6 : 6)), 3);
}

TEST(Settling, ACrowdComesToRestRoundASharedGoalAndSetsOffWhenItMoves) {
    const Behaviour arrive;
    const Behaviour aside{.kind = BehaviourKind::avoid_agents, .weight = 2, .range = 4, .look_ahead = 2, .gap = 0.3};
    for (const bool reciprocal : {true, false}) {
        AgentGroup group{.count = 30, .home_back = -20, .max_speed = 3, .avoid_collisions = reciprocal, .settle = true};
        group.behaviours = reciprocal ? std::vector{arrive} : std::vector{aside, arrive};
        CrowdRun run(group, level_without_player());
        for (const Vec2& goal : {Vec2(0, 0), Vec2(12, 0)}) {
            run.input.target = goal;
            EXPECT_LT(top_speed(run.play(20)), 0.02) << reciprocal;
            EXPECT_GT(least_room(run), -0.01);
            for (const Agent& agent : run.agents())
                EXPECT_LT(distance(flat(agent.position), goal), 5);
        }
    }
}

TEST(Settling, HundredsStopSoonAfterTheLastCouldArriveAndNewcomersDoNotStirThem) {
    const AgentGroup horde{.count = 200,
                           .radius = 0.25,
                           .home_back = -15,
                           .spacing = 1.2,
                           .max_speed = 3.5,
                           .max_acceleration = 14,
                           .avoid_collisions = true};
    CrowdRun run(horde, level_without_player());
    const auto furthest = [&] {
        return std::ranges::max(run.agents(), {}, [](const Agent& agent) { return length(agent.position); });
    };
    const double walk = length(furthest().position) / horde.max_speed;
    const std::vector<Agent> early = run.play(walk).agents();
    EXPECT_LT(top_speed(run.play(1.5 * walk)), 0.02);
    EXPECT_GT(least_room(run), -0.01);
    // The crowd is nearly a disc, and not a queue.
    EXPECT_LT(length(furthest().position), 1.25 * 4 * horde.radius * std::sqrt(horde.count / pi));
    for (int number = 0; number < horde.count; ++number)
        if (length(early[number].position) < 1.5) {
            EXPECT_LT(distance(run.agent(number).position, early[number].position), horde.radius) << number;
        }
}

TEST(Settling, ChasersStopRoundThePlayerWithoutTouching) {
    const AgentGroup chasers{.count = 8,
                             .home_back = 10,
                             .target = Target::player,
                             .avoid_collisions = true,
                             .behaviours = {{.kind = BehaviourKind::pursue}}};
    CrowdRun run(chasers, floor_with());
    double nearest = 99;
    run.play(12, [&] {
        for (const Agent& agent : run.agents())
            nearest = std::min(nearest, glm::length(flat(agent.position)));
    });
    EXPECT_LT(top_speed(run), 0.02);
    EXPECT_NEAR(nearest, chasers.radius + run.preset.character.body.radius + 0.1, 0.1);
}

} // namespace
} // namespace feelbench::testing

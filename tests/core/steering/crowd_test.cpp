#include "core/runs/crowd_threads.h"
#include "tests/core/steering/crowd_run.h"

#include <gtest/gtest.h>

#include <random>
#include <ranges>

namespace feelbench::testing {
namespace {

using enum BehaviourKind;

AgentGroup boids(int count) {
    return {.count = count,
            .spacing = 1.2,
            .response = 0.2,
            .behaviours = {{.kind = separation, .range = 1.5}, {.kind = alignment}, {.kind = cohesion}}};
}

std::vector<Behaviour> every_behaviour() {
    std::vector<Behaviour> all;
    for (int kind = 0; kind <= static_cast<int>(formula); ++kind)
        all.push_back({.kind = static_cast<BehaviourKind>(kind), .among = Among::everyone});
    throw_if(all.back().formula.assign(
        "path_direction * (gap - slow_radius - max_speed) / look_ahead + sum(position - other_position)"));
    return all;
}

bool is_sound(const Agent& agent) {
    return std::isfinite(glm::length(agent.position) + glm::length(agent.velocity) + agent.yaw + agent.target_distance);
}

TEST(Crowd, ArriveNeitherOvershootsNorChattersAtAnyTickRate) {
    std::mt19937 random(1);
    const auto between = [&](double low, double high) { return std::uniform_real_distribution(low, high)(random); };
    for (const double rate : {10, 17, 30, 60, 144, 1000})
        for (int trial = 0; trial < 8; ++trial) {
            const AgentGroup group{.max_speed = between(2, 12),
                                   .max_acceleration = between(3, 60),
                                   .response = trial % 2 == 0 ? 0 : between(0.01, 0.15),
                                   .behaviours = {{.weight = trial < 4 ? 1 : between(0.6, 3)}}};
            CrowdRun run(group, floor_with({}, {Vec3(0)}), rate);
            run.input.target = {between(0.05, 12), 0};
            double speed = 0;
            bool braking = false;
            run.play(16, [&] {
                const double acceleration = (run.agent().velocity.x - speed) * rate;
                speed = run.agent().velocity.x;
                braking = braking || acceleration < -1e-6;
                ASSERT_LE(run.at().x, run.input.target.x + 1e-9);
                ASSERT_LE(std::abs(acceleration), group.max_acceleration + 1e-6);
                ASSERT_FALSE(braking && acceleration > 1e-6);
            });
            ASSERT_NEAR(run.at().x, run.input.target.x, 1e-3) << rate << " Hz, trial " << trial;
        }
}

TEST(Crowd, NothingMakesANaNWithEveryoneOnOneSpot) {
    for (const Behaviour& behaviour : every_behaviour())
        for (const AgentMover mover : {AgentMover::force, AgentMover::mass, AgentMover::character})
            for (const double number : {0.0, 1.0, 1e6}) {
                Behaviour b = behaviour;
                b.range = b.look_ahead = b.gap = b.slow_radius = b.wander_distance = b.wander_radius = number;
                for (const double limit : {0.0, 5.0}) {
                    const AgentGroup group{.count = 3,
                                           .mover = mover,
                                           .max_speed = limit,
                                           .max_acceleration = limit * number,
                                           .path = {{0, 0}, {0, 0}},
                                           .behaviours = {b}};
                    CrowdRun run(group, floor_with({post_at(3, 0, 1)}, {3, Vec3(0)}));
                    ASSERT_TRUE(std::ranges::all_of(run.play(0.1).agents(), is_sound)) << name_of(b.kind);
                }
            }
}

TEST(Crowd, WanderTakesTheSameWalkAtAnyTickRate) {
    for (const double response : {0.0, 0.2}) {
        const AgentGroup group{.max_speed = 2, .response = response, .behaviours = {{.kind = wander}}};
        CrowdRun fine(group, floor_with(), 480);
        fine.play(20);
        EXPECT_GT(fine.agent().travelled, 30);
        for (const double rate : {30, 60, 144})
            EXPECT_LT(distance(CrowdRun(group, floor_with(), rate).play(20).at(), fine.at()),
                      0.02 * fine.agent().travelled)
                << rate << " Hz";
    }
}

TEST(Crowd, AnObstacleDeadAheadIsPassedWithoutATouch) {
    for (const double rate : {20, 60, 240})
        for (const Combine combine : {Combine::weight, Combine::priority}) {
            const AgentGroup group{.combine = combine, .behaviours = {{.kind = avoid_obstacles, .gap = 0.5}, {}}};
            CrowdRun run(group, floor_with({post_at(8, 0, 1)}, {Vec3(0)}), rate);
            run.input.target = {16, 0};
            run.play(8, [&] { ASSERT_GT(distance(run.at(), Vec2(8, 0)), 1 + group.radius + 0.1); });
            EXPECT_LT(distance(run.at(), run.input.target), 0.01);
        }
}

TEST(Crowd, AnAgentThatHitsAPostDeadCentreStillSlidesRoundIt) {
    for (const double rate : {10, 60, 1000}) {
        CrowdRun run(AgentGroup{}, floor_with({post_at(5, 0, 1)}, {Vec3(0)}), rate);
        run.input.target = {10, 0};
        run.play(8, [&] { ASSERT_GT(distance(run.at(), Vec2(5, 0)), 1.299); });
        EXPECT_LT(distance(run.at(), run.input.target), 0.01) << rate << " Hz";
    }
}

TEST(Crowd, TwoAgentsHeadOnPassEachOther) {
    const AgentGroup east{.home_right = 8,
                          .max_speed = 2,
                          .target = Target::home,
                          .behaviours = {{.kind = avoid_agents, .range = 6, .among = Among::everyone}, {}}};
    AgentGroup west = east;
    west.home_right = -8;
    CrowdRun run(Preset{{.agents = {east, west}}}, floor_with({}, {{-8, 0, 0}, {8, 0, 0}}));
    run.play(12, [&] { ASSERT_GT(distance(run.at(0), run.at(1)), 2 * east.radius); });
    EXPECT_LT(distance(run.at(0), Vec2(8, 0)), 0.01);
}

TEST(Crowd, TheOrderOfAgentsChangesNoBit) {
    std::vector<Vec3> places(60);
    for (int i = 0; i < 60; ++i)
        places[i] = to_3d(heading(137.5 * i) * std::sqrt(i + 1.0) * 0.6);
    CrowdRun forward(boids(60), floor_with({}, places));
    std::ranges::reverse(places);
    CrowdRun backward(boids(60), floor_with({}, places));
    const auto nameless = [](Agent agent) {
        agent.id = agent.member = 0;
        return agent;
    };
    EXPECT_TRUE(std::ranges::equal(forward.play(5).agents(), backward.play(5).agents() | std::views::reverse, {},
                                   nameless, nameless));
    EXPECT_GT(forward.agent().travelled, 5);
}

TEST(Crowd, TheNumberOfThreadsChangesNoBit) {
    Preset preset{{.agents = {boids(2500), boids(500)}}};
    preset.agents[1].mover = AgentMover::character;
    const int usual = thread_count();
    set_thread_count(1);
    const State alone = CrowdRun(preset, floor_with({post_at(3, 3, 1)})).play(0.2).state;
    set_thread_count(3);
    EXPECT_TRUE(CrowdRun(preset, floor_with({post_at(3, 3, 1)})).play(0.2).state == alone);
    set_thread_count(usual);
}

TEST(Crowd, ScatterKeepsItsDensityAndAvoidsSolids) {
    for (const int count : {100, 4000}) {
        const CrowdRun run(AgentGroup{.count = count}, floor_with({post_at(3, 3, 2)}));
        double radius = 0;
        for (const Agent& agent : run.agents()) {
            radius = std::max(radius, glm::length(agent.position));
            ASSERT_TRUE(agent.grounded);
            ASSERT_GT(distance(flat(agent.position), Vec2(3, 3)), 2.29);
        }
        EXPECT_NEAR(std::sqrt(pi * square(radius) / count), AgentGroup{}.spacing, 0.1);
    }
}

TEST(Crowd, LightAgentsFollowARampUpAndDown) {
    const Solid ramp{.shape = Shape::ramp, .center = {0, 2, -5}, .size = {4, 4, 6}};
    CrowdRun run(AgentGroup{}, floor_with({ramp}, {Vec3(0)}));
    for (const double z : {-7.5, 0.0}) {
        run.input.target = {0, z};
        run.play(4, [&] {
            ASSERT_TRUE(run.agent().grounded);
            ASSERT_NEAR(run.agent().position.y, std::max(0.0, (-2 - run.at().y) * 4 / 6), 1e-4);
        });
        EXPECT_LT(distance(run.at(), run.input.target), 0.01);
    }
}

TEST(Crowd, LightAgentsGetOverAKerbButNotAStep) {
    for (const double rate : {15, 60, 500})
        for (const double height : {0.2, 0.4}) {
            const Solid kerb{.center = {0, height / 2, -5}, .size = {20, height, 6}};
            CrowdRun run(AgentGroup{.max_speed = 2}, floor_with({kerb}, {Vec3(0)}), rate);
            run.input.target = {0, -5};
            EXPECT_NEAR(run.play(5).agent().position.y, height < 0.3 ? height : 0, 0.002) << rate << " Hz";
        }
}

TEST(Crowd, LightAgentsDoNotClimbASteepSlope) {
    const Solid cliff{.shape = Shape::ramp, .center = {0, 2, -3.5}, .size = {40, 4, 3}};
    CrowdRun run(AgentGroup{}, floor_with({cliff}, {Vec3(0)}));
    run.input.target = {5, -10};
    run.play(6, [&] { ASSERT_LT(run.agent().position.y, 0.2); });
    EXPECT_NEAR(run.at().x, 5, 0.5);
}

TEST(Crowd, LightAgentsSlideAlongAWallAndRestInACorner) {
    const Solid wall{.center = {3.05, 1, 0}, .size = {0.1, 2, 20}};
    const Solid end{.center = {0, 1, 6.05}, .size = {20, 2, 0.1}};
    CrowdRun run(AgentGroup{.max_speed = 40, .max_acceleration = 400}, floor_with({wall, end}, {Vec3(0)}), 10);
    run.input.target = {30, 20};
    run.play(2).play(1, [&] { ASSERT_LT(distance(run.at(), Vec2(2.7, 5.7)), 0.005); });
}

TEST(Crowd, LightAgentsFallAsThePlayerDoesAndRespawn) {
    CrowdRun run(AgentGroup{}, floor_with({}, {{199, 0, 0}}));
    run.input.target = {300, 0};
    double fell_for = 0;
    while (run.play(1.0 / 60).agent().travelled > 0 && run.state.time < 30)
        if (!run.agent().grounded && run.agent().position.y > -5)
            fell_for += 1.0 / 60;
    EXPECT_NEAR(fell_for, std::sqrt(2 * 5 / run.preset.character.jump.gravity), 0.04);
    EXPECT_EQ(run.agent().position, Vec3(199, 0, 0));
}

TEST(Crowd, LightAgentsRideALiftAndAreShovedByAMovingWall) {
    const Solid platform{.center = {0, 0.5, 0}, .size = {2, 1, 2}, .motion = {.offset = {3, 2, 0}}};
    const Solid wall{.center = {0, 1, 10}, .size = {1, 2, 4}, .motion = {.offset = {4, 0, 0}}};
    CrowdRun run(AgentGroup{.count = 2, .behaviours = {}}, floor_with({platform, wall}, {{0, 1, 0}, {2, 0, 10}}));
    run.play(2);
    EXPECT_LT(distance(run.agent(0).position, Vec3(3, 3, 0)), 1e-6);
    EXPECT_NEAR(run.at(1).x, 4.5 + 0.3, 0.01);
}

TEST(Crowd, TheCharacterMoverTakesStairsThatStopALightAgent) {
    const Solid stairs{.shape = Shape::stairs, .center = {0, 0.7, -4}, .size = {4, 1.4, 2.5}, .steps = 5};
    const Solid landing{.center = {0, 0.7, -8.25}, .size = {4, 1.4, 6}};
    for (const AgentMover mover : {AgentMover::character, AgentMover::force}) {
        CrowdRun run(AgentGroup{.radius = 0.2, .mover = mover}, floor_with({stairs, landing}, {Vec3(0)}));
        run.input.target = {0, -8};
        const Vec3 end = mover == AgentMover::character ? Vec3(0, 1.4, -8) : Vec3(0, 0, -2.55);
        EXPECT_LT(distance(run.play(5).agent().position, end), 0.03);
    }
}

TEST(Crowd, FacingTurnsNoFasterThanItsLimit) {
    CrowdRun run(AgentGroup{.turn_rate = 90}, floor_with({}, {Vec3(0)}));
    run.input.target = {-50, 0};
    EXPECT_NEAR(run.play(0.5).agent().yaw, 45, 1e-9);
    EXPECT_NEAR(run.play(1).agent().yaw, 90, 1e-9);
}

TEST(Crowd, PriorityLetsAnUrgentBehaviourSilenceTheRest) {
    AgentGroup group{.behaviours = {{.kind = flee, .target = Target::cursor}, {.kind = seek}}};
    for (const Combine combine : {Combine::weight, Combine::priority}) {
        group.combine = combine;
        CrowdRun run(group, floor_with({}, {Vec3(0)}));
        run.input = {.target = {0, 9}, .cursor = {1, 0}};
        run.report.agent = 0;
        run.play(1.0 / 60);
        const Vec3 seeking = run.report.find("seek")->extent;
        EXPECT_EQ(seeking, Vec3(0, 0, combine == Combine::weight ? group.max_speed : 0));
        EXPECT_EQ(run.report.find("agent.steering")->extent, run.report.find("flee")->extent + seeking);
    }
}

TEST(Crowd, AnAgentWithNothingToFleeOrNoTargetComesToRest) {
    CrowdRun run(AgentGroup{.behaviours = {{.kind = flee}}}, floor_with({}, {{1, 0, 0}}));
    EXPECT_NEAR(run.play(3).at().x, Behaviour{}.range + square(5) / (2 * 10), 0.15);
    run.preset.agents[0] = {.target = Target::group, .target_group = "Nobody"};
    EXPECT_EQ(run.play(1).agent().velocity, Vec3(0));
}

TEST(Crowd, APathIsFollowedFromTheSpawnsFrameAndMayDoubleBack) {
    Level level = floor_with({}, {{50, 0, 0}});
    level.spawn = {{50, 0, 0}, 90};
    AgentGroup group{.max_speed = 2, .path = {{0, 0}, {0, -10}}, .behaviours = {{.kind = follow_path}}};
    CrowdRun shuttle(group, level);
    EXPECT_GT(shuttle.play(30, [&] { ASSERT_NEAR(shuttle.at().x, 45, 5.01); }).agent().travelled, 45);
    group.path_loops = false;
    EXPECT_LT(distance(CrowdRun(group, level).play(10).at(), Vec2(40, 0)), 1e-3);
}

TEST(Crowd, AnEditKeepsTheAgentsThatItDoesNotRemove) {
    CrowdRun run(Preset{{.agents = {boids(5), boids(3)}}}, floor_with());
    const std::vector<Agent> before = run.play(1).agents();
    run.preset.agents[0].count = 2;
    run.preset.agents[1].count = 4;
    run.preset.agents[1].mover = AgentMover::character;
    run.play(1.0 / 60);
    ASSERT_EQ(run.agents().size(), 6);
    EXPECT_EQ(run.state.crowd.groups[1].characters.size(), 4);
    for (const auto& [now, then] : {std::pair(0, 0), {1, 1}, {2, 5}, {4, 7}})
        EXPECT_LT(distance(run.agent(now).position, before[then].position), 0.1);
    run.preset.agents.pop_back();
    EXPECT_EQ(run.play(0.1).agents().size(), 2);
    run.preset.agents.clear();
    EXPECT_TRUE(run.play(0.1).state.crowd == Crowd{.last_id = 5 + 3 + 1});
}

/// Two seconds of a scene that is busy enough for anything about the first group to matter.
std::vector<Agent> busy_outcome(const Preset& preset) {
    const Solid wall{.center = {0, 1, -4}, .size = {60, 2, 0.2}};
    CrowdRun run(preset, floor_with({post_at(2.5, 0, 0.5), post_at(1.5, -1.5, 0.5), post_at(-2, 2, 0.5), wall}));
    run.input = {.move = {0.3, 0.1}, .target = {4, -1}, .cursor = {-1, 1}};
    run.state.camera.view.yaw = 40;
    for (Agent& agent : run.state.crowd.agents)
        agent.velocity = to_3d(rotate(flat(agent.position), 60)) + Vec3(1, 0, -2);
    return run.play(2).agents();
}

Value another_value(const Param& param) {
    const Value value = param.get();
    switch (param.kind) {
    case Param::Kind::number:
        return std::get<double>(value) == 0 ? param.slider.max / 20 : std::get<double>(value) / 2;
    case Param::Kind::integer:
        return std::get<double>(value) + 1;
    case Param::Kind::flag:
        return !std::get<bool>(value);
    case Param::Kind::choice:
        return std::string(param.choices[param.choices[0] == std::get<std::string>(value) ? 1 : 0]);
    case Param::Kind::text:
        return std::string(param.is_formula ? "forward" : "Nobody");
    case Param::Kind::points:
        break;
    }
    return Points{{-3, 3}};
}

TEST(Crowd, EveryParameterThatAppliesChangesTheOutcome) {
    const AgentGroup others{.name = "Others", .count = 3, .home_right = 1, .behaviours = {{.kind = wander}}};
    for (Behaviour behaviour : every_behaviour())
        for (const bool tutorial : {false, true}) {
            behaviour.slowing = tutorial ? Slowing::linear : Slowing::braking;
            behaviour.range = behaviour.kind == contain ? 3 : 5;
            behaviour.look_ahead = 0.5;
            behaviour.target = tutorial ? Target::group : Target::same;
            behaviour.target_group = "Others";
            const AgentGroup group{.name = "Tested",
                                   .count = 4,
                                   .spacing = 1.5,
                                   .mover = tutorial ? AgentMover::mass : AgentMover::force,
                                   .turn_rate = 60,
                                   .target = Target::group,
                                   .target_group = "Others",
                                   .path = {{0, 0}, {2, -2}, {4, 1}},
                                   .skip_within = 1,
                                   .behaviours = {behaviour, {.kind = seek, .weight = 0.7, .target = Target::point}}};
            Preset preset{{.agents = {group, others}}};
            const std::vector<Agent> usual = busy_outcome(preset);
            for (const Param& param : parameters(preset).params) {
                if (param.section == "Navigation" || param.section == "Crowding" || param.section == "Sight")
                    continue; // each needs a scene of its own, in paths_test.cpp or crowding_test.cpp
                const bool only_drawn = param.key.ends_with(".look") || param.key.ends_with(".color");
                if (!param.applies || !param.key.starts_with("agents.0.") || only_drawn ||
                    param.key.starts_with("agents.0.behaviours.1") || param.key == "agents.0.name")
                    continue;
                const Value before = param.get();
                set_param(param, another_value(param));
                EXPECT_FALSE(busy_outcome(preset) == usual) << param.key << " of " << name_of(behaviour.kind);
                set_param(param, before);
            }
        }
}

} // namespace
} // namespace feelbench::testing

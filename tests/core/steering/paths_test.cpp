#include "core/kernel/paths/following.h"
#include "core/levels/navigation_cache.h"
#include "core/runs/preset_file.h"
#include "tests/core/steering/crowd_run.h"

#include <gtest/gtest.h>

#include <random>

namespace feelbench::testing {
namespace {

Solid slab(const Vec3& low, const Vec3& high) {
    return {.center = (low + high) / 2.0, .size = high - low};
}

AgentGroup navigator(AgentMover mover = AgentMover::force) {
    return {.mover = mover, .navigate = true};
}

/// A U that is 8 m wide and 6 m deep, and opens toward +Z. The player is out of the way.
Level dead_end(std::vector<Vec3> starts = {{0, 0, -1}}) {
    Level level = floor_with({slab({-4.2, 0, -3.2}, {4.2, 3, -2.8}), slab({-4.2, 0, -3.2}, {-3.8, 3, 3.2}),
                              slab({3.8, 0, -3.2}, {4.2, 3, 3.2})},
                             std::move(starts));
    level.spawn.position = {20, 0, 20};
    return level;
}

/// Two platforms over nothing. The far one is `rise` higher, and its middle is at z = -8 - `gap`.
Level two_platforms(double gap, double rise) {
    return {.spawn = {{3, 0, 3}},
            .agent_spawns = {{0, 0, 2}},
            .solids = {slab({-4, -9, -4}, {4, 0, 4}), slab({-4, -9, -12 - gap}, {4, rise, -4 - gap})}};
}

bool gets_across(double gap, double rise, const std::vector<std::string_view>& settings = {}) {
    Preset preset{{.agents = {navigator(AgentMover::character)}}};
    for (const std::string_view setting : settings)
        apply_setting(preset, setting);
    CrowdRun run(preset, two_platforms(gap, rise));
    run.input.target = {0, -8 - gap};
    run.play(7, [&] { ASSERT_GT(run.agent().position.y, std::min(rise, 0.0) - 0.1) << "it fell"; });
    return distance(run.agent().position, to_3d(run.input.target, rise)) < 0.1;
}

std::shared_ptr<const paths::Navigation> baked(const CrowdRun& run) {
    paths::GroupNavigation groups;
    run.world.navigation().get(run.preset, groups);
    return groups.at(0);
}

TEST(Paths, LeadOutOfADeadEndByNearlyTheShortestWay) {
    const double shortest = glm::length(Vec2(3.8, 4.2)) + 0.4 + 6.4 + glm::length(Vec2(4.2, 4.8));
    for (const AgentMover mover : {AgentMover::force, AgentMover::mass, AgentMover::character}) {
        for (const double rate : {15, 60, 240}) {
            CrowdRun run(navigator(mover), dead_end(), rate);
            run.input.target = {0, -8};
            EXPECT_LT(distance(run.play(9).at(), run.input.target), 0.02) << rate;
            EXPECT_LT(run.agent().travelled, 1.25 * shortest) << rate;
        }
    }
}

TEST(Paths, ServeEveryBehaviourThatGoesToThePlayer) {
    using enum BehaviourKind;
    for (const BehaviourKind kind : {seek, arrive, pursue, formation, follow_chain}) {
        AgentGroup group = navigator();
        group.target = Target::player;
        group.behaviours = {{.kind = kind}};
        Level level = dead_end();
        level.spawn.position = {0, 0, -8};
        CrowdRun run(group, level);
        double nearest = 99;
        run.play(9, [&] { nearest = std::min(nearest, distance(run.at(), Vec2(0, -8))); });
        EXPECT_LT(nearest, 1.1) << name_of(kind);
    }
}

TEST(Paths, TakeNarrowStairsToAPlayerOverheadWhicheverWayTheyFace) {
    for (const double yaw : {0, 37}) {
        const auto turned = [&](const Vec3& point) { return to_3d(rotate(flat(point), yaw), point.y); };
        Level level = floor_with({{.center = {0, 2.11, 0}, .rotation = {0, yaw, 0}, .size = {6, 0.1, 6}},
                                  {.shape = Shape::stairs,
                                   .center = turned({0, 1.08, 4.68}),
                                   .rotation = {0, yaw, 0},
                                   .size = {1.5, 2.16, 3.36},
                                   .steps = 12}},
                                 {{0, 0, 0}});
        level.spawn.position = {0, 2.16, 0};
        for (const AgentMover mover : {AgentMover::force, AgentMover::character}) {
            AgentGroup group = navigator(mover);
            group.target = Target::player;
            group.jumps = false;
            EXPECT_LT(distance(CrowdRun(group, level).play(10).agent().position, level.spawn.position), 0.1) << yaw;
        }
    }
}

TEST(Paths, EndAtTheNearestPointWhenThereIsNoWay) {
    for (const bool flow_field : {false, true}) {
        AgentGroup group = navigator();
        group.flow_field = flow_field;
        group.behaviours = {{.kind = BehaviourKind::seek}};
        CrowdRun run(group, two_platforms(20, 0));
        run.input.target = {1, -28};
        EXPECT_LT(distance(run.play(6).agent().position, Vec3(1, 0, -4 + group.radius)), 0.4);
        EXPECT_LT(glm::length(run.agent().velocity), 0.01);
    }
}

TEST(Paths, KeepAFastWandererOnAWalkway) {
    for (const AgentMover mover : {AgentMover::force, AgentMover::character}) {
        AgentGroup group = navigator(mover);
        group.count = 6;
        group.spacing = 0.5;
        group.max_speed = 9;
        group.behaviours = {{.kind = BehaviourKind::wander, .wander_radius = 2}};
        Warnings warnings;
        Preset preset = load_preset("default", warnings);
        preset.agents = {group};
        CrowdRun run(preset, {.solids = {slab({-1.5, -1, -9}, {1.5, 0, 9}), slab({-9, -1, -9}, {9, 0, -6})}});
        run.play(20, [&] {
            for (const Agent& agent : run.agents())
                ASSERT_GT(agent.position.y, -0.05);
        });
    }
}

TEST(Paths, JoinRandomPointsAmongRandomWalls) {
    std::mt19937 random(7);
    std::uniform_real_distribution<double> unit(-1, 1);
    std::vector<Solid> walls(30);
    for (Solid& wall : walls)
        wall = {.center = {14 * unit(random), 1, 14 * unit(random)},
                .rotation = {0, 180 * unit(random), 0},
                .size = {5 + 3 * unit(random), 2, 0.4}};
    CrowdRun run(navigator(), floor_with(walls, {{18, 0, 18}}));
    const auto navigation = baked(run);
    paths::PathScratch scratch;
    int trips = 0;
    for (int pair = 0; pair < 30; ++pair) {
        run.preset.agents[0].flow_field = pair % 2 == 1;
        run.input.target = Vec2(unit(random), unit(random)) * 15.0;
        const paths::Place start = navigation->mesh().nearest(paths::Goal::of(run.agent().position)).place;
        scratch.search.run(*navigation, start, {run.input.target}, scratch.corridor);
        if (scratch.corridor.miss > 0.001)
            continue;
        ++trips;
        for (int second = 0; second < 30 && distance(run.at(), run.input.target) > 0.05; ++second)
            run.play(1);
        ASSERT_LT(distance(run.at(), run.input.target), 0.05) << "pair " << pair;
    }
    EXPECT_GT(trips, 15);
}

TEST(Paths, AFlowFieldSendsACrowdWithoutASearch) {
    AgentGroup group = navigator();
    group.count = 40;
    group.spacing = 0.8;
    group.flow_field = true;
    Level level = dead_end({});
    level.spawn.position = {0, 0, 0};
    CrowdRun run(group, level);
    run.input.target = {0, -8};
    run.report.agent = 0;
    run.play(0.1);
    EXPECT_TRUE(run.report.find("agent.flow_field") && !run.report.find("agent.search"));
    run.preset.agents[0].flow_field = false;
    run.play(0.1);
    EXPECT_TRUE(run.report.find("agent.search") && run.report.find("agent.corridor") && run.report.find("agent.path"));
    run.preset.agents[0].flow_field = true;
    run.report.agent = -1;
    for (const Agent& agent : run.play(10).agents())
        EXPECT_LT(distance(flat(agent.position), run.input.target), 0.05);
}

TEST(Paths, RewindExactlyWithFreshWorkingMemoryAndAFreshBake) {
    AgentGroup group = navigator(AgentMover::character);
    group.count = 5;
    group.avoid_collisions = group.flow_field = true;
    CrowdRun run(group, two_platforms(2, 0.5));
    run.input.target = {0, -10};
    const State earlier = run.play(1.7).state;
    CrowdRun again(run.preset, run.world.level());
    again.input = run.input;
    again.state = earlier;
    again.report.agent = 1;
    EXPECT_TRUE(again.play(3).state == run.play(3).state);
}

TEST(Links, FollowTheJump) {
    // It jumps 7² / (2 · 20) = 1.2 m high, and 5 · 0.7 = 3.5 m far.
    EXPECT_TRUE(gets_across(2.2, 0));
    EXPECT_FALSE(gets_across(4.5, 0));
    EXPECT_TRUE(gets_across(4.5, 0, {"jump.speed=12"}));
    EXPECT_TRUE(gets_across(4.5, 0, {"jump.air_jumps=1"}));
    EXPECT_FALSE(gets_across(2.2, 0, {"agents.0.jumps=false"}));
    EXPECT_TRUE(gets_across(0, 1));
    EXPECT_FALSE(gets_across(0, 2));
    EXPECT_TRUE(gets_across(0, 2, {"jump.speed=10"}));
    EXPECT_TRUE(gets_across(0, 2, {"mantle.enabled=true"}));
}

TEST(Links, DropNoFurtherThanAllowed) {
    EXPECT_TRUE(gets_across(0, -3, {"agents.0.jumps=false"}));
    EXPECT_FALSE(gets_across(0, -3, {"agents.0.max_drop=2"}));
}

TEST(NavigationBake, StopsWhenToldToAndKeepsNothingHalfDone) {
    const Preset preset{{.agents = {navigator(AgentMover::character)}}};
    const World whole(two_platforms(2, 0));
    int questions = 0;
    ASSERT_TRUE(whole.navigation().bake(preset, [&] { return ++questions > 0; }));
    for (const int stop : {0, 2, questions / 4, questions / 2, questions - 3}) {
        const World world(two_platforms(2, 0));
        int asked = 0;
        EXPECT_FALSE(world.navigation().bake(preset, [&] { return asked++ < stop; }));
        EXPECT_FALSE(world.navigation().is_baked(preset));
        ASSERT_TRUE(world.navigation().bake(preset, [] { return true; }));
        EXPECT_EQ(world.navigation().find(preset, preset.agents[0])->id(),
                  whole.navigation().find(preset, preset.agents[0])->id());
    }
}

TEST(NavigationBake, KeepsTheMeshWhenOnlyTheJumpChanges) {
    CrowdRun run(navigator(AgentMover::character), two_platforms(2, 0));
    EXPECT_FALSE(run.world.navigation().is_baked(run.preset));
    const auto before = baked(run);
    EXPECT_TRUE(run.world.navigation().is_baked(run.preset));
    run.preset.character.jump.speed = 2;
    EXPECT_EQ(&baked(run)->mesh(), &before->mesh());
    EXPECT_LT(baked(run)->links().size(), before->links().size());
    run.preset.agents[0].radius = 0.5;
    EXPECT_NE(&baked(run)->mesh(), &before->mesh());
}

TEST(NavigationBake, CoversOpenFloorOfAnySizeWithOnePolygon) {
    CrowdRun run(navigator(), flat_level());
    EXPECT_EQ(baked(run)->mesh().size(), 1);
    EXPECT_EQ(baked(CrowdRun(navigator(), {}))->mesh().size(), 0);
}

TEST(NavigationBytes, ReadBackAndRefuseAnyDamage) {
    const auto navigation = baked(CrowdRun(navigator(AgentMover::character), two_platforms(2, 0)));
    const std::string bytes = paths::write_navigation({nullptr, navigation, navigation});
    const paths::GroupNavigation read = paths::read_navigation(bytes).value_or(paths::GroupNavigation{});
    ASSERT_EQ(read.size(), 3U);
    EXPECT_TRUE(!read[0] && read[1] == read[2]);
    EXPECT_EQ(read[1]->id(), navigation->id());
    for (std::size_t place = 0; place < bytes.size(); place += 1 + place / 8) {
        std::string changed = bytes;
        ++changed[place];
        EXPECT_FALSE(paths::read_navigation(changed) || paths::read_navigation(bytes.substr(0, place))) << place;
    }
}

TEST(Guard, NoticesWhatItCanSeeAndGivesUp) {
    const AgentGroup guard{.target = Target::player,
                           .sight_range = 8,
                           .give_up_time = 1,
                           .behaviours = {{.kind = BehaviourKind::seek, .when = ActiveWhen::alert, .pace = 0.2}}};
    const auto moves = [&](const Vec3& post, std::vector<Solid> solids = {}) {
        return CrowdRun(guard, floor_with(std::move(solids), {post})).play(0.5).agent().travelled > 0;
    };
    EXPECT_TRUE(moves({0, 0, 6}));
    EXPECT_FALSE(moves({0, 0, 9}));
    EXPECT_FALSE(moves({0, 0, -6})) << "it faces away";
    EXPECT_FALSE(moves({0, 0, 6}, {post_at(0, 3, 1)}));

    CrowdRun run(guard, floor_with({}, {{0, 0, 6}}));
    EXPECT_NEAR(glm::length(run.play(0.5).agent().velocity), 0.2 * guard.max_speed, 1e-6);
    run.state.player.position.z = -30;
    EXPECT_GT(glm::length(run.play(0.9).agent().velocity), 0.5);
    EXPECT_LT(glm::length(run.play(0.4).agent().velocity), 1e-6);
}

} // namespace
} // namespace feelbench::testing

#include "core/analysis/limits.h"
#include "core/analysis/metrics.h"
#include "core/analysis/reach/camera_check.h"
#include "core/analysis/reach/candidates.h"
#include "core/analysis/reach/changes.h"
#include "core/analysis/reach/routes.h"
#include "core/io/built_ins.h"
#include "core/levels/level_file.h"
#include "tests/core/analysis/reach_maps.h"
#include "tests/stage/stage.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

using ::testing::HasSubstr;

/// Through text, as a user would get it.
State replayed(const Preset& preset, const World& world, const Tape& tape) {
    Warnings warnings;
    return run_tape(preset, world, parse_tape(tape_text(tape), "way.csv", warnings));
}

/// Whether a route is found. One that is must end standing there.
bool gets_to(const Preset& preset, const Level& level, const Vec3& point) {
    const ReachMap map = map_of(preset, level);
    const std::optional<Tape> tape = route_to_point(map, point);
    if (tape) {
        const Character end = replayed(preset, *map.world, *tape).player;
        EXPECT_TRUE(end.ground.grounded);
        EXPECT_LE(glm::distance(end.position, point), 0.5);
    }
    return tape.has_value();
}

Level over_a_gap(double gap, double rise = 0) {
    return {.solids = {block({-3, -1, -8}, {3, 0, 8}), block({-3, -9, -16 - gap}, {3, rise, -8 - gap})}};
}

Level scattered_platforms(std::mt19937& random) {
    Level level{.solids = {block({-3, -1, -3}, {3, 0, 3})}};
    Vec3 place(0);
    for (int index = 0; index < 5; ++index) {
        place += to_3d(heading(uniform(random, -70, 70)) * uniform(random, 4.5, 7), uniform(random, -1.2, 1));
        level.solids.push_back({.shape = index == 3 ? Shape::cylinder : Shape::box,
                                .center = place - up * 0.5,
                                .rotation = {0, uniform(random, 0, 90), 0},
                                .size = {uniform(random, 1.5, 4), 1, uniform(random, 1.5, 4)},
                                .radius = 1.5});
    }
    level.solids[2].motion = {{uniform(random, -3, 3), uniform(random, -1, 1), 0}, uniform(random, 4, 7), 20};
    level.volumes = {volume(VolumeKind::goal, place - 0.5, place + 0.5)};
    return level;
}

TEST(Reach, EveryTapeReplaysToItsGoal) {
    const std::array names{"plain",      "default",    "platformer",     "ice",
                           "like-quake", "like-unity", "tutorial-webgl", "parkour"};
    int found = 0;
    int played = 0;
    int goals = 0;
    for (int seed = 0; seed < 16; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        Preset preset = preset_with(names[seed % names.size()]);
        preset.tick_rate = seed < 8 ? preset.tick_rate : 30;
        const Level level = scattered_platforms(random);
        const ReachMap map = map_of(preset, level);
        for (const Jump& jump : map.jumps) {
            const JumpTape made = tape_of_jump(map, jump);
            found += jump.found() ? 1 : 0;
            if (!made.lands)
                continue;
            ++played;
            Level started = level;
            started.spawn = made.start.value_or(level.spawn);
            EXPECT_EQ(replayed(preset, World(started), made.tape).player.ground.solid,
                      map.survey->spots()[jump.landing].solid);
        }
        if (const std::optional<Tape>& route = map.goals.at(0).route) {
            ++goals;
            EXPECT_TRUE(replayed(preset, *map.world, *route).player.in_goal);
        }
    }
    EXPECT_GT(found, 100);
    EXPECT_GE(played, 0.97 * found);
    EXPECT_GE(goals, 6);
}

TEST(Reach, TheCourseIsFinishedByEachOfItsPresets) {
    Warnings warnings;
    const Level course = read_level(built_in_levels.file("course"), warnings);
    for (const char* name : {"full-platformer", "action-hero", "parkour"}) {
        const Preset preset = preset_with(name);
        const ReachMap map = map_of(preset, course);
        ASSERT_TRUE(map.goals.at(0).route) << name;
        EXPECT_TRUE(replayed(preset, *map.world, *map.goals[0].route).player.in_goal) << name;
        EXPECT_TRUE(map.traps.empty()) << name;
    }
}

TEST(Reach, AWindowIsTheTicksOfRunningThatTheGapLeavesOver) {
    const Preset preset = preset_with("plain");
    const double widest = measure(preset, metric_named("widest_gap"));
    for (const int ticks : {3, 7, 12, 18}) {
        const ReachMap map = map_of(preset, over_a_gap(widest - ticks * preset.character.move.run_speed * preset.dt()));
        const Jump& jump = jump_between(map, 0, 1);
        EXPECT_NEAR(jump.window, ticks, 1);
        EXPECT_EQ(jump.grade, ticks < 9 ? Jump::Grade::tight : Jump::Grade::easy);
    }
    EXPECT_EQ(jump_between(map_of(preset, over_a_gap(widest + 0.1)), 0, 1).grade, Jump::Grade::not_found);
}

TEST(Reach, EachMoveWidensTheGapAndTheSearchAgrees) {
    const double bare = measure(preset_with("plain"), metric_named("widest_gap"));
    for (const char* move :
         {"jump.air_jumps=1", "dash.mode=burst", "dash.mode=held", "glide.enabled=true", "mantle.enabled=true"}) {
        const Preset preset = preset_with("plain", {move});
        const double widest = measure(preset, metric_named("widest_gap"));
        EXPECT_GT(widest, bare + 1) << move;
        EXPECT_NEAR(jump_reach(preset).widest_gap, widest, 0.01) << move;
        EXPECT_TRUE(gets_to(preset, over_a_gap(widest - 0.4), {0, 0, -12 - widest})) << move;
        EXPECT_FALSE(gets_to(preset, over_a_gap(widest + 0.4), {0, 0, -12 - widest})) << move;
    }
}

TEST(Reach, TheHighestLedgeCountsAWallJump) {
    const Preset kicker = preset_with("full-platformer");
    const double highest = measure(kicker, metric_named("highest_ledge"));
    EXPECT_GT(highest,
              measure(preset_with("full-platformer", {"wall_jump.enabled=false"}), metric_named("highest_ledge")) + 1);
    EXPECT_TRUE(gets_to(kicker, over_a_gap(0, highest - 0.2), {0, highest - 0.2, -12}));
    EXPECT_FALSE(gets_to(kicker, over_a_gap(0, highest + 0.4), {0, highest + 0.4, -12}));
}

TEST(Reach, AnObstacleIsPassedWithItsMoveAndNotWithout) {
    struct Obstacle {
        std::string setting;
        Level level;
        Vec3 end;
    };
    const Solid floor = block({-3, -1, -8}, {3, 0, 8});
    const Solid tower = block({-3, -1, -14}, {3, 7, -8});
    const std::vector<Obstacle> obstacles{
        {"wall_jump.enabled=true", {.solids = {floor, tower, block({-3, 2, -6}, {3, 12, -5.5})}}, {0, 7, -11}},
        {"wall_run.enabled=true",
         {.solids = {floor, block({-3, -1, -24}, {3, 0, -16}), block({3, -5, -20}, {4, 9, -4})}},
         {0, 0, -20}},
        {"climb.enabled=true",
         {.solids = {floor, tower}, .volumes = {volume(VolumeKind::ladder, {1, 0, -8}, {2, 7, -7.7})}},
         {0, 7, -11}},
        {"swim.enabled=true",
         {.solids = {floor, block({-3, -9, -30}, {3, 0, -24}), block({-9, -2.2, -16}, {9, 9, -15})},
          .volumes = {volume(VolumeKind::water, {-3, -9, -24}, {3, -0.2, -8})}},
         {0, 0, -27}},
        {"body.crouch_height=1", {.solids = {floor, block({-9, 1.2, -4}, {9, 9, -2})}}, {0, 0, -6}},
    };
    for (const Obstacle& obstacle : obstacles) {
        EXPECT_TRUE(gets_to(preset_with("plain", {obstacle.setting}), obstacle.level, obstacle.end))
            << obstacle.setting;
        EXPECT_FALSE(gets_to(preset_with("plain", {"body.crouch_height=1.5"}), obstacle.level, obstacle.end))
            << obstacle.setting;
    }
}

TEST(Reach, ALiftAFerryAndAPadCarryTheCharacter) {
    const Preset preset = preset_with("default", {"dash.mode=off"});
    for (const Vec3& travel : {Vec3(0, 7, 0), Vec3(0, 0, -15)}) {
        Level level = over_a_gap(4 - travel.z, travel.y);
        const Vec3 end(0, travel.y, travel.z - 16);
        level.solids.push_back(block({-1.5, -0.4, -11.5}, {1.5, 0, -8.5}));
        EXPECT_FALSE(gets_to(preset, level, end));
        level.solids.back().motion = {travel, 9};
        EXPECT_TRUE(gets_to(preset, level, end));
    }
    Level level = over_a_gap(1, 6);
    level.volumes = {volume(VolumeKind::pad, {-1, 0, -6}, {1, 0.2, -4})};
    level.volumes[0].launch = {0, 18, -2};
    EXPECT_TRUE(gets_to(preset, level, {0, 6, -13}));
}

TEST(Reach, ItFindsBeamsDoorsAndMeshesWhereverTheGridFalls) {
    const TempFolder folder;
    const Preset preset = preset_with("default");
    for (const double x : {0.0, 0.27, 0.5}) {
        Level level = over_a_gap(20);
        level.solids.push_back(block({x - 0.1, -1, -28}, {x + 0.1, 0, -8}));
        level.solids.push_back(block({-20, 0, -5}, {x - 0.45, 9, -4}));
        level.solids.push_back(block({x + 0.45, 0, -5}, {20, 9, -4}));
        EXPECT_TRUE(gets_to(preset, level, {0, 0, -31})) << x;
    }
    EXPECT_TRUE(gets_to(preset, {.solids = {as_mesh(over_a_gap(4, 0.8).solids, folder)}}, {0, 0.8, -16}));
}

TEST(Reach, AGoalInTheAirIsJumpedFor) {
    const Preset preset = preset_with("plain");
    for (const double height : {2.6, 3.4}) {
        const ReachMap map =
            map_of(preset, {.solids = {block({-9, -1, -9}, {9, 0, 9})},
                            .volumes = {volume(VolumeKind::goal, {3, height, 3}, {4, height + 1, 4})}});
        EXPECT_EQ(map.goals.at(0).route.has_value(), height < 1.8 + 1.225);
    }
}

TEST(Reach, APitIsATrapUntilItHasAWayOutOrAGoal) {
    const Preset preset = preset_with("plain");
    Level level = over_a_gap(0, -2);
    const ReachMap map = map_of(preset, level);
    ASSERT_EQ(map.traps.size(), 1U);
    EXPECT_NEAR(map.traps[0].place.y, -2, 0.01);
    EXPECT_TRUE(map_of(preset_with("plain", {"jump.air_jumps=1"}), level).traps.empty());
    level.volumes = {volume(VolumeKind::goal, {-1, -2, -13}, {1, 0, -11})};
    EXPECT_TRUE(map_of(preset, level).traps.empty());
}

TEST(Reach, AnEditSaysWhatItBrokeAndMended) {
    const Preset light = preset_with("plain");
    const Preset heavy = preset_with("plain", {"jump.gravity=30"});
    Level level = over_a_gap(3);
    level.volumes = {volume(VolumeKind::goal, {-1, 0, -16}, {1, 2, -14})};
    level.volumes[0].name = "Exit";
    const ReachMap before = map_of(light, level);
    const ReachMap after = map_reach(heavy, before.world, {}, &before);
    EXPECT_EQ(reach_changes(before, before).text(), "");
    EXPECT_EQ(reach_changes(before, after).text(), "2 jumps broke, no way to \"Exit\" is found now");
    EXPECT_EQ(reach_changes(after, before).text(), "2 jumps opened, \"Exit\" is reached now");
    EXPECT_EQ(reach_changes(after, recheck_reach(before, heavy, before.world).value()).text(), "");
    EXPECT_FALSE(recheck_reach(before, preset_with("plain", {"body.radius=0.5"}), before.world));

    level.solids[1].center.z -= 0.7;
    EXPECT_EQ(reach_changes(before, map_of(light, level)).text(), "2 jumps got tight");
    level.solids.insert(level.solids.begin(), block({50, 0, 0}, {55, 1, 5}));
    level.solids[2].center.z += 0.7;
    EXPECT_EQ(reach_changes(before, map_of(light, level)).text(), "");
}

TEST(Reach, LaddersAndPadsBetweenTheSameSurfacesAreToldApart) {
    const Preset preset = preset_with("plain", {"climb.enabled=true"});
    Level ladders = over_a_gap(0, 7);
    ladders.volumes = {volume(VolumeKind::ladder, {-2, 0, -8}, {-1, 7, -7.7}),
                       volume(VolumeKind::ladder, {1, 0, -8}, {2, 7, -7.7})};
    Level pads = over_a_gap(0, 6);
    for (const double x : {-3.0, 2.0})
        pads.volumes.emplace_back(volume(VolumeKind::pad, {x, 0, -6}, {x + 1, 0.2, -5})).launch = {0, 18, -2};
    for (const Level& level : {ladders, pads}) {
        const ReachMap map = map_of(preset, level);
        EXPECT_EQ(reach_changes(map, map).text(), "");
        for (const int gone : {0, 1}) {
            Level edited = level;
            edited.volumes.erase(edited.volumes.begin() + gone);
            const ReachChanges changes = reach_changes(map, map_of(preset, edited));
            ASSERT_EQ(changes.text(), "1 jump broke");
            EXPECT_NEAR(map.jumps[changes.jumps[0].before].approaches[0].via.value().x, level.volumes[gone].center.x,
                        0.1);
        }
    }
}

TEST(Reach, AMovingSolidThatNeverOpensIsAWall) {
    const auto surfaces_reached = [](double depth, double lift, const char* crouch) {
        Level level{.solids = {block({-3, -1, -12}, {3, 0, 8}), block({-15, 0, -4 - depth}, {15, 6, -4})}};
        level.solids[1].motion = {{0, lift, 0}, 4};
        const ReachMap map = map_of(preset_with("plain", {crouch}), level);
        const int behind = map.survey->nearest({{0, 0, -10}});
        EXPECT_LE(map.survey->surfaces().size(), 3U);
        return map.reaches(map.survey->spots().at(behind).surface);
    };
    for (const double depth : {0.05, 0.5, 3.0}) {
        EXPECT_FALSE(surfaces_reached(depth, 0.1, "body.crouch_height=1")) << depth;
        EXPECT_FALSE(surfaces_reached(depth, 1.3, "body.crouch_height=1.6")) << depth;
        EXPECT_TRUE(surfaces_reached(depth, 1.3, "body.crouch_height=1")) << depth;
        EXPECT_TRUE(surfaces_reached(depth, 3, "body.crouch_height=1.6")) << depth;
    }
}

TEST(Reach, AHurdleThatIsCrossedShowsNoMissAndItsSidesHaveTheirOwnNames) {
    const auto over_a_hurdle = [](double height) {
        return map_of(preset_with("default"),
                      {.solids = {block({-3, -1, -10}, {3, 0, 10}), block({-3, 0, -4.25}, {3, height, -3.75})}});
    };
    const ReachMap map = over_a_hurdle(0.8);
    EXPECT_TRUE(std::ranges::all_of(map.jumps, &Jump::found));
    EXPECT_FALSE(std::ranges::all_of(over_a_hurdle(1.8).jumps, &Jump::found));
    ASSERT_EQ(map.survey->surfaces().size(), 3U);
    EXPECT_EQ(map.survey->name_of_surface(0), "Box 1 part 1");
    EXPECT_EQ(map.survey->name_of_surface(1), "Box 1 part 2");
    EXPECT_EQ(map.survey->name_of_surface(2), "Box 2");
    EXPECT_EQ(map.name_of_jump({.from = 0, .to = 1}), "Box 1 part 1 to part 2");
    EXPECT_EQ(map.name_of_jump({.from = 2, .to = 1}), "Box 2 to Box 1 part 2");
}

TEST(Reach, AClimbDoesNotPassForAJump) {
    Level level = over_a_gap(0, 8);
    level.volumes = {volume(VolumeKind::ladder, {-3, 0, -8}, {3, 8, -7.7})};
    const ReachMap map = map_of(preset_with("full-platformer", {"jump.gravity=80"}), level);
    EXPECT_TRUE(map.reaches(1));
    for (const Jump& jump : map.jumps)
        EXPECT_TRUE(jump.to != 1 || !jump.found() || jump.kind == Jump::Kind::ladder) << jump.moves;
}

TEST(Reach, GroundThatLeadsOnlyIntoATrapIsOne) {
    Level level = over_a_gap(0, -3);
    level.solids.push_back(block({-3, -9, -24}, {3, -6, -16}));
    const ReachMap map = map_of(preset_with("plain"), level);
    EXPECT_EQ(map.traps.size(), 2U);
    for (const int surface : {0, 1, 2})
        EXPECT_EQ(map.status_of(surface), surface == 0 ? ReachMap::Status::reached : ReachMap::Status::trap);
}

TEST(Reach, ASpawnOnAPadStartsWhereTheCharacterComesDown) {
    Level level{.solids = {block({-15, -1, -15}, {15, 0, 15})},
                .volumes = {volume(VolumeKind::pad, {-1.5, 0, -1.5}, {1.5, 0.2, 1.5})}};
    for (const double forward : {6.0, 0.0}) {
        level.volumes[0].launch = {0, 10, -forward};
        EXPECT_TRUE(gets_to(preset_with("default"), level, {8, 0, 8})) << forward;
    }
}

TEST(Reach, TheSearchCrossesTheWidestEasyGapOfEveryMoveTogether) {
    const Preset preset = preset_with("full-platformer");
    const double gap = LongJumps(Trial(preset), 4).widest_gap(0, 8, 0.05);
    EXPECT_GE(jump_between(map_of(preset, over_a_gap(gap)), 0, 1).window, 8);
}

TEST(Reach, AJumpPastASteppingStoneIsAShortcut) {
    Level level = over_a_gap(6.5);
    level.solids.push_back(block({-3, -1, -12}, {3, 0, -10.5}));
    EXPECT_THAT(
        reach_changes(map_of(preset_with("plain"), level), map_of(preset_with("plain", {"jump.gravity=10"}), level))
            .text(),
        HasSubstr("2 shortcuts opened"));
}

TEST(Reach, TheCameraCheckPinsWhereARouteHidesTheCharacter) {
    const Preset preset = preset_with("plain", {"camera.collide=false"});
    Level level{.solids = {block({-9, -1, -30}, {9, 0, 9})},
                .volumes = {volume(VolumeKind::goal, {-1, 0, -29}, {1, 2, -27})}};
    EXPECT_TRUE(check_camera_on_routes(map_of(preset, level)).empty());
    level.solids.push_back(block({-9, 1.1, -21}, {9, 9, -20}));
    const std::vector<CameraPin> pins =
        check_camera_on_routes(map_of(preset_with("plain", {"camera.collide=false", "camera.pitch=-30"}), level));
    ASSERT_FALSE(pins.empty());
    EXPECT_EQ(pins[0].fault.kind, CameraFault::Kind::lost);
    EXPECT_NEAR(pins[0].fault.place.z, -21, 2);
}

TEST(Reach, TheSummaryCountsDropsApartFromJumps) {
    EXPECT_THAT(summary_of(map_of(preset_with("plain"), over_a_gap(1))),
                ::testing::EndsWith("2 easy jumps, 0 tight, 0 not found"));
    EXPECT_THAT(summary_of(map_of(preset_with("plain"), over_a_gap(0, -0.8))),
                HasSubstr("1 easy jump, 0 tight, 0 not found; 1 easy drop"));
}

TEST(Reach, OddLevelsAndBodiesGiveAnAnswer) {
    EXPECT_THAT(summary_of(map_of(Preset{}, {})), HasSubstr("lands nowhere"));
    for (const char* setting :
         {"jump.gravity=0", "jump.speed=0", "move.run_speed=1000000", "move.walk_speed=0", "body.radius=40"})
        EXPECT_LE(map_of(preset_with("plain", {setting}), over_a_gap(3)).jumps.size(), 2U) << setting;
    int calls = 0;
    map_reach(Preset{}, std::make_shared<const World>(flat_level()), [&](double) { return ++calls < 1; });
    EXPECT_LE(calls, 2);
}

TEST(Reach, ChoosingTheJumpsReportsEachSurfaceAndStopsWhenTold) {
    Level level;
    for (int pillar = 0; pillar < 300; ++pillar)
        level.solids.push_back(block({3 * pillar - 1, -5, -1}, {3 * pillar + 1, 0, 1}));
    const World world(level);
    const Preset preset = preset_with("plain");
    const Survey survey(world, preset.character, [](double) { return true; });
    const Jumper jumper(preset, survey);
    std::vector<double> shares;
    const auto all = find_candidates(survey, jumper, [&](double done) { return shares.push_back(done), true; });
    EXPECT_EQ(std::ranges::count_if(all.value(), [](const Jump& jump) { return std::abs(jump.from - jump.to) == 1; }),
              2 * 299);
    EXPECT_EQ(shares.size(), level.solids.size());
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    int calls = 0;
    EXPECT_FALSE(find_candidates(survey, jumper, [&](double) { return ++calls < 5; }));
    EXPECT_EQ(calls, 5);
}

} // namespace
} // namespace feelbench::testing

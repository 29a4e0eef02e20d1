#include "tests/stage/stage.h"

#include <gtest/gtest.h>

namespace feelbench::testing {
namespace {

struct Siting {
    const char* name;
    bool triangles;
    double yaw;
    Vec3 offset;
};

/// Each scene is played as boxes and as triangles, at the origin and turned 5 km from it.
class Mover : public ::testing::TestWithParam<Siting> {
protected:
    /// Positions come back in the scene's own frame.
    States go(const std::vector<std::string>& settings, std::vector<Solid> solids, const std::vector<Hold>& holds,
              const Spawn& spawn = {}) {
        const Siting& siting = GetParam();
        const Placement site{rotation_matrix(up * siting.yaw), siting.offset};
        if (siting.triangles && !solids[0].moves())
            solids = {as_mesh(solids, folder_)};
        for (Solid& solid : solids) {
            solid.center = site.to_world(solid.center);
            solid.rotation.y += siting.yaw;
            solid.motion.offset = site.axes * solid.motion.offset;
        }
        const Level level{.spawn = {site.to_world(spawn.position), spawn.yaw + siting.yaw}, .solids = solids};
        States run = play(preset_with("plain", settings), level, holds);
        for (State& state : run)
            state.player.position = site.to_local(state.player.position);
        return run;
    }

    static Vec3 end(const States& run) { return run.back().player.position; }

    static std::vector<Solid> flight(double rise, double tread, int count) {
        std::vector<Solid> solids{ground()};
        for (int step = 0; step < count; ++step)
            solids.push_back(block({-40, rise * step, -40}, {40, rise * (step + 1), -1 - tread * step}));
        return solids;
    }

    static double fastest(const States& run) {
        double most = 0;
        for (std::size_t tick = 1; tick < run.size(); ++tick)
            most = std::max(most, glm::distance(flat(run[tick].player.position), flat(run[tick - 1].player.position)) /
                                      (run[tick].time - run[tick - 1].time));
        return most;
    }

private:
    TempFolder folder_;
};

INSTANTIATE_TEST_SUITE_P(Everywhere, Mover,
                         ::testing::Values(Siting{"Boxes", false, 0, Vec3(0)}, Siting{"Triangles", true, 0, Vec3(0)},
                                           Siting{"FarBoxes", false, 37, {5000, 300, -5000}},
                                           Siting{"FarTriangles", true, -112, {-5000, -80, 5000}}),
                         [](const auto& info) { return info.param.name; });

TEST_P(Mover, StepHeightIsExactAtAnyRadiusAndRate) {
    for (const double ledge : {0.05, 0.295, 0.31}) {
        for (const double radius : {0.1, 0.35, 0.85}) {
            for (const auto& [rate, speed] : {std::pair{10, 9.0}, {60, 5.0}, {500, 1.0}}) {
                const auto run = go({fmt::format("body.radius={}", radius), fmt::format("tick_rate={}", rate),
                                     fmt::format("move.walk_speed={}", speed)},
                                    flight(ledge, 1, 1), {{2.5 / speed, ahead}}, {.yaw = 20});
                EXPECT_NEAR(end(run).y, ledge <= 0.3 ? ledge : 0, 1e-3) << ledge << ", " << radius << ", " << rate;
                EXPECT_LE(fastest(run), speed * 1.001);
                EXPECT_EQ(airborne_ticks(run), 0) << ledge << ", " << radius << ", " << rate;
            }
        }
    }
}

TEST_P(Mover, StairsCostNoSpeedAndNeverLeaveTheGround) {
    for (const double radius : {0.15, 0.35, 0.7}) {
        for (const int rate : {30, 60, 240}) {
            const auto run = go({fmt::format("body.radius={}", radius), fmt::format("tick_rate={}", rate)},
                                flight(0.25, 0.28, 10), {{1.5, ahead}, {1.5, astern}}, {.yaw = -35});
            const Vec3 top = to_3d(heading(-35) * 7.5, 2.5);
            EXPECT_LT(glm::distance(at(run, 1.5).player.position, top), 1e-3) << radius << ", " << rate;
            EXPECT_LT(glm::length(end(run)), 1e-3) << radius << ", " << rate;
            EXPECT_EQ(airborne_ticks(run), 0) << radius << ", " << rate;
        }
    }
}

TEST_P(Mover, ClimbsStairsAlongAWall) {
    auto solids = flight(0.2, 0.3, 10);
    solids.push_back(block({0.5, 0, -30}, {2, 9, 3}));
    const auto run = go({}, solids, {{2, ahead}}, {.yaw = -40});
    EXPECT_NEAR(end(run).y, 2, 1e-3);
    EXPECT_NEAR(end(run).z, -10 * std::cos(radians(40)), 0.05);
}

TEST_P(Mover, SlopesKeepHeadingAndSpeedAndHoldStill) {
    for (const double angle : {8, 30, 44}) {
        const auto run = go({"move.walk_speed=12", "tick_rate=30"}, {ground(), incline(angle)},
                            {{1, ahead}, {2, {}}, {1, astern}}, {.yaw = 25});
        EXPECT_LT(glm::distance(flat(at(run, 1).player.position), heading(25) * 12.0), 1e-6) << angle;
        EXPECT_LT(glm::distance(at(run, 1).player.position, at(run, 3).player.position), 1e-6) << angle;
        EXPECT_LT(glm::length(end(run)), 1e-4) << angle;
        EXPECT_EQ(airborne_ticks(run), 0) << angle;
    }
}

TEST_P(Mover, SteepSlopesCannotBeClimbedEvenByJumping) {
    std::vector<Hold> hopping(30, {0.1, ahead});
    for (std::size_t hop = 0; hop < hopping.size(); hop += 2)
        hopping[hop].input.jump = true;
    for (const double angle : {46, 70}) {
        EXPECT_LT(highest(go({}, {ground(), incline(angle)}, {{2, ahead}})), 1e-3) << angle;
        EXPECT_LT(highest(go({}, {ground(), incline(angle)}, hopping)), 7.0 * 7 / (2 * 20) + 1e-3) << angle;
    }
}

TEST_P(Mover, SlidesOffASteepSlopeWhileStillPushingAtIt) {
    const auto run = go({}, {ground(), incline(55)}, {{3, ahead}}, {{0, 6, -4}});
    EXPECT_TRUE(std::ranges::any_of(run, [](const State& s) { return s.player.mode == Mode::slide; }));
    EXPECT_NEAR(end(run).y, 0, 1e-3);
}

TEST_P(Mover, StandsInAWedgeAndJumpsOut) {
    std::vector<Solid> wedge{{.center = {-2, 0, 0}, .rotation = {0, 0, -62}, .size = {12, 0.5, 30}},
                             {.center = {2, 0, 0}, .rotation = {0, 0, 62}, .size = {12, 0.5, 30}}};
    const auto run = go({}, wedge, {{2, {}}, {1, ahead}, {0.35, leap}}, {{0.4, 1, 0}});
    EXPECT_TRUE(at(run, 2).player.ground.grounded);
    EXPECT_NEAR(at(run, 3).player.position.z, -5, 0.01);
    EXPECT_NEAR(end(run).y - at(run, 3).player.position.y, 7.0 * 7 / (2 * 20), 0.01);
}

TEST_P(Mover, DoesNotCatchOnSeams) {
    std::vector<Solid> tiles;
    for (double z = 1; z > -20; z -= 0.7) {
        tiles.push_back(block({-3, -1, z - 0.7}, {3, 0, z}));
        tiles.push_back(block({0.36, 0, z - 0.7}, {1, 3, z}));
    }
    for (const char* kind : {"body.kind=kinematic", "body.kind=rigid"}) {
        const auto run = go({kind}, tiles, {{2, ahead}, {1, {.move = {0, 1}, .jump = true}}}, {.yaw = -50});
        EXPECT_NEAR(end(run).z, -15 * std::cos(radians(50)), 0.02) << kind;
        EXPECT_NEAR(highest(run), 7.0 * 7 / (2 * 20), 2e-3) << kind;
    }
}

TEST_P(Mover, RestsInCornersAndUnderRoofs) {
    const Solid roof{.center = {0, 2.5, -3}, .rotation = {-20, 0, 0}, .size = {20, 0.4, 20}};
    const Solid left{.center = {-1, 2, -3}, .rotation = {0, -15, 0}, .size = {0.4, 4, 14}};
    const Solid right{.center = {1, 2, -3}, .rotation = {0, 15, 0}, .size = {0.4, 4, 14}};
    for (const auto& solids : {std::vector{ground(), roof}, std::vector{ground(), left, right}}) {
        const auto run = go({}, solids, {{3, ahead}, {0.5, astern}}, {{0.2, 0, 0}});
        EXPECT_LT(glm::distance(at(run, 2).player.position, at(run, 3).player.position), 1e-4);
        EXPECT_NEAR(end(run).z - at(run, 3).player.position.z, 2.5, 1e-3);
        EXPECT_EQ(airborne_ticks(run), 0);
    }
}

TEST_P(Mover, NeverTunnels) {
    const std::vector solids{block({-9, -0.01, -90}, {9, 0, 9}), block({-9, 0, -30.005}, {9, 50, -30})};
    for (const char* kind : {"body.kind=kinematic", "body.kind=rigid"}) {
        const auto run = go({kind, "move.walk_speed=400", "tick_rate=10"}, solids, {{4, ahead}}, {{0, 40, 0}});
        EXPECT_NEAR(end(run).z, -30 + 0.36, 1e-3) << kind;
        EXPECT_NEAR(end(run).y, 0, 1e-3) << kind;
    }
}

TEST_P(Mover, LeavesASolidThatItStartsIn) {
    const auto run = go({}, {ground(), block({-1.5, 0, -9}, {6, 9, 9})}, {{1, {}}});
    EXPECT_LT(glm::distance(end(run), Vec3(-1.5 - 0.36, 0, 0)), 0.02);
    const auto deep = go({}, {ground(), block({-9, 0, -9}, {9, 12, 9})}, {{2, {}}});
    EXPECT_TRUE(deep.back().player.ground.grounded);
    EXPECT_TRUE(glm::length(end(deep)) > 9 && end(deep).y > -1e-3);
}

TEST_P(Mover, FallsOffALedgeThatIsDeeperThanTheSnap) {
    for (const double depth : {0.25, 0.5}) {
        const auto run = go({}, {ground(), block({-5, 0, -1}, {5, depth, 5})}, {{1, ahead}}, {{0, depth, 0}});
        EXPECT_EQ(airborne_ticks(run) > 0, depth > 0.3) << depth;
        EXPECT_NEAR(end(run).y, 0, 1e-3);
    }
}

TEST_P(Mover, StandsUpOnlyWhereThereIsRoom) {
    const auto run = go({}, {ground(), block({-5, 1.1, -4}, {5, 3, -1})},
                        {{0.5, {.move = {0, 1}, .crouch = true}}, {0.5, {}}, {1, ahead}});
    EXPECT_EQ(at(run, 1).player.mode, Mode::crouch);
    EXPECT_EQ(run.back().player.mode, Mode::walk);
    EXPECT_NEAR(end(run).z, -7.5, 1e-3);
}

TEST_P(Mover, RidesPlatformsWithoutDrift) {
    const Solid platform{.center = {0, -0.25, 0}, .size = {9, 0.5, 9}, .motion = {{6, 3, 0}, 3, 70}};
    for (const char* kind : {"body.kind=kinematic", "body.kind=rigid"}) {
        const auto run = go({kind}, {platform}, {{10, {}}}, {{3, 0, 0}});
        EXPECT_LT(glm::distance(end(run), platform.placement(10).to_world({3, 0.25, 0})), 1e-4) << kind;
        EXPECT_LT(glm::length(run.back().animation.velocity), 1e-6) << "it should stand, not run on the spot";
        EXPECT_NEAR(wrap_degrees(run.back().player.yaw() - GetParam().yaw - 700), 0, 1e-6) << kind;
        EXPECT_EQ(airborne_ticks(run), 0) << kind;
    }
}

TEST_P(Mover, AJumpKeepsThePlatformsMomentum) {
    const Solid platform{.center = {0, -0.25, 0}, .size = {2, 0.5, 2}, .motion = {{0, -4, -8}, 4}};
    const Vec3 velocity = World({.solids = {platform}}).collider(0)->velocity_at(Vec3(0), 1);
    for (const auto& [setting, kept] : {std::pair{"full", velocity}, {"upward", to_3d(flat(velocity))}, {"none", {}}}) {
        const auto run = go({fmt::format("jump.platform_momentum={}", setting)}, {platform}, {{1, {}}, {0.2, leap}});
        const Vec3 flown = (kept + up * 7.0) * 0.2 - up * (20 * 0.2 * 0.2 / 2);
        EXPECT_LT(glm::distance(end(run) - at(run, 1).player.position, flown), 1e-6) << setting;
    }
}

TEST_P(Mover, FallingOffTheLevelRespawns) {
    const auto run = go({}, {block({-1, -1, -1}, {1, 0, 1})}, {{0.5, ahead}, {3, {}}});
    EXPECT_EQ(std::ranges::count_if(run, [](const State& s) { return s.player.events.respawned; }), 1);
    EXPECT_LT(glm::length(end(run)), 1e-4);
}

} // namespace
} // namespace feelbench::testing

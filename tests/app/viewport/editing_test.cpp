#include "app/viewport/edit/gizmo.h"
#include "app/viewport/edit/picking.h"
#include "app/viewport/edit/piece_numbers.h"
#include "app/viewport/edit/ruler.h"
#include "app/viewport/scene/volumes.h"

#include <gtest/gtest.h>

#include <random>

namespace feelbench {
namespace {

const Lens from_above_left{.eye = {6, 9, 12}, .yaw = 25, .pitch = -35, .size = {800, 500}};

::testing::AssertionResult same_place(const Vec3& actual, const Vec3& expected, double within = 1e-5) {
    if (glm::distance(actual, expected) <= within)
        return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure() << "at " << actual.x << ", " << actual.y << ", " << actual.z << " and not "
                                         << expected.x << ", " << expected.y << ", " << expected.z;
}

/// Drags as a user would: from the pixel where `from` is seen to the one where `to` is.
PiecePose dragged(const PiecePose& pose, const GizmoHandle& handle, const Vec3& from, const Vec3& to, double grid) {
    const Lens& lens = from_above_left;
    return GizmoDrag{pose, handle, lens.ray(*lens.project(from)), from}
        .pose_at(lens.ray(*lens.project(to)), grid)
        .value();
}

TEST(Lens, PicksThePixelThatTheGpuDrawsEvenFarFromTheOrigin) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> share(0, 1);
    for (int trial = 0; trial < 100; ++trial) {
        Lens lens{{5000, 3, -5000}, 360 * share(random), 180 * share(random) - 90, 30 + 60 * share(random), {800, 500}};
        lens.span = trial % 2 == 0 ? 0 : 5 + 50 * share(random);
        const Vec2 pixel = lens.size * Vec2(share(random), share(random));
        const Vec3 point = lens.ray(pixel).at(1 + 50 * share(random));
        const Vec3 origin{5050, 0, -4950};
        const glm::vec4 clip = glm::mat4(lens.view_projection(origin)) * glm::vec4(point - origin, 1);
        EXPECT_LT(glm::distance(Vec2(1 + clip.x / clip.w, 1 - clip.y / clip.w) * lens.size / 2.0, pixel), 0.05);
        EXPECT_LT(glm::distance(lens.project(point).value(), pixel), 1e-6);
        EXPECT_FALSE(lens.project(lens.ray(pixel).at(-1)));
    }
}

TEST(Gizmo, AMovePutsTheFacesOnTheGrid) {
    const PiecePose pose{.center = {0.1, 0.5, 0}, .size = {1.5, 1, 1}};
    const PiecePose moved = dragged(pose, {GizmoTool::move, 0}, {1, 0.5, 0}, {3.4, 0.5, 0}, 1);
    EXPECT_TRUE(same_place(moved.center - moved.size / 2.0, {2, 0, -0.5}));
    EXPECT_TRUE(same_place(dragged(pose, {GizmoTool::move, 0}, {1, 0.5, 0}, {3.4, 0.5, 0}, 0).center, {2.5, 0.5, 0}));
}

TEST(Gizmo, AMoveOverTheGroundKeepsTheHeight) {
    const PiecePose pose{.center = {0, 0.37, 0}, .size = {2, 1, 2}};
    EXPECT_TRUE(same_place(dragged(pose, {}, {0.5, 0.87, 0}, {2.6, 0.87, -3.1}, 0.5).center, {2, 0.37, -3}));
}

TEST(Gizmo, AResizeLeavesTheOppositeFaceWhereItIs) {
    const PiecePose pose{.center = {0, 1, 0}, .rotation = {10, 30, 0}, .size = {2, 1, 3}};
    for (const GizmoPart& part : gizmo_parts(pose, GizmoTool::resize, from_above_left)) {
        const Vec3 outward = glm::normalize(part.outline[0] - pose.center);
        const PiecePose grown = dragged(pose, part.handle, part.outline[0], part.outline[0] + outward * 1.1, 0.5);
        const int axis = part.handle.axis;
        EXPECT_DOUBLE_EQ(grown.size[axis], pose.size[axis] + 1);
        EXPECT_TRUE(same_place(grown.center - outward * (grown.size[axis] / 2), 2.0 * pose.center - part.outline[0]));
        EXPECT_GT(dragged(pose, part.handle, part.outline[0], pose.center - outward * 3.0, 0).size[axis], 0);
    }
}

TEST(Gizmo, APostWidensAboutItsAxis) {
    const PiecePose pose{.size = {1, 3, 1}, .round = true};
    const PiecePose wider = dragged(pose, {GizmoTool::resize, 2}, {0, 0, 0.5}, {0, 0, 1.5}, 0.25);
    EXPECT_EQ(wider.size, Vec3(3));
    EXPECT_EQ(wider.center, pose.center);
}

TEST(Gizmo, EachRingCarriesTheGrabbedPointToThePointer) {
    const PiecePose pose{.rotation = {20, 40, -10}, .size = Vec3(1)};
    const std::vector<GizmoPart> rings = gizmo_parts(pose, GizmoTool::turn, from_above_left);
    ASSERT_EQ(rings.size(), 3U);
    for (const GizmoPart& ring : rings) {
        const PiecePose after = dragged(pose, ring.handle, ring.outline[3], ring.outline[8], 0);
        EXPECT_TRUE(
            same_place(after.placement().to_world(pose.placement().to_local(ring.outline[3])), ring.outline[8]));
        const double angle = dragged(pose, ring.handle, ring.outline[3], ring.outline[8], 1).rotation[ring.handle.axis];
        EXPECT_EQ(std::fmod(angle, turn_snap_degrees), 0);
    }
}

TEST(Gizmo, OnlyAHandleNearThePointerIsTaken) {
    const std::vector<GizmoPart> arrows = gizmo_parts({.size = Vec3(1)}, GizmoTool::move, from_above_left);
    ASSERT_EQ(arrows.size(), 3U);
    for (const GizmoPart& arrow : arrows)
        EXPECT_EQ(handle_at(arrows, from_above_left, *from_above_left.project(arrow.outline[1]) + 3.0), arrow.handle);
    EXPECT_FALSE(handle_at(arrows, from_above_left, {5, 5}));
}

TEST(Gizmo, ARayMeetsATurnedBoxAtItsEdge) {
    const PiecePose pose{.center = {0, 0, -10}, .rotation = {0, 45, 0}, .size = Vec3(2)};
    EXPECT_NEAR(distance_to_box({}, pose).value(), 10 - std::sqrt(2), 1e-9);
    EXPECT_FALSE(distance_to_box({.origin = {1.5, 0, 0}}, pose));
}

TEST(Pieces, EachKindStandsOnTheGroundAndItsCopyStandsClear) {
    for (int kind = 0; kind <= static_cast<int>(NewPiece::goal); ++kind) {
        Level level = flat_level();
        const PieceId piece = add_piece(level, static_cast<NewPiece>(kind), {3, 2, 1}, 90);
        const PiecePose pose = piece_pose(level, piece);
        EXPECT_TRUE(same_place(pose.center - up * pose.half_bounds().y, {3, 2, 1}));

        const Level before = level;
        const PieceId copy = duplicate_pieces(level, {piece}, 0.25).at(0);
        const Vec3 gap = glm::abs(piece_pose(level, copy).center - pose.center) - 2.0 * pose.half_bounds();
        EXPECT_GT(std::max(gap.x, gap.z), 0);
        remove_pieces(level, {copy});
        EXPECT_EQ(level, before);
        EXPECT_FALSE(exists(level, copy));
    }
}

TEST(Pieces, SeveralTurnAsOneBody) {
    const Level before{.spawn = {{1, 0, 2}, 20},
                       .solids = {{.center = {4, 1, 0}, .rotation = {10, 30, 5}, .motion = {.offset = {2, 1, 0}}}},
                       .props = {{.center = {-3, 2, 5}}},
                       .volumes = {{.kind = VolumeKind::pad, .launch = {1, 8, -3}}}};
    const Pieces pieces = all_pieces(before);
    const PiecePose from = joint_pose(before, pieces);
    const PiecePose to{.center = from.center + Vec3(7, 1, -2), .rotation = {0, 75, 0}};
    const auto carried = [&](const Vec3& point) { return to.placement().to_world(point - from.center); };
    Level after = before;
    set_joint_pose(after, pieces, to);
    for (const PieceId& piece : pieces)
        EXPECT_TRUE(same_place(piece_pose(after, piece).placement().to_world({1, 2, 3}),
                               carried(piece_pose(before, piece).placement().to_world({1, 2, 3}))));
    EXPECT_TRUE(same_place(after.solids[0].placement(1).origin, carried(before.solids[0].placement(1).origin)));
    EXPECT_TRUE(same_place(after.volumes[0].center + after.volumes[0].launch, carried(before.volumes[0].launch)));
}

TEST(Pieces, SeveralAreRemovedInAnyOrderAndTheSpawnStays) {
    Level level{.solids = {{.label = "a"}, {.label = "b"}, {.label = "c"}}, .props = {{}}};
    remove_pieces(
        level,
        {{PieceId::Kind::solid, 0}, {PieceId::Kind::spawn}, {PieceId::Kind::prop, 0}, {PieceId::Kind::solid, 2}});
    EXPECT_EQ(level, Level{.solids = {{.label = "b"}}});
}

TEST(Pieces, NewOnesStandNearbyAndClearOfEachOtherWhereverTheCameraLooks) {
    for (const double pitch : {-60.0, -2.0}) {
        const Lens lens{.eye = -view_direction(0, pitch) * 25.0, .pitch = pitch, .size = {800, 500}};
        Level level = flat_level();
        for (int count = 0; count < 8; ++count) {
            const Vec3 ground = free_ground_near(World(level), lens, {}, {2, 1, 2}, 0.25);
            EXPECT_EQ(ground.y, 0);
            EXPECT_GT(glm::length(ground), 2);
            EXPECT_LT(glm::length(ground), 8);
            for (const Solid& other : std::span(level.solids).subspan(1))
                EXPECT_GE(std::max(std::abs(other.center.x - ground.x), std::abs(other.center.z - ground.z)), 2);
            add_piece(level, NewPiece::box, ground, 0);
        }
    }
}

TEST(Ruler, ReadsStraightAcrossAGapFromAPointerThatIsALittleOff) {
    for (const double yaw : {0.0, 33.0}) {
        const glm::dmat3 turn = rotation_matrix({0, yaw, 0});
        Level level = flat_level();
        level.solids.push_back({.center = turn * Vec3(0, 0.5, 2), .rotation = {0, yaw, 0}, .size = {6, 1, 4}});
        level.solids.push_back({.center = turn * Vec3(0, 1, -5.5), .rotation = {0, yaw, 0}, .size = {6, 2, 4}});
        const World world(level);
        const Lens from_above{.eye = {0, 20, 0}, .pitch = -90, .size = {800, 500}, .span = 20};
        for (const Lens& lens : {from_above_left, from_above}) {
            const auto end = [&](const Vec3& near, const std::optional<Vec3>& other) {
                return ruler_point(world, lens, lens.project(turn * near).value() + Vec2(2, -3), other, Vec3(0), true)
                    .value();
            };
            const Vec3 from = end({0.5, 1, 0}, std::nullopt);
            const Ruler ruler{from, end({0.9, 2, -3.5}, from)};
            EXPECT_NEAR(ruler.gap(), 3.5, 1e-6);
            EXPECT_NEAR(ruler.rise(), 1, 1e-6);
        }
    }
}

TEST(Picking, APlaceToStandIsOnTopOfWhatIsClicked) {
    Level level = flat_level();
    level.solids.push_back({.center = {0, 1.5, -4}, .size = {3, 3, 3}});
    const World world(level);
    const Lens from_the_side{.eye = {20, 1, 0}, .yaw = 90, .size = {800, 500}, .span = 17};
    const auto place = [&](const Lens& lens, const Vec3& seen) {
        return standing_place_at(world, lens, lens.project(seen).value(), Vec3(0)).value();
    };
    EXPECT_TRUE(same_place(place(from_above_left, {0.5, 1, -2.5}), {0.5, 3, -3}, 1e-3));
    for (const double height : {1, 5})
        EXPECT_TRUE(same_place(place(from_the_side, {0, height, -4}), {0, 3, -4}, 1e-3));
    for (const double height : {-0.5, 2.0})
        EXPECT_TRUE(same_place(place(from_the_side, {0, height, 3}), {0, 0, 3}, 1e-3));
}

TEST(Pieces, EveryTypedNumberReadsBack) {
    Level level{.solids = {{.shape = Shape::mesh}}};
    std::vector<PieceId> pieces{{PieceId::Kind::solid, 0}, {PieceId::Kind::spawn}};
    for (int kind = 0; kind <= static_cast<int>(NewPiece::goal); ++kind)
        pieces.push_back(add_piece(level, static_cast<NewPiece>(kind), Vec3(0), 0));
    for (const PieceNumbers& row : piece_numbers()) {
        int applied = 0;
        for (const PieceId& piece : pieces) {
            if (!row.get(level, piece))
                continue;
            row.set(level, piece, {7, 8, 9});
            for (int axis = 0; axis < row.count; ++axis)
                EXPECT_NEAR(row.get(level, piece).value()[axis], 7 + axis, 1e-9) << row.key;
            ++applied;
        }
        EXPECT_GT(applied, 0) << row.key;
    }
}

TEST(Pieces, TheSpawnStaysOnAModelThatIsRescaled) {
    Level level{.spawn = {{100, 250, 0}}, .solids = {{.shape = Shape::mesh}}};
    set_mesh_scale(level, 0, 0.01);
    EXPECT_TRUE(same_place(level.spawn.position, {1, 2.5, 0}));
}

TEST(Volumes, ALaddersRungsLieOnTheWallThatItLeansOn) {
    for (const Vec3& toward : {Vec3(0, 0, 1), Vec3(0, 0, -1), Vec3(1, 0, 0), Vec3(-1, 0, 0)}) {
        Level level{.solids = {{.center = {5, 2, -3}, .rotation = {0, 20, 0}, .size = {3, 4, 6}}}};
        const PiecePose wall = piece_pose(level, {PieceId::Kind::solid, 0});
        add_piece(level, NewPiece::ladder, Vec3(0), 0);
        lean_ladder(level.volumes[0], wall, toward);
        LevelMesh mesh(Vec3(0), {});
        add_volume_fittings(level.volumes[0], World(level), mesh);
        ASSERT_FALSE(mesh.surfaces().empty());
        double top = 0;
        for (const SurfaceVertex& vertex : mesh.surfaces()) {
            const double off_the_wall =
                glm::dot(wall.placement().to_local(vertex.position) - toward * wall.size / 2.0, toward);
            ASSERT_GT(off_the_wall, 0);
            ASSERT_LT(off_the_wall, 0.15);
            top = std::max<double>(top, vertex.position.y);
        }
        EXPECT_NEAR(top, 4, 1e-5);
    }
}

TEST(LevelMesh, EnclosesEachShapesVolume) {
    const auto volume = [](const Solid& solid) {
        LevelMesh mesh({5000, 0, 0}, {});
        mesh.add(solid, {rotation_matrix({10, 20, 30}), {5001, 2, 3}}, glm::vec4(1), false);
        double sum = 0;
        for (auto corner = mesh.surfaces().begin(); corner != mesh.surfaces().end(); corner += 3)
            sum += glm::dot(corner[0].position, glm::cross(corner[1].position, corner[2].position)) / 6;
        return sum;
    };
    EXPECT_NEAR(volume({.size = {2, 3, 4}}), 24, 1e-3);
    EXPECT_NEAR(volume({.shape = Shape::ramp, .size = {2, 3, 4}}), 12, 1e-3);
    EXPECT_NEAR(volume({.shape = Shape::stairs, .size = {2, 3, 4}, .steps = 4}), 24.0 * (1 + 2 + 3 + 4) / 16, 1e-3);
    EXPECT_NEAR(volume({.shape = Shape::cylinder, .radius = 1, .height = 3}), 3 * pi, 0.1);
}

TEST(LevelMesh, AShadowLiesOnTheFloorAwayFromTheSunAndStopsAtItsEdge) {
    const std::vector<Solid> floors = LevelMesh::floors_of(flat_level());
    const auto reach = [&](const Vec3& center) {
        LevelMesh mesh(Vec3(0), floors);
        mesh.add({.size = Vec3(2)}, {.origin = center}, glm::vec4(1), false);
        for (const glm::vec3& corner : mesh.shadows())
            EXPECT_NEAR(corner.y, 0, 1e-6);
        return std::ranges::max(mesh.shadows(), {}, [](const glm::vec3& corner) { return corner.x; }).x;
    };
    EXPECT_NEAR(reach({0, 1, 0}), 1 - 2 * sun_direction.x / sun_direction.y, 1e-5);
    const double edge = floors.at(0).size.x / 2;
    EXPECT_NEAR(reach({edge - 1.5, 1, 0}), edge, 1e-3);
}

} // namespace
} // namespace feelbench

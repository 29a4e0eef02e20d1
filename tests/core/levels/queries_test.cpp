#include "core/kernel/collision/nearby.h"
#include "core/kernel/collision/planes.h"
#include "core/levels/world.h"

#include <gtest/gtest.h>

#include <random>

namespace feelbench {
namespace {

class Queries : public ::testing::Test {
protected:
    double between(double low, double high) { return low + (high - low) * (static_cast<double>(random_()) / 0x1p32); }
    Vec3 within(double reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }

    /// One of each kind in turn, every other one upright.
    Piece any_piece(int number) {
        const Placement placement{rotation_matrix(within(180) * (number % 2 == 0 ? up : Vec3(1))), within(1)};
        const Bounds everywhere{Vec3(-99), Vec3(99)};
        if (number % 3 == 0)
            return {everywhere, 0, BoxPiece{placement, glm::abs(within(1)) + 0.05}};
        if (number % 3 == 1)
            return {everywhere, 0, CylinderPiece{placement, between(0.1, 1), between(0.1, 1)}};
        TrianglePiece triangle{within(2), within(2), within(2)};
        if (number % 2 == 0)
            triangle.b = triangle.a + up;
        triangle.normal = glm::normalize(glm::cross(triangle.b - triangle.a, triangle.c - triangle.a));
        return {everywhere, 0, triangle};
    }

    /// A point of the piece, most often on an edge.
    Vec3 any_point_of(const Piece& piece) {
        const Vec3 unit = glm::clamp(within(2), -1.0, 1.0);
        if (const auto* box = std::get_if<BoxPiece>(&piece.shape))
            return box->placement.to_world(unit * box->half);
        if (const auto* cylinder = std::get_if<CylinderPiece>(&piece.shape))
            return cylinder->placement.to_world(
                to_3d(clamp_length(flat(within(2)), 1.0) * cylinder->radius, unit.y * cylinder->half_height));
        const auto& triangle = std::get<TrianglePiece>(piece.shape);
        return glm::mix(glm::mix(triangle.a, triangle.b, unit.x / 2 + 0.5), triangle.c, unit.y / 2 + 0.5);
    }

private:
    std::mt19937 random_{1};
};

// Two convex sets are exactly `distance` apart if a slab that thick separates them and touches both.
TEST_F(Queries, AGapIsTheWidestSlabBetweenAxisAndPiece) {
    int apart = 0;
    for (int number = 0; number < 1200; ++number) {
        const Piece piece = any_piece(number);
        const Vec3 base = within(2.5);
        const double length = number % 5 == 0 ? 0 : between(0, 2);
        const Gap gap = gap_to(piece, base, length);
        if (gap.distance <= 1e-3)
            continue;
        ++apart;
        const Vec3 on_axis = gap.point + gap.normal * gap.distance;
        ASSERT_LT(glm::distance(flat(on_axis), flat(base)), 1e-9) << number;
        ASSERT_NEAR(std::clamp(on_axis.y, base.y, base.y + length), on_axis.y, 1e-9) << number;
        ASSERT_LT(gap_to(piece, gap.point, 0).distance, 1e-9) << number;
        for (const Vec3& end : {base, base + up * length})
            ASSERT_GT(glm::dot(end - gap.point, gap.normal), gap.distance - 1e-7) << number;
        for (int sample = 0; sample < 40; ++sample)
            ASSERT_LT(glm::dot(any_point_of(piece) - gap.point, gap.normal), 1e-7) << number;
    }
    EXPECT_GT(apart, 900);
}

TEST_F(Queries, ASweepStopsAtTheFirstTouch) {
    int hits = 0;
    for (int number = 0; number < 600; ++number) {
        const Piece piece = any_piece(number);
        const Capsule capsule =
            number % 7 == 0 ? Capsule{within(4)} : Capsule{within(4), between(0, 1.5), between(0.05, 0.8)};
        const Vec3 displacement = (within(1.5) - capsule.base) * 1.5;
        const auto room_at = [&](double fraction) {
            return gap_to(piece, capsule.base + displacement * fraction, capsule.length).distance - capsule.radius;
        };
        if (room_at(0) < 0.01)
            continue;
        Sweep sweep(capsule, displacement);
        sweep.test(piece);
        const auto hit = sweep.result();
        for (int sample = 0; sample <= 50; ++sample)
            ASSERT_GT(room_at((hit ? hit->fraction : 1) * sample / 50), -sweep_slop) << number;
        hits += hit ? 1 : 0;
        ASSERT_LT(hit ? room_at(hit->fraction) : 0, 1e-4) << number;
    }
    EXPECT_GT(hits, 150);
}

TEST_F(Queries, TheTreeMissesNothingThatALongOrShortCastTouches) {
    Level level;
    for (int index = 0; index < 200; ++index)
        level.solids.push_back(
            {.shape = index % 2 == 0 ? Shape::box : Shape::ramp,
             .center = within(15),
             .rotation = within(180),
             .size = glm::abs(within(4)) + 0.2,
             .motion = {.offset = index % 10 < 2 ? within(5) : Vec3(0), .spin = index % 9 == 0 ? 50.0 : 0}});
    const World world(level);
    Nearby everything;
    everything.gather({world, 1.3}, {Vec3(-99), Vec3(99)});
    ASSERT_EQ(everything.pieces().size(), 100U + 100U * 8);
    for (int cast = 0; cast < 400; ++cast) {
        const Vec3 from = within(18);
        const Vec3 displacement = within(cast % 2 == 0 ? 4 : 40);
        const double radius = cast % 3 == 0 ? 0 : 0.4;
        const auto found = world.cast(from, from + displacement, radius, 1.3);
        const auto wanted = everything.sweep({from, 0, radius}, displacement);
        ASSERT_NEAR(found ? found->fraction : 2, wanted ? wanted->fraction : 2, 1e-4) << cast;
    }
}

TEST_F(Queries, GatheringForALikelyMotionChangesNoAnswer) {
    Level level;
    for (int index = 0; index < 150; ++index)
        level.solids.push_back({.shape = Shape::ramp, .center = within(4), .rotation = within(180), .size = Vec3(0.6)});
    const World world(level);
    const Bounds all{Vec3(-9), Vec3(9)};
    Nearby everything;
    everything.gather({world}, all);
    int hits = 0;
    for (int trial = 0; trial < 900; ++trial) {
        const Capsule body{within(4), 1, 0.35};
        const Vec3 likely = within(0.5);
        Nearby some;
        some.gather({world}, all, body, likely);
        // On the likely way, off it, and on it with a wider body.
        const Vec3 motion = trial % 3 == 1 ? within(1) : likely * between(0, 1);
        const Capsule asked{body.base, body.length, trial % 3 == 2 ? 0.6 : body.radius};
        ASSERT_EQ(some.deepest(asked).value_or(Gap{}).point, everything.deepest(asked).value_or(Gap{}).point) << trial;
        const Hit wanted = everything.sweep(asked, motion).value_or(Hit{});
        ASSERT_EQ(some.sweep(asked, motion).value_or(Hit{}).point, wanted.point) << trial;
        ASSERT_EQ(some.pieces().size(), everything.pieces().size());
        hits += wanted.solid >= 0 ? 1 : 0;
    }
    EXPECT_GT(hits, 200);
}

TEST_F(Queries, ASlideEntersNoPlaneAndASteepOneNeverLifts) {
    for (int trial = 0; trial < 3000; ++trial) {
        Planes planes;
        for (int count = 0; count <= trial % 4; ++count)
            planes.add(to_3d(heading(between(0, 360))) * 0.8 + up * (count % 2 == 0 ? 0.6 : 0));
        const Vec3 wanted = within(1);
        const Vec3 slid = along_planes(wanted, planes, 0.9).motion;
        const Vec2 walked = along_walls(flat(wanted), planes);
        for (const Vec3& normal : planes) {
            ASSERT_GT(glm::dot(slid, normal), -1e-9) << trial;
            ASSERT_GT(glm::dot(to_3d(walked), normal), -1e-9) << trial;
        }
        ASSERT_LE(slid.y, std::max(wanted.y, 0.0) + 1e-9) << trial;
        ASSERT_LE(glm::length(walked), glm::length(flat(wanted)) + 1e-12) << trial;
    }
}

TEST(Spawn, IsFoundOnTopAndBesideAHole) {
    const World world(
        {.solids = {{.center = {-6, 2, 0}, .size = {8, 2, 20}}, {.center = {6, 2, 0}, .size = {8, 2, 20}}}});
    const Vec3 spawn = find_spawn(world);
    EXPECT_NEAR(spawn.y, 3, 1e-5);
    EXPECT_GE(std::abs(spawn.x), 3);
}

} // namespace
} // namespace feelbench

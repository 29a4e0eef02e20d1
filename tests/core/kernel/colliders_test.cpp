#include "core/kernel/collision/nearby.h"

#include <gtest/gtest.h>

#include <random>

namespace feelbench {
namespace {

class Colliders : public ::testing::Test {
protected:
    double between(double low, double high) { return low + (high - low) * (static_cast<double>(random_()) / 0x1p32); }
    Vec3 within(double reach) { return {between(-reach, reach), between(-reach, reach), between(-reach, reach)}; }
    Placement anywhere(double reach) { return {rotation_matrix(within(180)), within(reach)}; }

private:
    std::mt19937 random_{1};
};

TEST_F(Colliders, TheHullOfABoxAndOfPointsInItIsThatBox) {
    for (int trial = 0; trial < 300; ++trial) {
        const Vec3 half = glm::abs(within(1)) + 0.1;
        std::vector<Vec3> points;
        points.reserve(38);
        for (int inner = 0; inner < 30; ++inner)
            points.push_back(glm::clamp(within(1.5), -1.0, 1.0) * half);
        for (int corner = 0; corner < 8; ++corner)
            points.push_back((Vec3(corner & 1, (corner >> 1) & 1, corner >> 2) * 2.0 - 1.0) * half);
        const Placement placement = anywhere(1);
        const HullShape hull = std::make_shared<Hull>(convex_hull(points).value());
        const Vec3 base = within(2);
        const double length = between(0, 1.5);
        ASSERT_NEAR(gap_to(placed_piece(hull, placement), base, length).distance,
                    gap_to(placed_piece(BoxShape{half}, placement), base, length).distance, 1e-9)
            << trial;
    }
}

TEST_F(Colliders, TheQuickTestRulesOutNoTriangleThatACapsuleTouches) {
    int touched = 0;
    int ruled_out_by_faces = 0;
    for (int trial = 0; trial < 5000; ++trial) {
        const Vec3 flatter{0.6, trial % 2 == 0 ? 0.1 : 0.6, 0.6};
        const Vec3 a = within(1) * flatter;
        const Vec3 b = within(1) * flatter;
        const Vec3 c = within(1) * flatter;
        const Piece piece{.bounds = Bounds::between(a, b).merged({c, c}),
                          .shape = TrianglePiece{a, b, c, glm::normalize(glm::cross(b - a, c - a))}};
        const Capsule capsule{within(0.4) + up * 0.2, between(0, 1), between(0.1, 0.4)};
        const Vec3 motion = within(trial % 3 * 0.1);
        bool touches = false;
        for (int step = 0; step <= 10; ++step)
            touches |= gap_to(piece, capsule.base + motion * (step / 10.0), capsule.length).distance < capsule.radius;
        ASSERT_TRUE(!touches || may_touch(piece, capsule, motion, capsule.axis().swept(motion))) << trial;
        touched += touches ? 1 : 0;
        ruled_out_by_faces += reaches_faces(piece, capsule, motion) ? 0 : 1;
    }
    EXPECT_GT(touched, 500);
    EXPECT_GT(ruled_out_by_faces, 500);
}

TEST_F(Colliders, AHullHoldsAllItsPointsAndIsClosed) {
    for (int trial = 0; trial < 20; ++trial) {
        std::vector<Vec3> points(hull_point_limit);
        for (Vec3& point : points)
            point = glm::vec3(trial % 2 == 0 ? glm::normalize(within(1)) : glm::round(within(3)) * 0.1);
        const Hull hull = convex_hull(points).value();
        Vec3 area{0};
        for (const Hull::Face& face : hull.faces) {
            area += glm::cross(face.corners[1] - face.corners[0], face.corners[2] - face.corners[0]);
            for (const Vec3& point : points)
                ASSERT_LT(face.height_of(point), 1e-5) << trial;
        }
        EXPECT_LT(glm::length(area), 1e-9);
    }
    EXPECT_FALSE(convex_hull(std::vector<Vec3>{{0, 0, 0}, {1, 0, 0}, {0, 0, 1}, {1, 0, 1}}));
    EXPECT_FALSE(convex_hull(std::vector(4, Vec3(1))));
}

TEST_F(Colliders, ACapsuleIsAsFarAsTheNearestBallAlongIt) {
    for (int trial = 0; trial < 300; ++trial) {
        const CapsuleShape shape{between(0.1, 0.5), trial % 5 == 0 ? 0 : between(0, 1)};
        const Placement placement = trial % 3 == 0 ? Placement{} : anywhere(1);
        const Vec3 base = within(2);
        double nearest = 1e9;
        for (int sample = -500; sample <= 500; ++sample) {
            const Vec3 center = placement.to_world(up * (shape.half_length * sample / 500));
            nearest = std::min(nearest, glm::distance(center, base + up * std::clamp(center.y - base.y, 0.0, 1.0)));
        }
        ASSERT_NEAR(gap_to(placed_piece(shape, placement), base, 1).distance, nearest - shape.radius, 1e-3) << trial;
    }
}

TEST_F(Colliders, AHeightFieldIsTheMeshOfItsGridWithoutItsHoles) {
    constexpr std::uint32_t columns = 12;
    constexpr std::uint32_t rows = 9;
    const Vec2 spacing{1.5, 2};
    std::vector<float> heights;
    Triangles mesh;
    for (std::uint32_t index = 0; index < columns * rows; ++index) {
        const std::uint32_t row = index / columns;
        heights.push_back(index % 23 == 0 ? std::nanf("") : static_cast<float>(between(-1, 1)));
        mesh.vertices.emplace_back((index % columns - 5.5) * spacing.x, heights.back(), (row - 4.0) * spacing.y);
    }
    for (std::uint32_t a = 0; a < columns * (rows - 1); ++a)
        for (const std::array<std::uint32_t, 3> corners :
             {std::array{a, a + columns, a + 1}, {a + columns, a + columns + 1, a + 1}})
            if (a % columns != columns - 1 &&
                !std::isnan(heights[corners[0]] + heights[corners[1]] + heights[corners[2]]))
                mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
    const Placement pose = anywhere(2);
    CollisionWorld field;
    CollisionWorld triangles;
    field.add(0, {.parts = {{std::make_shared<const HeightField>(heights, columns, spacing)}}, .pose = pose});
    triangles.add(0, {.parts = {{MeshShape{std::make_shared<TriangleMesh>(mesh)}}}, .pose = pose});
    field.reindex();
    triangles.reindex();
    int hits = 0;
    for (int cast = 0; cast < 1000; ++cast) {
        const Vec3 from = within(9);
        const Vec3 to = cast % 2 == 0 ? within(30) : from + within(3);
        const double radius = cast % 3 == 0 ? 0 : 0.4;
        const Hit wanted = triangles.cast(from, to, radius, 0).value_or(Hit{2});
        ASSERT_NEAR(field.cast(from, to, radius, 0).value_or(Hit{2}).fraction, wanted.fraction, 1e-4) << cast;
        hits += wanted.fraction < 2 ? 1 : 0;
    }
    EXPECT_GT(hits, 150);
}

TEST_F(Colliders, AfterAnyHistoryAWorldAnswersAsOneBuiltAfresh) {
    CollisionWorld edited;
    std::map<int, Collider> present;
    for (int round = 0; round < 600; ++round) {
        const int id = static_cast<int>(between(0, 150));
        if (!present.contains(id)) {
            present[id] = {
                .parts = {{BoxShape{glm::abs(within(2)) + 0.1}}}, .pose = anywhere(8), .movable = id % 4 == 0};
            edited.add(id, present[id]);
        } else if (present[id].movable && round % 3 != 0) {
            present[id].pose = anywhere(8);
            edited.place(id, present[id].pose, std::nullopt);
        } else {
            present.erase(id);
            edited.remove(id);
        }
        edited.reindex();
        const Bounds region = Bounds::between(within(12), within(12));
        std::vector<int> wanted;
        for (const auto& [number, collider] : present)
            if (placed_piece(collider.parts[0].shape, collider.pose).bounds.overlaps(region))
                wanted.push_back(number);
        std::vector<int> found;
        edited.find({region}, 0, [&](const Piece& piece) { found.push_back(piece.solid); });
        ASSERT_EQ(found, wanted) << round;
    }
}

} // namespace
} // namespace feelbench

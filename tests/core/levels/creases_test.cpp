#include "core/levels/scenery/creases.h"

#include "core/assets/load_model.h"
#include "core/io/text.h"
#include "core/levels/world.h"
#include "tests/support/files.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace feelbench {
namespace {

/// A model of loose quads, and the creases that it is given.
class Creases : public ::testing::Test {
protected:
    void add_quad(const Vec3& corner, const Vec3& first, const Vec3& second) {
        for (const Vec3& point : {corner, corner + first, corner + first + second, corner + second})
            obj_ += fmt::format("v {} {} {}\n", point.x, point.y, point.z);
        obj_ += "f -4 -3 -2 -1\n";
    }

    void add_box(const Vec3& low, const Vec3& high) {
        const glm::dmat3 sides{high.x - low.x, 0, 0, 0, high.y - low.y, 0, 0, 0, high.z - low.z};
        for (int axis = 0; axis < 3; ++axis) {
            add_quad(low, sides[(axis + 2) % 3], sides[(axis + 1) % 3]);
            add_quad(low + sides[axis], sides[(axis + 1) % 3], sides[(axis + 2) % 3]);
        }
    }

    /// The metres of that kind of crease, on the faces that look that way.
    double length_of(Crease kind, const Vec3& facing, std::size_t most_triangles = most_creased_triangles) {
        const Path file = folder_.write(fmt::format("model-{}.obj", obj_.size()), obj_);
        const World shape(Level{.solids = {{.shape = Shape::mesh, .file = to_text(file)}}});
        double length = 0;
        for (const StillMesh& mesh : creased_meshes(
                 *load_model(file), shape, [] { return true; }, most_triangles))
            for (std::size_t at = 0; at < mesh.indices.size(); ++at) {
                const auto corner = [&](std::size_t ahead) -> const StillVertex& {
                    return mesh.vertices[mesh.indices[at / 3 * 3 + (at + ahead) % 3]];
                };
                const Vec3 edge = corner(2).position - corner(1).position;
                const Vec3 normal = glm::normalize(glm::cross(Vec3(corner(1).position - corner(0).position), edge));
                if (glm::dot(normal, facing) > 0.999 && corner(0).creases[at % 3] == 127 * static_cast<int>(kind))
                    length += glm::length(edge);
            }
        return length;
    }

private:
    testing::TempFolder folder_;
    std::string obj_;
};

TEST_F(Creases, OutlineABoxAndNotItsDiagonals) {
    add_box({0, 0, 0}, {4, 1, 3});
    EXPECT_NEAR(length_of(Crease::outer, up), 14, 1e-4);
    EXPECT_NEAR(length_of(Crease::outer, {1, 0, 0}), 8, 1e-4);
    EXPECT_EQ(length_of(Crease::inner, up), 0);
}

TEST_F(Creases, LeaveOutTheSeamBetweenFlushTiles) {
    add_box({0, 0, 0}, {4, 1, 3});
    add_box({4, 0, 0}, {8, 1, 3});
    EXPECT_NEAR(length_of(Crease::outer, up), 22, 1e-4);
    EXPECT_EQ(length_of(Crease::inner, up), 0);
}

TEST_F(Creases, MarkTheFootOfABlockThatOnlyStandsOnTheFloor) {
    add_box({-10, -1, -10}, {10, 0, 10});
    add_box({0, 0, 0}, {2, 0.1, 3});
    EXPECT_NEAR(length_of(Crease::inner, {1, 0, 0}), 3, 1e-4);
    EXPECT_NEAR(length_of(Crease::outer, up), 80 + 10, 1e-4);
}

TEST_F(Creases, NeedABendOfMoreThanTheCreaseAngle) {
    const auto slope = [](double degrees) {
        return 2.0 * Vec3(std::cos(radians(degrees)), std::sin(radians(degrees)), 0);
    };
    for (const auto& [z, bend] : {std::pair{0.0, crease_angle - 3}, {10.0, crease_angle + 3}}) {
        add_quad({-2, 0, z}, {0, 0, 3}, {2, 0, 0});
        add_quad({0, 0, z}, {0, 0, 3}, slope(bend));
        EXPECT_NEAR(length_of(Crease::inner, up), bend > crease_angle ? 3 : 0, 1e-4) << bend;
    }
}

TEST_F(Creases, AreTheSameFarFromTheOrigin) {
    add_box({3000, 0, 3000}, {3004, 1, 3003});
    add_box({3004, 0, 3000}, {3008, 1, 3003});
    EXPECT_NEAR(length_of(Crease::outer, up), 22, 1e-2);
}

TEST_F(Creases, GoToTheLargestTrianglesWhenThereAreTooMany) {
    add_quad({0, 0, 0}, {0, 0, 1}, {1, 0, 0});
    add_quad({5, 0, 0}, {0, 0, 6}, {6, 0, 0});
    EXPECT_NEAR(length_of(Crease::outer, up, 2), 24, 1e-4);
}

} // namespace
} // namespace feelbench

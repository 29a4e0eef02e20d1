#include "core/levels/level_file.h"
#include "tests/support/files.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace feelbench {
namespace {

/// A level that is an OBJ file of boxes.
class ModelLevel : public ::testing::Test {
protected:
    enum class Facing { out, in };

    void add_box(const Vec3& low, const Vec3& high, Facing facing = Facing::out) {
        for (int axis = 0; axis < 3; ++axis)
            for (const bool is_high : {false, true}) {
                for (const auto& [u, v] : {std::pair{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
                    Vec3 share(is_high ? 1 : 0);
                    share[(axis + 1) % 3] = u;
                    share[(axis + 2) % 3] = v;
                    const Vec3 corner = low + (high - low) * share;
                    obj_ += fmt::format("v {} {} {}\n", corner.x, corner.y, corner.z);
                }
                obj_ += is_high == (facing == Facing::out) ? "f -4 -3 -2 -1\n" : "f -1 -2 -3 -4\n";
            }
    }

    /// Four thick walls round 20 m square, up to a height.
    void add_walls(double top) {
        for (const double side : {-11, 10}) {
            add_box({side, 0, -11}, {side + 1, top, 11});
            add_box({-11, 0, side}, {11, top, side + 1});
        }
    }

    Vec3 spawn() { return read_level(folder_.write("level.obj", obj_), warnings).spawn.position; }

    Warnings warnings;

private:
    testing::TempFolder folder_;
    std::string obj_;
};

TEST_F(ModelLevel, SpawnsInARoomOfInwardFaces) {
    add_box({100, 10, 100}, {120, 14, 130}, Facing::in);
    EXPECT_NEAR(spawn().y, 10, 1e-3);
    EXPECT_THAT(warnings, ::testing::IsEmpty());
}

TEST_F(ModelLevel, SpawnsOnTheGroundFloorOfABuilding) {
    add_walls(9);
    for (const double top : {0, 4, 9})
        add_box({-11, top - 0.5, -11}, {11, top, 11});
    EXPECT_NEAR(spawn().y, 0, 1e-3);
}

TEST_F(ModelLevel, NeverSpawnsInsideASolid) {
    add_box({-11, -5, -11}, {11, 0, 11});
    add_box({-10, -1, -10}, {10, 6, 10});
    EXPECT_NEAR(spawn().y, 6, 1e-3);
}

TEST_F(ModelLevel, SpawnsOnAFloatingIslandAndNotUnderIt) {
    add_box({-11, -1, -11}, {11, 0, 11});
    add_box({-10, 8, -10}, {10, 9, 10});
    EXPECT_NEAR(spawn().y, 9, 1e-3);
}

TEST_F(ModelLevel, SpawnsOnTheMainFloorAndNotOnATowerInItsMiddle) {
    add_box({-20, -1, -20}, {20, 0, 20});
    add_box({-3, 0, -3}, {3, 12, 3});
    const Vec3 feet = spawn();
    EXPECT_NEAR(feet.y, 0, 1e-3);
    EXPECT_GT(std::max(std::abs(feet.x), std::abs(feet.z)), 3.4);
}

TEST_F(ModelLevel, InCentimetresGetsAHint) {
    add_box({0, 0, 0}, {1500, 900, 1200});
    spawn();
    EXPECT_THAT(warnings, ::testing::ElementsAre(::testing::ContainsRegex("900 m high.*0.01 for centimetres")));
}

TEST_F(ModelLevel, ThatIsTinyGetsAHint) {
    add_box({0, 0, 0}, {0.4, 0.09, 0.3});
    spawn();
    EXPECT_THAT(warnings, ::testing::ElementsAre(::testing::ContainsRegex("0.4 m across.*too small")));
}

} // namespace
} // namespace feelbench

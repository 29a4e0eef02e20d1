#include "app/document/kept_level.h"

#include "tests/allocations/allocations.h"

#include <gtest/gtest.h>

namespace feelbench::testing {
namespace {

TEST(KeptLevel, CopiesOnlyTheSolidsThatAnEditChanged) {
    Level level;
    for (int index = 0; index < 1000; ++index)
        level.solids.push_back({.center = {index, 0, 0}});
    KeptLevel last(level, {});
    const auto allocations_to_keep = [&] {
        Level copy = level;
        const long before = allocations();
        last = KeptLevel(std::move(copy), last);
        const long made = allocations() - before;
        EXPECT_EQ(last.level(), level);
        return made;
    };
    const long with_no_change = allocations_to_keep();
    EXPECT_LT(with_no_change, 5);

    level.solids[500].center.y = 1;
    EXPECT_EQ(allocations_to_keep(), with_no_change + 1);
    level.solids.resize(level.solids.size() + 3);
    EXPECT_EQ(allocations_to_keep(), with_no_change + 3);
    std::erase_if(level.solids, [](const Solid& solid) { return static_cast<int>(solid.center.x) % 7 == 1; });
    EXPECT_EQ(allocations_to_keep(), with_no_change);
}

} // namespace
} // namespace feelbench::testing

#include "core/io/round_numbers.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

namespace feelbench::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

TEST(RoundNumbers, AreWhatTheirDecimalsReadAs) {
    std::mt19937 random(1);
    for (int decimals = 0; decimals <= 6; ++decimals) {
        const double value = std::uniform_real_distribution<double>(-5000, 5000)(random);
        EXPECT_EQ(rounded_to(value, decimals), std::stod(fmt::format("{:.{}f}", value, decimals)));
    }
    const Vec2 both = rounded_to(Vec2(0.1 + 0.2, -0.004), 2);
    EXPECT_EQ(fmt::format("{} {}", both.x, both.y), "0.3 0");
}

TEST(RoundNumbers, MarkAnAxisToBothItsEnds) {
    EXPECT_THAT(tick_values({-4, 6}, round_gap(1.3)), ElementsAre(-4, -2, 0, 2, 4, 6));
    EXPECT_THAT(tick_values({1, 99}, round_gap(21)), ElementsAre(50));
    EXPECT_EQ(tick_values({0, 0.7F}, 0.1).size(), 8);
    EXPECT_THAT(tick_values({0, 1}, 1e-9), IsEmpty());
    EXPECT_THAT(tick_values({0, 1}, 0), IsEmpty());
}

} // namespace
} // namespace feelbench::testing

#include "core/kernel/math/portable.h"

#include <gtest/gtest.h>

#include <random>

namespace feelbench {
namespace {

/// In units of the last place of the true value.
double error_of(double value, long double truth) {
    const auto rounded = std::abs(static_cast<double>(truth));
    return static_cast<double>(std::abs(value - truth)) / (std::nextafter(rounded, 1e308) - rounded);
}

TEST(PortableMaths, IsWithinAFewLastPlacesOfTheTruth) {
    std::mt19937 random(1);
    std::uniform_real_distribution<double> unit(-1, 1);
    for (int trial = 0; trial < 20'000; ++trial) {
        const double x = unit(random) * std::pow(10.0, trial % 8 - 2);
        const double y = unit(random) * std::pow(10.0, trial % 5 - 2);
        ASSERT_LT(error_of(portable::sin(x), sinl(x)), 1) << x;
        ASSERT_LT(error_of(portable::cos(x), cosl(x)), 1) << x;
        ASSERT_LT(error_of(portable::atan2(y, x), atan2l(y, x)), 3) << y << ", " << x;
        ASSERT_LT(error_of(portable::exp(y), expl(y)), 2) << y;
        ASSERT_LT(error_of(portable::exp2(y), exp2l(y)), 2) << y;
        ASSERT_LT(error_of(portable::log2(std::abs(x)), log2l(std::abs(x))), 4) << x;
    }
}

TEST(PortableMaths, HandlesTheAxesAndTheExtremes) {
    for (const double y : {0.0, -0.0, 1.0, -1.0})
        for (const double x : {0.0, -0.0, 1.0, -1.0})
            EXPECT_EQ(portable::atan2(y, x), std::atan2(y, x)) << y << ", " << x;
    EXPECT_EQ(portable::exp(-1e300), 0);
    EXPECT_EQ(portable::exp2(-3), 0.125);
    EXPECT_NEAR(std::hypot(portable::sin(1e18), portable::cos(1e18)), 1, 1e-15);
    EXPECT_TRUE(std::isnan(portable::sin(std::numeric_limits<double>::infinity())));
}

} // namespace
} // namespace feelbench

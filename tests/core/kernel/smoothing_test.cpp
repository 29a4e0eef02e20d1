#include "core/kernel/math/random.h"
#include "core/kernel/math/smoothing.h"

#include <gtest/gtest.h>

namespace feelbench {
namespace {

double after(const Smoothing& smoothing, double seconds, double rate) {
    Smoothed<double> current;
    for (long tick = 0; tick < std::lround(seconds * rate); ++tick)
        smooth(current, 1.0, smoothing, 1 / rate);
    return current.value;
}

TEST(Smoothing, EachLawFollowsItsFormula) {
    EXPECT_EQ(after({Law::instant}, 0.1, 10), 1);
    EXPECT_NEAR(after({Law::fraction, 0.3}, 0.1, 60), 1 - std::pow(0.7, 6), 1e-12);
    EXPECT_NEAR(after({Law::rate, 15}, 0.1, 60), 1 - std::pow(0.75, 6), 1e-12);
    EXPECT_NEAR(after({Law::constant, 2}, 0.2, 60), 0.4, 1e-12);
    EXPECT_EQ(after({Law::constant, 2}, 1, 60), 1);
}

TEST(Smoothing, HalfLifeAndSpringIgnoreTheTickRate) {
    for (const double rate : {10, 60, 1000}) {
        EXPECT_NEAR(after({Law::half_life, 0.1}, 0.3, rate), 1 - 1.0 / 8, 1e-12);
        EXPECT_NEAR(after({Law::spring, 0.2}, 0.3, rate), 1 - (1 + 3) * std::exp(-3), 1e-12);
    }
}

TEST(Smoothing, ConvertingKeepsTheTimeToHalfway) {
    for (const Law law : {Law::fraction, Law::rate, Law::constant, Law::spring}) {
        const Smoothing other = converted({Law::half_life, 0.25}, law, 1.0 / 60);
        EXPECT_NEAR(after(other, 0.25, 60), 0.5, 1e-9);
        EXPECT_NEAR(converted(other, Law::half_life, 1.0 / 60).amount, 0.25, 1e-9);
    }
}

TEST(Smoothing, DivergesPastTwiceTheGap) {
    EXPECT_FALSE(diverges({Law::rate, 119}, 1.0 / 60));
    EXPECT_TRUE(diverges({Law::rate, 121}, 1.0 / 60));
}

TEST(Angles, PositiveYawTurnsLeftFromMinusZ) {
    EXPECT_NEAR(heading(0).y, -1, 1e-12);
    EXPECT_NEAR(heading(90).x, -1, 1e-12);
    EXPECT_NEAR(right_of(heading(0)).x, 1, 1e-12);
    EXPECT_NEAR(yaw_of(rotate(heading(20), 50)), 70, 1e-9);
    EXPECT_NEAR(pitch_of(view_direction(33, -40)), -40, 1e-9);
    EXPECT_EQ(wrap_degrees(725), 5);
}

TEST(Noise, IsContinuousAndSpansItsRange) {
    double lowest = 0;
    double highest = 0;
    for (int i = 0; i < 10'000; ++i) {
        const double value = noise(7, i * 0.01);
        // The steepest a smoothstep over a range of 2 can be is 3.
        EXPECT_LE(std::abs(noise(7, (i + 1) * 0.01) - value), 0.03);
        lowest = std::min(lowest, value);
        highest = std::max(highest, value);
    }
    EXPECT_NEAR(lowest, -0.95, 0.05);
    EXPECT_NEAR(highest, 0.95, 0.05);
}

} // namespace
} // namespace feelbench

#include "core/analysis/metrics_sheet.h"

#include "tests/core/analysis/reach_maps.h"
#include "tests/stage/stage.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

using ::testing::HasSubstr;

TEST(MetricsSheet, ItHasTheTextbookSizes) {
    const Preset preset = preset_with("plain");
    const MetricsSheet sheet = measure_sheet(preset);
    ASSERT_EQ(sheet.moves.size(), 1U);
    for (const MetricsSheet::Band& band : sheet.moves[0].bands) {
        const double flown = 5 * (7 + std::sqrt(49 - 40 * band.rise)) / 20;
        EXPECT_GE(band.tight, flown) << band.rise;
        EXPECT_LE(band.tight, flown + 0.8) << band.rise;
        EXPECT_NEAR(band.tight - band.easy, 5 * 7 / 60.0, 0.09) << band.rise;
    }
    EXPECT_EQ(sheet.moves[0].bands.back().rise, 1);
    EXPECT_NEAR(sheet.clearance("step"), 0.3, 0.02);
    EXPECT_NEAR(sheet.clearance("slope"), 45, 0.1);
    EXPECT_NEAR(sheet.clearance("door_width"), 0.72, 0.02);
    EXPECT_NEAR(sheet.clearance("ceiling"), 1.8, 0.02);
    EXPECT_NEAR(sheet.clearance("crouch_ceiling"), 1, 0.02);
    EXPECT_NEAR(sheet.clearance("camera_behind"), 4.2, 0.01);
    EXPECT_THAT(sheet_csv(sheet), HasSubstr(fmt::format("Jump,gap,0,{:.2f},", sheet.moves[0].at(0)->easy)));
}

TEST(MetricsSheet, EveryGapAndLedgeOfItsGymIsReached) {
    for (const char* name : {"plain", "default"}) {
        const Preset preset = preset_with(name);
        const Level gym = gym_for(measure_sheet(preset));
        const ReachMap map = map_of(preset, gym);
        int obstacles = 0;
        for (int solid = 0; solid < std::ssize(gym.solids); ++solid) {
            const std::string& label = gym.solids[solid].label;
            if (label.find(", ") == std::string::npos && !label.ends_with("high"))
                continue;
            ++obstacles;
            const Jump& jump = jump_between(map, 0, solid);
            EXPECT_TRUE(label.find("easy") == std::string::npos ? jump.found() : jump.window >= 8) << name << label;
        }
        EXPECT_GE(obstacles, 3);
    }
}

} // namespace
} // namespace feelbench::testing

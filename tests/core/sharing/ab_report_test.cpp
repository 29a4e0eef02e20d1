#include "core/levels/world.h"
#include "core/sharing/ab_report.h"

#include <gmock/gmock.h>

namespace feelbench {
namespace {

TEST(AbReport, ShowsWhatAChangeDoesAndKeepsThePeakOfALongTake) {
    const Preset a;
    Preset b;
    b.character.jump.speed *= 2;
    const Playthrough take{std::make_shared<const World>(flat_level()),
                           {{{0, {}}, {100, {.jump = true}}, {103, {}}, {200, {}}}}};
    const std::vector<std::string> keys{"vertical_speed", "agent_speed", "vertical_speed", "unknown"};
    const AbReport report = compare_presets(a, b, &take, keys);
    ASSERT_EQ(report.differences.size(), 1U);
    EXPECT_EQ(report.differences[0].key, "jump.speed");
    EXPECT_TRUE(std::ranges::is_partitioned(report.outcomes, &AbReport::Outcome::differs));
    const auto outcome = [&](std::string_view key) {
        return *std::ranges::find(report.outcomes, find_metric(key), &AbReport::Outcome::metric);
    };
    EXPECT_NEAR(outcome("jump_height").values[1] / outcome("jump_height").values[0], 4, 0.01);
    EXPECT_FALSE(outcome("top_speed").differs());

    ASSERT_EQ(report.graphs.size(), 3U);
    for (const auto& [line, preset] : {std::pair{report.graphs[2].lines[0], a}, {report.graphs[2].lines[1], b}}) {
        EXPECT_LT(line.size(), 1100U);
        EXPECT_NEAR(std::ranges::max(line, {}, [](const Vec2& point) { return point.y; }).y,
                    preset.character.jump.speed - preset.character.jump.gravity * preset.dt(), 1e-9);
    }
}

} // namespace
} // namespace feelbench

#include "core/analysis/solve.h"
#include "core/runs/preset_file.h"

#include <gtest/gtest.h>

namespace feelbench {
namespace {

Preset with_every_move() {
    Warnings warnings;
    Preset preset = load_preset("full-platformer", warnings);
    apply_setting(preset, "wall_run.enabled=true");
    return preset;
}

TEST(MoveOutcomes, AgreeWithTheirFormulas) {
    const Preset preset = with_every_move();
    const CharacterParams& p = preset.character;
    const auto measured = [&](std::string_view key) { return measure(preset, metric_named(key)); };
    EXPECT_NEAR(measured("glide_ratio"), p.glide.speed / p.glide.fall_speed, 1e-6);
    EXPECT_NEAR(measured("skid_distance"), square(p.move.run_speed) / (2 * p.skid.braking), 0.02);
    EXPECT_NEAR(measured("swim_speed"), p.swim.speed, 1e-4);
    EXPECT_NEAR(measured("ladder_time"), 5 / p.climb.speed, 0.3);
    EXPECT_NEAR(measured("wall_jump_height"), square(p.wall_jump.up_speed) / (2 * p.jump.gravity), 0.05);
    const GroundSlideParams& slide = p.ground_slide;
    EXPECT_NEAR(measured("slide_distance"),
                (square(p.move.run_speed + slide.boost) - square(slide.end_speed)) / (2 * slide.friction), 0.1);
}

TEST(MoveOutcomes, EveryOptionalMoveHasOneThatCanBeSolvedFor) {
    const Preset preset = with_every_move();
    for (const Move* move : moves)
        EXPECT_EQ(std::ranges::count(metrics(), move, &Metric::move) > 0, move->enabled != nullptr) << move->name;
    for (const Metric& metric : metrics()) {
        if (!metric.move)
            continue;
        const MetricGoal goal{&metric, 1.25 * measure(preset, metric)};
        const Solved solved = solve_choosing_keys(preset, {&goal, 1});
        EXPECT_TRUE(solved.missed.empty()) << metric.key << ": " << solved.reached[0] << ", not " << goal.min;
        EXPECT_THROW(solve_choosing_keys(Preset(), {&goal, 1}), Error);
    }
}

} // namespace
} // namespace feelbench

#include "tests/app/window/harness.h"

#include "app/viewport/scene/hud.h"
#include "app/widgets/plot/plot_scene.h"

#include <QApplication>

namespace feelbench::testing {
namespace {

TEST(Labels, StayInsideTheViewAndOutOfItsInsets) {
    const Lens lens{.size = {800, 600}};
    const double edge = lens.half_extent(10).x;
    ViewSketch sketch;
    sketch.label({{-0.99 * edge, 0, -10}, "At the left edge"});
    sketch.label({{0.99 * edge, 0, -10}, "At the right edge"});
    std::vector<PlacedChip> chips = lay_out_chips({}, sketch, lens);
    ASSERT_EQ(chips.size(), 2U);
    for (const PlacedChip& chip : chips)
        EXPECT_TRUE(QRectF(0, 0, 800, 600).contains(chip.area));

    caption_pictures({.pictures = {{lens}, {.lens = {.size = {300, 600}}, .corner = {500, 0}}}}, chips);
    ASSERT_EQ(chips.size(), 1U);
    EXPECT_EQ(chips[0].chip.text, "At the left edge");
}

TEST(Labels, OfAGhostTakeNoLinesOfTheirOwnInANarrowGraph) {
    const QFontMetrics font(QApplication::font());
    const int width = font.horizontalAdvance("Camera distance -00.00 m") + 40;
    PlotScene alone;
    PlotScene with_ghost;
    for (const Qt::GlobalColor color : {Qt::red, Qt::blue}) {
        alone.curves.push_back({.name = "Camera distance", .color = color, .unit = "m"});
        with_ghost.curves.push_back(alone.curves.back());
        with_ghost.curves.push_back({.name = "B", .color = color, .stroke = Stroke::dashed});
    }
    EXPECT_EQ(with_ghost.legend_height(font, width), alone.legend_height(font, width));
}

} // namespace
} // namespace feelbench::testing

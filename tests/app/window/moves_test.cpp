#include "tests/app/window/harness.h"

#include "app/panes/inspector/curve_editor.h"
#include "app/panes/timeline/button_lanes.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

QPointF share_in(const QWidget& widget, QPointF point) {
    return {point.x() / widget.width(), point.y() / widget.height()};
}

TEST_F(WindowTest, TheUsualSlidersEditAPickedModifierAndShowTheLiveValue) {
    click(*find("modifiers").findChild<QToolButton*>("add"));
    drag(slider("move.walk_speed"), {0.3, 0.5}, {0.1, 0.5});
    const double slowed = std::get<double>(get_value(document().preset(), "modifiers.0.set.move.walk_speed"));
    EXPECT_LT(slowed, 5);
    EXPECT_EQ(document().preset().character.move.walk_speed, 5);

    playback().set_take({{{0, {.move = {0, 1}, .aim = true}}, {1, {}}}});
    playback().seek(1);
    playback().settle();
    EXPECT_EQ(playback().state().player.speed(), slowed);
    click(*editor("move.walk_speed").findChild<QToolButton*>("reset"));
    EXPECT_TRUE(document().preset().modifiers.at(0).overrides.empty());
    press("ctrl+z");
    auto* picker = find("modifiers").findChild<QComboBox*>();
    picker->setFocus();
    press("Up");
    const auto shows_it = [&](const QLabel* label) { return label->text() == "→" + QString::number(slowed, 'g', 3); };
    EXPECT_TRUE(
        wait_until([&] { return std::ranges::any_of(editor("move.walk_speed").findChildren<QLabel*>(), shows_it); }));
}

TEST_F(WindowTest, DraggingACurvesPointIsOneUndoStep) {
    editor("stick.response.at_50");
    auto& curve = find<CurveEditor>("stick.response");
    for (QWidget* outer = &curve; outer; outer = outer->parentWidget())
        if (auto* scroll = qobject_cast<QScrollArea*>(outer))
            scroll->ensureWidgetVisible(&curve);
    spin(100);
    drag(curve, share_in(curve, curve.place_of(2)), share_in(curve, {curve.place_of(2).x(), curve.place_of(1).y()}));
    EXPECT_NEAR(document().preset().character.stick.response.at(0.5), 0.25, 0.03);
    press("ctrl+z");
    EXPECT_EQ(document().preset().character.stick.response, Curve::rising());
}

TEST_F(WindowTest, APressThatDidNothingSaysWhyAndActsOnceItIsDragged) {
    // The first jump lands after 0.7 s, so the second press is three ticks too early.
    const Tape take{{{0, {.jump = true}}, {0.1, {}}, {0.65, {.jump = true}}, {0.85, {}}, {2, {}}}};
    playback().set_take(take);
    playback().settle();
    const auto second_note = [&] { return playback().history().presses_of(0).note_on(1); };
    EXPECT_THAT(note_text(second_note()), ::testing::HasSubstr("ms too early"));
    auto& lanes = find<ButtonLanes>();
    const QPointF press = lanes.box_of(0, 1).center();
    drag(lanes, share_in(lanes, press), share_in(lanes, press + QPointF(26, 0)));
    playback().settle();
    EXPECT_NEAR(playback().history().presses_of(0).presses().at(1).start, 0.65 + 6.0 / 60, 1e-6);
    EXPECT_EQ(second_note().verdict, Verdict::none);
    playback().restore_earlier_take();
    EXPECT_EQ(playback().take(), take);
}

} // namespace
} // namespace feelbench::testing

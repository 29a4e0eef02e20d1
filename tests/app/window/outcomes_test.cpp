#include "tests/app/window/harness.h"

#include "app/document/qt_text.h"
#include "app/panes/outcomes/audit_dialog.h"
#include "app/panes/outcomes/fit_dialog.h"
#include "app/panes/outcomes/metric_row.h"
#include "app/panes/outcomes/outcomes_pane.h"
#include "app/panes/outcomes/sweep_pane.h"
#include "app/widgets/plot/plot.h"
#include "core/runs/run.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

using ::testing::HasSubstr;

class Outcomes : public WindowTest {
protected:
    MetricRow& row(const char* metric) {
        auto& found = find<MetricRow>(metric);
        find<OutcomesPane>().findChild<QScrollArea*>()->ensureWidgetVisible(&found);
        return found;
    }

    bool comes_to_show(const char* metric, double value) {
        return wait_until([&] { return row(metric).findChild<QLineEdit*>()->text() == metric_number(value); });
    }

    void ask_for(const char* metric, const QString& text) {
        auto* field = row(metric).findChild<QLineEdit*>();
        click(*field);
        ASSERT_TRUE(wait_until([&] { return field->hasFocus() && field->hasSelectedText(); }));
        type(text);
        press("Return");
        ASSERT_TRUE(wait_until([&] { return !field->isModified(); }));
        find<OutcomesPane>().settle();
    }

    template <class Dialog>
    Dialog& open_tool(const QString& name) {
        for (QAction* action : window().menu(Menu::tools)->actions())
            if (action->text().remove('&').startsWith(name))
                action->trigger();
        find<Dialog>().settle();
        return find<Dialog>();
    }

    static double peak_of(const Plot& plot) {
        double peak = 0;
        for (const PlotCurve& curve : plot.curves())
            for (const QPointF& point : curve.points)
                peak = std::max(peak, curve.stroke == Stroke::solid ? point.y() : 0);
        return peak;
    }

    std::string message() { return find<OutcomesPane>().findChild<QLabel*>("message")->text().toStdString(); }
    const JumpParams& jump() { return document().preset().character.jump; }
    double measured(const char* metric) { return measure(document().preset(), metric_named(metric)); }
};

TEST_F(Outcomes, ATwoMetreJumpThatClearsFiveAndStopsInHalfOfOne) {
    ASSERT_TRUE(comes_to_show("air_time", 2 * jump().speed / jump().gravity));
    ask_for("stop_distance", "0,5");
    ask_for("jump_distance", "5 m");
    ask_for("jump_height", "2");
    EXPECT_NEAR(square(jump().speed) / (2 * jump().gravity), 2, 0.005);
    EXPECT_NEAR(document().preset().character.move.walk_speed * 2 * jump().speed / jump().gravity, 5, 0.01);
    EXPECT_NEAR(measured("stop_distance"), 0.5, 0.002);
    EXPECT_THAT(message(), HasSubstr("Jump speed"));

    EXPECT_EQ(document().undo_stack().count(), 3);
    press("ctrl+z");
    ASSERT_TRUE(wait_until([&] { return jump().speed == document().saved_preset().character.jump.speed; }));
    EXPECT_TRUE(comes_to_show("jump_height", measured("jump_height")));
}

TEST_F(Outcomes, AGoalThatCannotBeMetChangesNothingAndSaysWhy) {
    ASSERT_TRUE(comes_to_show("top_speed", 5));
    for (const char* metric : {"top_speed", "stop_distance", "air_time"})
        click(*row(metric).findChild<QToolButton*>("hold"));
    const Preset before = document().preset();
    ASSERT_EQ(before.goals.size(), 3U);
    ask_for("jump_distance", "9");
    EXPECT_THAT(message(), HasSubstr("with the goals for move speed, air time."));
    ask_for("jump_height", "tall");
    EXPECT_THAT(message(), HasSubstr("Jump height: expected a number"));
    ask_for("stop_distance", "1,200");
    EXPECT_THAT(message(), HasSubstr("\"1,200\""));
    EXPECT_EQ(document().preset(), before);
}

TEST_F(Outcomes, AGoalOutlastsSlidersAndLevelsAndShowsWhenItIsBroken) {
    ASSERT_TRUE(comes_to_show("top_speed", 5));
    ask_for("jump_height", "2..2.2");
    const auto goal = [&] { return row("jump_height").findChild<QLabel*>("goal")->text().toStdString(); };
    EXPECT_EQ(goal(), "✓ 2–2.2");
    document().set_value("jump.gravity", 40.0);
    document().open_level("gym");
    bench().settle();
    EXPECT_EQ(goal(), "✗ 2–2.2");

    QMenu& keep = *find<QToolButton>("keep").menu();
    emit keep.aboutToShow();
    keep.findChild<QAction*>("jump.speed")->trigger();
    const double speed = jump().speed;
    bench().settle();
    click(find<QPushButton>("mend"));
    bench().settle();
    EXPECT_EQ(goal(), "✓ 2–2.2");
    EXPECT_EQ(jump().speed, speed);
}

TEST_F(Outcomes, TheSweepPlotsAMetricAndSetsItsParameter) {
    click(*row("jump_height").findChild<QToolButton*>("sweep"));
    const Plot& plot = *find<SweepPane>().findChild<Plot*>();
    ASSERT_TRUE(wait_until([&] { return plot.isVisible() && !plot.curves().empty(); }));
    for (const QPointF& point : plot.curves().front().points)
        EXPECT_NEAR(point.y(), square(point.x()) / (2 * jump().gravity), 0.005);
    spin(100);
    click(plot, {plot.pixel_of(15) / plot.width(), 0.5});
    EXPECT_TRUE(wait_until([&] { return std::abs(jump().speed - 15) < 0.3; })) << jump().speed;
}

TEST_F(Outcomes, FitRecoversAGamesJumpAndAppliesItAsOneStep) {
    Preset game = document().preset();
    game.character.jump = {.speed = 11, .gravity = 33};
    const Tape tape{{{0, {.move = {0, 1}, .jump = true}}, {1.5, {}}}};
    std::string csv(trace_header);
    run_tape(game, *document().world(), tape, [&](const State& state) { append_trace_row(csv, state); });

    auto& dialog = open_tool<FitDialog>("Fit");
    dialog.load_trace(folder.write("broken.csv", "time,x\n0,far\n"));
    dialog.settle();
    EXPECT_THAT(dialog.findChild<QLabel*>("details")->text().toStdString(), HasSubstr("broken.csv, line 2"));
    dialog.load_tape(folder.write("input.csv", tape_text(tape)));
    dialog.load_trace(folder.write("game.csv", csv));
    dialog.settle();
    const Plot& error = *dialog.findChild<Plot*>("error");
    EXPECT_GT(peak_of(error), 0.5);
    ASSERT_EQ(playback().overlays().size(), 1U);

    dialog.findChild<QPushButton*>("fit")->click();
    dialog.settle();
    EXPECT_LT(peak_of(error), 0.001);
    EXPECT_FALSE(document().preset_modified());
    dialog.findChild<QPushButton*>("apply")->click();
    EXPECT_NEAR(jump().gravity, 33, 0.01);
    EXPECT_EQ(document().undo_stack().count(), 1);
}

TEST_F(Outcomes, TheAuditOverlaysFourRatesAndConvertsInOneClick) {
    document().open_preset("tutorial-webgl");
    bench().settle();
    auto& dialog = open_tool<AuditDialog>("Frame-Rate");
    EXPECT_EQ(dialog.findChild<Plot*>("channel")->curves().size(), audit_rates.size());
    EXPECT_FALSE(dialog.findChild<QTreeWidget*>()->findItems("Tail", Qt::MatchContains).empty());
    const double spread = peak_of(*dialog.findChild<Plot*>("spread"));
    dialog.findChild<QPushButton*>("convert")->click();
    dialog.settle();
    EXPECT_LT(peak_of(*dialog.findChild<Plot*>("spread")), spread / 10);
    EXPECT_THAT(dialog.findChild<QLabel*>("verdict")->text().toStdString(), HasSubstr("alike"));

    playback().load_take("circle");
    dialog.findChild<QComboBox*>("moves")->setCurrentIndex(1);
    dialog.settle();
    EXPECT_EQ(playback().overlays().size(), audit_rates.size());
    dialog.close();
    EXPECT_TRUE(playback().overlays().empty());
}

TEST_F(Outcomes, PinSwapBlendAndCopy) {
    const auto gravities = [&] { return std::pair(jump().gravity, document().pinned()->character.jump.gravity); };
    press("ctrl+b");
    ASSERT_TRUE(wait_until([&] { return document().pinned().has_value(); }));
    document().set_value("jump.gravity", 40.0);
    EXPECT_TRUE(wait_until([&] { return row("air_time").findChild<QLabel*>("pinned")->text() == "B 0.70"; }));
    press("F3");
    ASSERT_TRUE(wait_until([&] { return gravities() == std::pair(20.0, 40.0); }));

    const auto* pane = window().findChild<QSlider*>("blend")->parentWidget();
    auto* blend = pane->findChild<QSlider*>();
    blend->setValue(50);
    blend->setValue(25);
    EXPECT_EQ(gravities(), std::pair(25.0, 40.0));
    document().undo_stack().undo();
    EXPECT_EQ(gravities(), std::pair(20.0, 40.0));
    EXPECT_EQ(blend->value(), 0);

    pane->findChild<QWidget*>("jump.gravity")->findChild<QToolButton*>("to_a")->click();
    EXPECT_EQ(gravities(), std::pair(40.0, 40.0));
    document().undo_stack().undo();
    pane->findChild<QWidget*>("jump.gravity")->findChild<QToolButton*>("to_b")->click();
    EXPECT_EQ(gravities(), std::pair(20.0, 20.0));
}

} // namespace
} // namespace feelbench::testing

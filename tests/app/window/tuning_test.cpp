#include "tests/app/window/harness.h"

#include "app/document/qt_text.h"
#include "app/viewport/viewport.h"
#include "app/widgets/plot/plot.h"
#include "core/io/csv.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

class Tuning : public WindowTest {
protected:
    /// The highest point of the curve of that name, from `since` on; -1 if it has none there.
    double graph_peak(const QString& name, double since = 0) {
        double peak = -1;
        for (const Plot* plot : window().findChildren<Plot*>())
            for (const PlotCurve& curve : plot->curves())
                for (const QPointF& point : curve.points)
                    if (curve.name == name && point.x() >= since)
                        peak = std::max(peak, point.y());
        return peak;
    }

    double trail_height() {
        return std::ranges::max(playback().history().samples(), {}, [](const auto& s) { return s.player.y; }).player.y;
    }

    void take_the_controls() {
        click(find<Viewport>());
        ASSERT_TRUE(wait_until([&] { return find<Viewport>().captured() && playback().recording(); }));
    }

    void let_go() {
        press("Escape");
        ASSERT_TRUE(wait_until([&] { return !find<Viewport>().captured(); }));
    }

    /// Holds W until the speed graph shows the preset's walking speed.
    void walk() {
        take_the_controls();
        const double since = playback().time();
        const double speed = document().preset().character.move.walk_speed;
        xdotool({"keydown", "w"});
        EXPECT_TRUE(wait_until([&] { return std::abs(graph_peak("Speed", since) - speed) < 1e-3; }))
            << "the graph peaks at " << graph_peak("Speed", since) << ", not " << speed;
        xdotool({"keyup", "w"});
        EXPECT_TRUE(wait_until([&] { return playback().state().player.speed() == 0; }));
        let_go();
    }

    double speed_on_command_line(const Path& preset) {
        const Path tape = folder.write("forward.csv", "time,move_y\n0,1\n1,1\n");
        const auto [status, trace] = run_program("feelbench-cli", {"run", qt_path(preset), "--tape", qt_path(tape)});
        EXPECT_EQ(status, 0) << trace;
        CsvReader csv(trace, "trace", "time");
        double speed = 0;
        while (csv.next_row())
            speed = csv.number(*csv.column("speed"));
        return speed;
    }
};

TEST_F(Tuning, PlayDragTheSpeedUndoExportAndRunTheExport) {
    const double& speed = document().preset().character.move.walk_speed;
    const double original = speed;
    walk();

    drag(slider("move.walk_speed"), {0.5, 0.5}, {0.7, 0.5});
    const double tuned = speed;
    ASSERT_GT(tuned, original + 1);
    walk();

    drag(slider("move.walk_speed"), {0.8, 0.5}, {0.95, 0.5});
    ASSERT_GT(speed, tuned + 1);
    EXPECT_EQ(document().undo_stack().count(), 2);
    press("ctrl+z");
    ASSERT_TRUE(wait_until([&] { return speed == tuned; }));

    find<QAction>("export").trigger();
    find<QComboBox>("export_target").setCurrentText("JSON");
    find<QLineEdit>("export_folder").setText(qt_path(folder / "exported"));
    find<QPushButton>("export_start").click();
    ASSERT_TRUE(wait_until([&] { return std::filesystem::exists(folder / "exported/preset.json"); }));
    EXPECT_NEAR(speed_on_command_line(folder / "exported/preset.json"), tuned, 1e-9);
    EXPECT_TRUE(document().preset_modified()) << "exporting is not saving";
}

TEST_F(Tuning, ARecordedJumpFollowsTheGravitySliderWithNoNewInput) {
    const JumpParams& jump = document().preset().character.jump;
    const auto apex = [&] { return jump.speed * jump.speed / (2 * jump.gravity); };
    const auto landing_speed = [&] { return playback().state().player.landing_speed; };
    take_the_controls();
    press("space");
    ASSERT_TRUE(wait_until([&] { return landing_speed() > 0; }));
    let_go();
    playback().pause();
    const Tape take = playback().take();
    const double first_apex = apex();
    EXPECT_NEAR(trail_height(), first_apex, 0.03);
    ASSERT_TRUE(wait_until([&] { return graph_peak("Vertical speed") > 0; }));
    const double first_rise = graph_peak("Vertical speed");

    drag(slider("jump.gravity"), {0.6, 0.5}, {0.9, 0.5});
    bench().settle();
    ASSERT_LT(apex(), first_apex * 0.7);
    EXPECT_NEAR(trail_height(), apex(), 0.03);
    // The first tick in the air has already lost a tick's worth of gravity.
    const double rise = jump.speed - jump.gravity * document().preset().dt();
    EXPECT_LT(rise, first_rise - 0.1);
    EXPECT_TRUE(wait_until([&] { return std::abs(graph_peak("Vertical speed") - rise) < 1e-3; }));
    EXPECT_EQ(playback().take(), take);
    EXPECT_TRUE(playback().paused());
}

TEST_F(Tuning, AGhostOfTheSamePresetReadsTheSameBetweenTicks) {
    playback().load_take("jump");
    document().set_pinned(document().preset());
    bench().settle();
    int compared = 0;
    for (Plot* plot : window().findChildren<Plot*>()) {
        for (int moment = 1; moment < 20; ++moment) {
            plot->set_hover(moment * 0.077);
            const QStringList lines = plot->readout();
            for (qsizetype line = 1; line < lines.size(); ++line) {
                if (!lines[line].startsWith("B "))
                    continue;
                EXPECT_THAT(lines[line - 1].toStdString(), ::testing::HasSubstr(lines[line].mid(1).toStdString()));
                ++compared;
            }
        }
    }
    EXPECT_GT(compared, 20);
}

TEST_F(Tuning, ATypedValueIsTakenIfUnusualAndRefusedIfMeaningless) {
    const auto enter = [&](const char* key, const QString& text) {
        auto* field = editor(key).findChild<QLineEdit*>();
        click(*field);
        ASSERT_TRUE(wait_until([&] { return field->hasFocus(); }));
        press("ctrl+a");
        type(text);
        press("Return");
    };
    enter("jump.speed", "250,5");
    EXPECT_TRUE(wait_until([&] { return document().preset().character.jump.speed == 250.5; }));
    press("ctrl+z");
    EXPECT_TRUE(wait_until([&] { return !document().preset_modified(); }));

    enter("body.radius", "-1");
    EXPECT_TRUE(wait_until([&] { return find<QLabel>("status").text().startsWith("body.radius: "); }));
    EXPECT_FALSE(document().preset_modified());
}

TEST_F(Tuning, TheWheelScrollsTheInspectorAndChangesNothing) {
    QSlider& speed = slider("move.walk_speed");
    speed.setFocus();
    const QScrollBar& bar = *find("parameters").findChild<QScrollArea*>()->verticalScrollBar();
    const int before = bar.value();
    point_at(speed);
    xdotool({"click", "--repeat", "6", "--delay", "10", "5"});
    EXPECT_TRUE(wait_until([&] { return bar.value() > before; }));
    EXPECT_FALSE(document().preset_modified());
}

TEST_F(Tuning, SearchLooksInEveryTabAndRowsThatDoNotApplyAreHidden) {
    const auto shown = [&](const char* key) {
        const QWidget* row = find("parameters").findChild<QWidget*>(key);
        return row && row->isVisible();
    };
    EXPECT_FALSE(shown("dash.cooldown"));
    document().set_value("dash.mode", std::string("burst"));
    EXPECT_TRUE(shown("dash.cooldown"));

    EXPECT_FALSE(shown("camera.shoulder"));
    find<QLineEdit>("parameter_search").setText("SHOULDER");
    EXPECT_TRUE(shown("camera.shoulder"));
    EXPECT_FALSE(shown("dash.cooldown"));

    document().set_value("camera.shoulder", 0.75);
    auto* reset = find("parameters").findChild<QWidget*>("camera.shoulder")->findChild<QToolButton*>("reset");
    ASSERT_TRUE(reset->isVisible());
    reset->click();
    EXPECT_EQ(get_value(document().preset(), "camera.shoulder"), document().saved_value("camera.shoulder"));
    EXPECT_FALSE(reset->isVisible());
}

TEST_F(Tuning, TheAddButtonOffersStartingPoints) {
    for (QAction* action : find("groups").findChild<QToolButton*>("add")->menu()->actions())
        action->trigger();
    const std::vector<AgentGroup>& groups = document().preset().agents;
    ASSERT_EQ(groups.size(), 5);
    EXPECT_TRUE(groups[0].has(BehaviourKind::formation) && groups[0].navigate);
    EXPECT_TRUE(groups[1].has(BehaviourKind::pursue) && groups[1].navigate);
    EXPECT_TRUE(groups[2].has(BehaviourKind::follow_path) && groups[2].sight_range > 0);
    EXPECT_TRUE(groups[3].has(BehaviourKind::alignment));
    document().undo_stack().setIndex(0);
}

TEST_F(Tuning, GroupsAndBehavioursAreAddedCopiedMovedAndRemovedWithUndo) {
    const std::vector<AgentGroup>& groups = document().preset().agents;
    const auto press_tool = [&](const char* name) { find("groups").findChild<QToolButton*>(name)->click(); };
    find<QTabBar>("parameter_tabs").setCurrentIndex(2);
    find("groups").findChild<QToolButton*>("add")->menu()->actions().back()->trigger();
    find<QPushButton>("add_behaviour").menu()->actions().at(static_cast<int>(BehaviourKind::wander))->trigger();
    QWidget* wander = editor("agents.0.behaviours.1.wander_rate").parentWidget()->parentWidget();
    wander->findChild<QToolButton*>("up")->click();
    EXPECT_EQ(groups.at(0).behaviours.at(0).kind, BehaviourKind::wander);

    press_tool("duplicate");
    ASSERT_EQ(groups.size(), 2);
    EXPECT_EQ(groups[0].behaviours, groups[1].behaviours);
    const std::string copy = groups[1].name;
    EXPECT_NE(groups[0].name, copy);
    press_tool("up");
    EXPECT_EQ(groups[0].name, copy);
    press_tool("remove");
    ASSERT_EQ(groups.size(), 1);
    EXPECT_NE(groups[0].name, copy);

    EXPECT_EQ(document().undo_stack().count(), 6);
    document().undo_stack().setIndex(0);
    EXPECT_FALSE(document().preset_modified());
}

} // namespace
} // namespace feelbench::testing

#include "app/panes/graphs/graphs_pane.h"
#include "app/shell/banner.h"
#include "app/viewport/viewport.h"
#include "app/widgets/theme.h"
#include "tests/app/window/harness.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

class Workspaces : public WindowTest {
protected:
    DockLayout& layout() { return window().dock_layout(); }
    QDockWidget& dock(const QString& id) { return find<QDockWidget>(id); }

    bool comes_to(Workspace workspace) {
        return wait_until([&] { return layout().workspace() == workspace; });
    }

    QStringList open_panes() {
        QStringList open;
        for (const QDockWidget* each : window().findChildren<QDockWidget*>())
            if (!each->isHidden())
                open << each->objectName();
        return open;
    }

    void resize_window(QSize size) {
        window().showNormal();
        ASSERT_TRUE(wait_until([&] {
            window().resize(size);
            spin(100);
            return window().size() == size;
        }));
    }

    bool nothing_is_cut_off() {
        return std::ranges::none_of(window().findChildren<QScrollArea*>(), [](const QScrollArea* area) {
            return area->isVisible() && area->widget()->width() > area->viewport()->width();
        });
    }

    double views_share() {
        spin(50);
        const QSize view = find<Viewport>().size();
        return 1.0 * view.width() * view.height() / (window().width() * window().height());
    }
};

TEST_F(Workspaces, TheViewHasHalfOfALargeWindowAndTwoFifthsOfASmallOne) {
    const double at_the_start = views_share();
    layout().reset();
    EXPECT_NEAR(views_share(), at_the_start, 0.01);
    for (const auto& [size, share] : {std::pair(QSize(1600, 900), 0.5), std::pair(QSize(1366, 768), 0.4)}) {
        resize_window(size);
        for (const Workspace workspace : all_workspaces) {
            SCOPED_TRACE(row_of(workspace).id.toStdString() + " at " + std::to_string(size.width()));
            layout().switch_to(workspace);
            layout().reset();
            EXPECT_GE(views_share(), share);
            EXPECT_THAT(open_panes(), ::testing::UnorderedElementsAreArray(row_of(workspace).panes));
            EXPECT_EQ(window().size(), size);
            EXPECT_TRUE(wait_until([&] { return nothing_is_cut_off(); }));
        }
        window().hooks().open_lesson("jump");
        find<QAction>("lesson_next").trigger();
        layout().set_open(&dock("graphs"), true);
        EXPECT_GE(views_share(), share) << "in a lesson with graphs";
        find<QAction>("lesson_leave").trigger();
    }
}

TEST_F(Workspaces, OutcomesAndWholeDifferencesAreSeenTogether) {
    dock("compare").close();
    press("ctrl+b");
    ASSERT_TRUE(wait_until([&] { return document().pinned().has_value(); }));
    document().set_value("jump.gravity", 32.5);
    bench().settle();
    spin(100);
    EXPECT_FALSE(find("jump_height").visibleRegion().isEmpty());
    const QList<QLabel*> parts = dock("compare").findChild<QWidget*>("jump.gravity")->findChildren<QLabel*>();
    ASSERT_EQ(parts.size(), 3);
    for (const QLabel* part : parts)
        EXPECT_GE(part->visibleRegion().boundingRect().width(), part->fontMetrics().horizontalAdvance(part->text()))
            << part->text().toStdString();
}

TEST_F(Workspaces, EachFitsASmallScreenEvenInLargeType) {
    for (const bool presenting : {false, true}) {
        theme().set_presenting(presenting);
        for (const Workspace workspace : all_workspaces) {
            layout().switch_to(workspace);
            spin(100);
            EXPECT_TRUE(wait_until([&] { return nothing_is_cut_off(); })) << row_of(workspace).id.toStdString();
            EXPECT_LE(window().minimumSizeHint().width(), 1366);
            EXPECT_LE(window().minimumSizeHint().height(), 700);
        }
    }
}

TEST_F(Workspaces, WhatANarrowToolBarHidesOpensOverTheView) {
    QToolBar& bar = *window().tool_bar();
    resize_window({std::max(window().minimumSizeHint().width(), 800), 700});
    const int one_row = bar.height();
    click(*bar.findChild<QToolButton*>("qt_toolbar_ext_button"));
    const auto is_seen_over_the_view = [&] {
        const QPoint place(find<Viewport>().mapTo(&window(), QPoint(40, 0)).x(), bar.geometry().bottom() - 2);
        const QColor on_screen = window().screen()->grabWindow(window().winId()).toImage().pixelColor(place);
        return on_screen == bar.grab().toImage().pixelColor(place - bar.pos());
    };
    EXPECT_TRUE(wait_until([&] { return bar.height() > 1.7 * one_row && is_seen_over_the_view(); }));
}

TEST_F(Workspaces, TabsAndKeysSwitchAndEachKeepsItsOwnArrangement) {
    const auto area = [&] { return window().dockWidgetArea(&dock("outcomes")); };
    window().addDockWidget(Qt::LeftDockWidgetArea, &dock("outcomes"));
    press("alt+3");
    ASSERT_TRUE(comes_to(Workspace::agents));
    EXPECT_EQ(area(), Qt::RightDockWidgetArea);
    dock("graphs").close();
    layout().save();

    click(find("workspaces"), {0.1, 0.5});
    ASSERT_TRUE(comes_to(Workspace::tune));
    EXPECT_EQ(area(), Qt::LeftDockWidgetArea);
    EXPECT_TRUE(dock("graphs").isVisible());
    find<QAction>("reset_layout").trigger();
    EXPECT_EQ(area(), Qt::RightDockWidgetArea);

    layout().restore();
    EXPECT_EQ(find<QTabBar>("workspaces").currentIndex(), static_cast<int>(Workspace::agents));
    EXPECT_FALSE(dock("graphs").isVisible());
    layout().switch_to(Workspace::tune);
    EXPECT_EQ(area(), Qt::LeftDockWidgetArea);
}

TEST_F(Workspaces, WhatIsOpenedLeadsToItsWorkspace) {
    document().open_preset("guard");
    EXPECT_EQ(layout().workspace(), Workspace::agents);
    EXPECT_TRUE(find("groups").isVisible());
    EXPECT_THAT(
        find<GraphsPane>().channels(),
        ::testing::Each(::testing::Contains(::testing::AnyOf(QString("agent_speed"), QString("agent_distance")))));
    layout().switch_to(Workspace::tune);
    EXPECT_EQ(document().selected_agent(), -1);
    for (const char* with_scenery : {"default", "action-hero"}) {
        layout().switch_to(Workspace::agents);
        document().open_preset(with_scenery);
        EXPECT_EQ(layout().workspace(), Workspace::tune) << with_scenery;
        EXPECT_FALSE(find("groups").isVisible());
    }

    press("F4");
    ASSERT_TRUE(comes_to(Workspace::level));
    press("alt+1");
    ASSERT_TRUE(comes_to(Workspace::tune));
    EXPECT_FALSE(find<QAction>("edit_level").isChecked());

    window().hooks().open_lesson("jump");
    EXPECT_EQ(layout().workspace(), Workspace::learn);
    layout().switch_to(Workspace::agents);
    answer_banner("Back to the Lesson");
    EXPECT_EQ(layout().workspace(), Workspace::learn);
    find<QAction>("lesson_leave").trigger();
    EXPECT_EQ(layout().workspace(), Workspace::tune);
}

TEST_F(Workspaces, EveryPaneOpensFromTheMenuInAnyWorkspace) {
    layout().switch_to(Workspace::learn);
    emit window().panes_menu()->aboutToShow();
    for (QAction* pane : window().panes_menu()->actions())
        if (!pane->isChecked())
            pane->trigger();
    EXPECT_EQ(open_panes().size(), window().findChildren<QDockWidget*>().size());
    EXPECT_EQ(layout().workspace(), Workspace::learn);
}

TEST_F(Workspaces, SettingsOfRelease1KeepTheWindowsSizeAndAreLeftAsTheyWere) {
    QMainWindow old;
    QByteArray names;
    for (const char* id : {"presets", "parameters", "model", "timeline", "graphs", "lessons", "input", "outcomes",
                           "sweep", "compare", "level"}) {
        auto* each = new QDockWidget;
        each->setObjectName(id);
        old.addDockWidget(Qt::LeftDockWidgetArea, each);
        names += id;
    }
    old.setGeometry(40, 40, 1200, 660);
    const QByteArray docks = old.saveState(qChecksum(names));
    QSettings().setValue("window/geometry", old.saveGeometry());
    QSettings().setValue("window/docks", docks);

    resize_window({1300, 700});
    layout().restore();
    EXPECT_TRUE(wait_until([&] { return window().size() == old.size(); }));
    EXPECT_THAT(open_panes(), ::testing::UnorderedElementsAreArray(row_of(Workspace::tune).panes));
    EXPECT_EQ(window().dockWidgetArea(&dock("parameters")), Qt::RightDockWidgetArea);
    layout().save();
    EXPECT_EQ(QSettings().value("window/docks").toByteArray(), docks);
}

TEST_F(Workspaces, ASliderIsLongAndShiftDragsItATenthAsFar) {
    QSlider& gravity = slider("jump.gravity");
    EXPECT_GE(gravity.width(), 220);
    const double& value = document().preset().character.jump.gravity;
    const Range range = document().row("jump.gravity")->slider;
    const double start = value;
    xdotool({"keydown", "Shift_L"});
    drag(gravity, {0.5, 0.5}, {0.9, 0.5});
    xdotool({"keyup", "Shift_L"});
    EXPECT_NEAR((value - start) / (range.max - range.min), 0.04, 0.005);
    EXPECT_EQ(document().undo_stack().count(), 1);

    const double before = value;
    press("shift+Up");
    ASSERT_TRUE(wait_until([&] { return value > before; }));
    EXPECT_LE(value - before, (range.max - range.min) / 600 + 1e-9);
}

} // namespace
} // namespace feelbench::testing

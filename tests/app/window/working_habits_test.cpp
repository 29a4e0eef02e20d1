#include "tests/app/window/harness.h"

#include "app/document/qt_text.h"
#include "app/panes/inspector/outline.h"
#include "app/panes/lessons/lesson_pane.h"
#include "app/shell/last_work.h"
#include "app/shell/launch.h"
#include "app/viewport/viewport.h"
#include "app/widgets/rule/rule_editor.h"
#include "core/io/built_ins.h"
#include "core/lessons/lesson_file.h"
#include "core/runs/preset_file.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

class Habits : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        last_work_.emplace(bench());
    }

    /// Ends the test's own run, and starts another.
    std::unique_ptr<Workbench> relaunched() {
        last_work_->remember();
        return run_once([](Workbench&, LastWork& last_work) { last_work.reopen(); });
    }

    static std::unique_ptr<Workbench> run_once(const std::function<void(Workbench&, LastWork&)>& use) {
        auto next = std::make_unique<Workbench>();
        open_launch(*next, {});
        LastWork last_work(*next);
        use(*next, last_work);
        last_work.remember();
        return next;
    }

    std::string status() { return find<QLabel>("status").text().toStdString(); }

    std::vector<std::string> found_by(const char* words) {
        std::vector<std::string> keys;
        for (const RowGroup& group : outline(document(), {.tab = "Character", .words = words}, nullptr))
            keys.insert(keys.end(), group.keys.begin(), group.keys.end());
        return keys;
    }

private:
    std::optional<LastWork> last_work_;
};

TEST_F(Habits, ARelaunchReopensThePresetTheLevelBAndTheUsersOverlays) {
    document().set_value("jump.speed", 9.0);
    document().save_preset(folder / "hero.json");
    document().open_level("gym");
    document().pin_file("ice");
    bench().view_options.set_shown("velocity", true);
    bench().view_options.set_shown("trail", false);
    const Contents work = document().users_work();
    const ViewSettings view = bench().view_options.settings();
    find<LessonPane>().open("jump");

    const auto next = relaunched();
    EXPECT_EQ(next->document.preset_file(), folder / "hero.json");
    EXPECT_EQ(next->document.preset(), work.preset);
    EXPECT_EQ(next->document.level_file(), built_in_levels.file("gym"));
    EXPECT_EQ(next->document.pinned(), work.pinned);
    EXPECT_EQ(next->view_options.settings().shown, view.shown);
    EXPECT_FALSE(next->document.users_work_is_unsaved());
    EXPECT_FALSE(next->document.undo_stack().canUndo());
}

TEST_F(Habits, ARelaunchLeavesOutWhatWasDiscardedOrHasGone) {
    document().save_preset(folder / "hero.json");
    document().save_level(folder / "room.json");
    document().set_value("jump.speed", 9.0);
    document().set_pinned(document().preset());
    std::filesystem::remove(folder / "room.json");

    const auto next = relaunched();
    EXPECT_EQ(next->document.preset_file(), folder / "hero.json");
    EXPECT_EQ(next->document.level_file(), built_in_levels.file("flat"));
    EXPECT_FALSE(next->document.pinned());
    EXPECT_THAT(next->window.findChild<QLabel*>("status")->text().toStdString(), HasSubstr("room.json"));

    std::filesystem::remove(folder / "hero.json");
    EXPECT_EQ(relaunched()->document.preset_file(), built_in_presets.file("default"));
}

TEST_F(Habits, ARelaunchKeepsTheLevelOfAPresetThatHasGone) {
    document().save_preset(folder / "hero.json");
    document().open_level("gym");
    std::filesystem::remove(folder / "hero.json");
    EXPECT_EQ(relaunched()->document.level_file(), built_in_levels.file("gym"));
}

TEST_F(Habits, AStandInLevelIsNotRememberedAndGivesWayOnceTheRealOneIsMended) {
    const Path hero = folder / "hero.json";
    const Path cave = folder.write("cave.json", "{");
    write_preset(hero, {{.level = "cave.json"}, folder.path()});
    document().open_preset(to_text(hero));
    write_preset(hero, {{.level = "gym"}});
    document().reload(Document::Part::preset);
    document().undo_stack().undo();
    ASSERT_TRUE(document().level_is_stand_in());
    EXPECT_EQ(relaunched()->document.preset().level, "gym");

    document().save_preset(hero);
    folder.write("cave.json", read_text(built_in_levels.file("flat"), 1));
    auto& picker = find<QComboBox>("preset_picker");
    emit picker.activated(picker.currentIndex());
    EXPECT_EQ(document().level_file(), cave);
}

TEST_F(Habits, OnlyWhatTheUserOpenedBecomesTheLastWork) {
    const Path hero = folder / "hero.json";
    const auto reopened = [] {
        return run_once([](Workbench&, LastWork& last_work) { last_work.reopen(); })->document.preset_file();
    };
    document().save_preset(hero);
    relaunched();

    run_once([](Workbench& bench, LastWork&) { open_launch(bench, {.lesson = "jump"}); });
    run_once([](Workbench& bench, LastWork&) { EXPECT_THROW(open_launch(bench, {.preset = "typo.json"}), Error); });
    std::filesystem::rename(hero, folder / "away.json");
    EXPECT_EQ(reopened(), built_in_presets.file("default"));
    std::filesystem::rename(folder / "away.json", hero);
    EXPECT_EQ(reopened(), hero);

    run_once([](Workbench& bench, LastWork&) { open_launch(bench, {.preset = "default"}); });
    EXPECT_EQ(reopened(), built_in_presets.file("default"));
}

TEST_F(Habits, AMissingBIsToldOfOnAnImportedLevelAndKeptUntilASave) {
    const Path b = folder / "b.json";
    document().open_level(to_text(folder.write("floor.obj", "v -9 0 -9\nv -9 0 9\nv 9 0 0\nf 1 2 3\n")));
    bench().settle();
    document().save_preset(folder / "hero.json");
    document().pin_file("ice");
    document().save_pinned(b);
    relaunched();
    const auto warns = [](bool saves) {
        const auto next = run_once([&](Workbench& bench, LastWork& last_work) {
            last_work.reopen();
            bench.settle();
            if (!saves)
                return;
            bench.document.set_value("jump.speed", 9.0);
            bench.document.save_preset(bench.document.preset_file());
        });
        return !next->window.findChild<QToolButton*>("warnings")->isHidden();
    };

    std::filesystem::remove(b);
    EXPECT_TRUE(warns(false));
    EXPECT_TRUE(warns(true));
    EXPECT_FALSE(warns(false));
}

TEST_F(Habits, HomeGoesToTheFirstPresetOfTheOpenList) {
    document().save_preset(folder / "hero.json");
    document().open_preset("ice");
    click(find("preset_picker"));
    ASSERT_TRUE(wait_until([&] { return find<QComboBox>("preset_picker").view()->isVisible(); }));
    press("Home");
    press("Return");
    EXPECT_TRUE(wait_until([&] { return document().preset_file() == folder / "hero.json"; }));
}

TEST_F(Habits, TheUsersPresetsAreListedWhileTheirFilesLast) {
    std::filesystem::create_directory(folder / "old");
    for (const char* file : {"hero.json", "old/hero.json", "gone.json"})
        document().save_preset(folder / file);
    std::filesystem::remove(folder / "gone.json");
    document().open_preset("ice");

    auto& picker = find<QComboBox>("preset_picker");
    picker.showPopup();
    picker.hidePopup();
    EXPECT_EQ(picker.itemText(0), "Your presets");
    EXPECT_EQ(picker.findText("gone.json"), -1);
    picker.setCurrentText("hero.json (old)");
    emit picker.activated(picker.currentIndex());
    EXPECT_EQ(document().preset_file(), folder / "old/hero.json");
    EXPECT_EQ(picker.currentText(), "hero.json");
}

TEST_F(Habits, TheArrowKeysStepThroughThePresetsAcrossAChangeOfWorkspace) {
    document().open_preset("like-unreal");
    auto& picker = find<QComboBox>("preset_picker");
    picker.setFocus();
    press("Down");
    ASSERT_EQ(window().dock_layout().workspace(), Workspace::agents);
    press("Up");
    EXPECT_EQ(document().preset_file(), built_in_presets.file("like-unreal"));
}

TEST_F(Habits, ATakeRunsFromTheFirstKeyToEscapeAndThenReplays) {
    click(find<Viewport>());
    ASSERT_TRUE(wait_until([&] { return playback().recording(); }));
    spin(300);
    EXPECT_EQ(playback().duration(), 0);
    press("space");
    ASSERT_TRUE(wait_until([&] { return playback().duration() > 0.2; }));
    press("Escape");
    ASSERT_TRUE(wait_until([&] { return playback().paused(); }));
    const Tape take = playback().take();
    EXPECT_TRUE(take.input_at(0).jump);

    find<QAction>("play").trigger();
    EXPECT_EQ(playback().transport(), Playback::Transport::replaying);
    ASSERT_TRUE(wait_until([&] { return playback().paused(); }));
    EXPECT_EQ(playback().take(), take);
}

TEST_F(Habits, SearchKnowsTheWordsOfOtherEngines) {
    document().set_value("move.model", std::string("acceleration"));
    EXPECT_THAT(found_by("Sprint speed"), Contains("move.run_speed"));
    EXPECT_THAT(found_by("dodge"), Contains("dash.mode"));
    EXPECT_THAT(found_by("deceleration"), Contains("move.braking"));
    EXPECT_THAT(found_by("camera damping"), Contains("camera.lag.law"));
    EXPECT_THAT(found_by("camera damping"), Not(Contains("move.turn_smoothing.law")));
    for (const char* style : {"smoothing", "quake", "unreal"}) {
        document().set_value("move.model", std::string(style));
        EXPECT_THAT(found_by("deceleration"), Contains(::testing::StartsWith("move."))) << style;
    }
}

TEST_F(Habits, AWarningGoesWithTheNextEditAndItsListWithThePreset) {
    document().notify_warning("Too large");
    EXPECT_EQ(status(), "Too large");
    document().set_value("jump.speed", 9.0);
    EXPECT_NE(status(), "Too large");
    EXPECT_EQ(find<QToolButton>("warnings").text(), "1 warning");

    document().open_preset(
        to_text(folder.write("odd.json", R"({"format": "feelbench-preset", "version": 1, "jmup": {}})")));
    EXPECT_THAT(status(), HasSubstr("jmup"));
    EXPECT_EQ(find<QToolButton>("warnings").text(), "1 warning");
    document().open_preset("plain");
    EXPECT_THAT(status(), Not(HasSubstr("jmup")));
    EXPECT_TRUE(find("warnings").isHidden());
}

TEST_F(Habits, HelpGoesWithItsRowItsWorkspaceAndItsPreset) {
    const std::vector<std::function<void()>> endings{[&] { document().set_value("dash.mode", std::string("off")); },
                                                     [&] { window().dock_layout().switch_to(Workspace::level); },
                                                     [&] { document().open_preset("plain"); }};
    for (const auto& end : endings) {
        document().set_value("dash.mode", std::string("burst"));
        document().select_parameter({});
        document().select_parameter("dash.cooldown");
        EXPECT_THAT(status(), HasSubstr("Cooldown: "));
        end();
        EXPECT_THAT(status(), Not(HasSubstr("Cooldown")));
    }
    EXPECT_EQ(document().selected_parameter(), "");
}

TEST_F(Habits, NoLessonPrintsAQtWarningOnOpening) {
    static std::vector<std::string> printed;
    const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType, const QMessageLogContext&, const QString& text) { printed.push_back(text.toStdString()); });
    for (const Path& lesson : built_in_lessons()) {
        find<LessonPane>().open(to_text(lesson));
        spin(20);
        find<LessonPane>().leave();
    }
    qInstallMessageHandler(usual);
    EXPECT_THAT(printed, IsEmpty());
}

TEST_F(Habits, ARuleTypedInALessonIsThereOnComingBackToItsStep) {
    auto& pane = find<LessonPane>();
    const auto rule = [&]() -> RuleEditor& { return *pane.findChild<RuleEditor*>(); };
    pane.open("seek");
    for (const int step : {5, 6}) { // an exercise, and the challenge
        pane.show_step(step);
        const QString given = rule().text();
        for (const QString text : {"position - target", "position - targ"}) {
            rule().set_text(text);
            pane.show_step(0);
            pane.show_step(step);
            EXPECT_EQ(rule().text(), text) << step;
        }
        EXPECT_TRUE(rule().has_mistake());
        pane.start_over();
        pane.show_step(step);
        EXPECT_EQ(rule().text(), given) << step;
    }
}

} // namespace
} // namespace feelbench::testing

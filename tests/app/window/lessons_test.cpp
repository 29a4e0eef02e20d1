#include "tests/app/window/harness.h"

#include "app/document/qt_text.h"
#include "app/panes/lessons/card_button.h"
#include "app/panes/lessons/formula_view.h"
#include "app/panes/lessons/lesson_pane.h"
#include "app/panes/lessons/worksheet.h"
#include "app/widgets/theme.h"
#include "core/lessons/lesson_file.h"
#include "core/runs/preset_file.h"
#include "tests/core/lessons/sample_lesson.h"

#include <QtWidgets>
#include <fmt/format.h>

namespace feelbench::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class LessonWindow : public WindowTest {
protected:
    LessonPane& pane() { return find<LessonPane>(); }

    void open_at(const char* lesson, int step) {
        pane().open(lesson);
        pane().show_step(step);
        bench().settle();
    }

    void activate(const char* button) {
        find<QAbstractButton>(button).click();
        bench().settle();
    }

    std::string text_of(const char* label) { return find<QLabel>(label).text().toStdString(); }

    /// Presses Tab until the focus is in the widget of that name.
    void tab_to(const char* name) {
        const auto arrived = [&] {
            return pane().findChild<QWidget*>(name)->isAncestorOf(QApplication::focusWidget());
        };
        for (int presses = 0; presses < 25 && !arrived(); ++presses)
            press("Tab");
        ASSERT_TRUE(arrived()) << name;
    }

    Path write_lesson(const SampleLesson& sample) {
        for (const auto& [name, text] : sample.files)
            folder.write(name, text);
        return folder.path();
    }
};

TEST_F(LessonWindow, TheUsersWorkComesBackWhole) {
    document().set_value("jump.speed", 11.0);
    playback().load_take("circle");
    const Preset preset = document().preset();
    const Level level = document().level();
    const Tape take = playback().take();
    const ViewSettings view = bench().view_options.settings();

    open_at("jump", 0);
    EXPECT_EQ(bench().view_options.settings().camera, ViewCamera::side);
    EXPECT_FALSE(find<QDockWidget>("parameters").isVisible());
    document().set_value("jump.speed", 4.0);
    open_at("flocking", 0);
    activate("leave_lesson");

    EXPECT_EQ(document().preset(), preset);
    EXPECT_EQ(document().level(), level);
    EXPECT_EQ(playback().take(), take);
    EXPECT_EQ(bench().view_options.settings(), view);
    EXPECT_TRUE(find<QDockWidget>("parameters").isVisible());
    document().undo_stack().undo();
    EXPECT_FALSE(document().preset_modified());
}

TEST_F(LessonWindow, OpeningAPresetEndsTheLesson) {
    open_at("seek", 6);
    bench().files.open_preset("ice");
    EXPECT_EQ(pane().lesson(), nullptr);
    EXPECT_FALSE(document().is_set_aside());
    EXPECT_EQ(document().preset_file().stem(), "ice");
}

TEST_F(LessonWindow, APredictionHoldsBackTheResultAndIsRemembered) {
    open_at("vectors", 2);
    EXPECT_TRUE(playback().paused());
    EXPECT_EQ(playback().duration(), playback().time());
    EXPECT_EQ(pane().findChild<FormulaView*>(), nullptr);
    activate("choice_0");
    EXPECT_EQ(find<CardButton>("choice_0").look(), CardButton::Look::wrong);
    EXPECT_FALSE(playback().paused());
    EXPECT_EQ(text_of("measured_1"), "7.07 m/s");

    pane().leave();
    pane().open("vectors");
    EXPECT_THAT(text_of("lesson_position"), HasSubstr("step 3 of 6"));
    EXPECT_EQ(find<CardButton>("choice_1").look(), CardButton::Look::right);
    EXPECT_GT(playback().duration(), 0);
}

TEST_F(LessonWindow, AFormulaFollowsEachTickAndEachEdit) {
    open_at("smoothing", 0);
    const auto shown = [&] { return find<FormulaView>().accessibleDescription().toStdString(); };
    playback().pause();
    playback().seek(0);
    bench().settle();
    activate("lesson_step-forward");
    EXPECT_EQ(shown(), " = 0.000 + 0.25 × (8.00 − 0.000) = 2.00 m/s; ✓ simulation: 2.00 m/s");
    activate("lesson_step-forward");
    EXPECT_THAT(shown(), HasSubstr("(8.00 − 2.000) = 3.50 m/s; ✓"));
    document().set_value("move.smoothing.amount", 0.5);
    activate("lesson_step-back");
    EXPECT_THAT(shown(), HasSubstr("0.5 × (8.00 − 0.000) = 4.00 m/s; ✓"));
}

TEST_F(LessonWindow, AChallengeCanBeDoneFromTheKeyboardAndHandedIn) {
    press("ctrl+l");
    ASSERT_TRUE(wait_until([&] { return pane().isAncestorOf(QApplication::focusWidget()); }));
    press("Return");
    ASSERT_TRUE(wait_until([&] { return pane().lesson() != nullptr; }));
    xdotool({"key", "alt+Right", "alt+Right", "alt+Right", "alt+Right", "alt+Right"});
    ASSERT_TRUE(wait_until([&] { return pane().findChild<QWidget*>("check") != nullptr; }));
    document().set_value("move.walk_speed", 4.24);
    tab_to("stick.normalize");
    press("space");
    tab_to("check");
    press("space");
    ASSERT_TRUE(wait_until([&] { return text_of("verdict").find("Challenge met") != std::string::npos; }));

    answer_file_dialog(folder / "ann.json");
    tab_to("hand_in");
    press("space");
    ASSERT_TRUE(wait_until([&] { return std::filesystem::exists(folder / "ann.json"); }));
    EXPECT_EQ(run_program("feelbench-cli", {"grade", "vectors", qt_path(folder.path())}).first, 0);
    pane().leave();
    EXPECT_THAT(text_of("course_summary"), HasSubstr(fmt::format("1 of {}", built_in_lessons().size())));
}

TEST_F(LessonWindow, AMissGivesTheValueAdviceAndHints) {
    open_at("smoothing", 5);
    activate("watch_0");
    EXPECT_EQ(document().preset().tick_rate, 20);
    document().set_value("jump.speed", 1.0);
    activate("check");
    EXPECT_EQ(text_of("measured_0"), fmt::format("{:.2f} m/s ✕", 8 * (1 - std::pow(0.95, 12))));
    EXPECT_EQ(find("advice_0").accessibleName(), "The phone is behind.");
    EXPECT_THAT(text_of("verdict"), AllOf(HasSubstr("0 of 3"), HasSubstr("Jump speed"), Not(HasSubstr("Tick rate"))));
    activate("hint");
    EXPECT_EQ(find<QPushButton>("hint").text(), "Hint (2 left)");

    document().set_value("move.smoothing.amount", 0.3);
    EXPECT_EQ(text_of("measured_0"), "–");
    pane().previous_step();
    pane().next_step();
    EXPECT_EQ(document().preset().character.move.smoothing.amount, 0.3);
}

TEST_F(LessonWindow, ATeachersLessonOpensFromItsFolderOrSaysWhatIsWrong) {
    const std::string broken = to_text(write_lesson(SampleLesson().replace("lesson.md", "v = k", "v = j")));
    EXPECT_THAT(error_from([&] { pane().open(broken); }), HasSubstr("lesson.md, line 7"));
    EXPECT_FALSE(document().is_set_aside());

    answer_message("OK");
    pane().open(to_text(write_lesson(SampleLesson().replace("lesson.md", "v = k", "v = 2 * k"))));
    ASSERT_TRUE(wait_until([&] { return dialogs_answered(); }));
    EXPECT_THAT(last_message(), HasSubstr("lesson.md, line 7: on tick 1"));
    EXPECT_EQ(Course().lessons().back()->title, "Walking");
}

TEST_F(LessonWindow, TheDialogMarksAFolderAsTheCommandDoes) {
    const TempFolder out;
    std::filesystem::copy(find_lesson("vectors") / "solution.json", folder / "zoë.json");
    std::filesystem::copy(find_lesson("vectors") / "start.json", folder / "=1+1.json");
    folder.write("broken.json", "{");
    find<QAction>("mark_class").trigger();
    find<QLineEdit>("marking_folder").setText(qt_path(folder.path()));
    activate("mark");
    ASSERT_TRUE(wait_until([&] { return find("save_marks").isEnabled(); }));
    EXPECT_EQ(text_of("marking_summary"),
              "Students: 3. Passed: 1. Failed: 1. Could not be run: 1. Flags: 2 no name. Click a row to replay it.");
    answer_file_dialog(out / "window.csv");
    activate("save_marks");
    ASSERT_TRUE(wait_until([&] { return std::filesystem::exists(out / "window.csv"); }));
    run_program("feelbench-cli", {"grade", "vectors", qt_path(folder.path()), "--out", qt_path(out / "cli.csv")});
    EXPECT_EQ(read_bytes(out / "window.csv", 1), read_bytes(out / "cli.csv", 1));
}

TEST_F(LessonWindow, OnlyTheTeachersCopyOfAWorksheetHasTheAnswers) {
    open_at("vectors", 0);
    const auto printed = [&](Copy copy) {
        write_worksheet(*pane().lesson(), copy, folder / "sheet.pdf");
        QProcess reader;
        reader.start("pdftotext", {qt_path(folder / "sheet.pdf"), "-"});
        EXPECT_TRUE(reader.waitForFinished(-1)) << "pdftotext is missing";
        return QString::fromUtf8(reader.readAllStandardOutput()).simplified().toStdString();
    };
    EXPECT_THAT(printed(Copy::student), AllOf(HasSubstr("About 7 m/s"), Not(HasSubstr("41%")), Not(HasSubstr("4.24"))));
    EXPECT_THAT(printed(Copy::teacher), AllOf(HasSubstr("41%"), HasSubstr("7.07 m/s"), HasSubstr("4.24")));
}

TEST_F(LessonWindow, PresentingEnlargesTheFormulas) {
    open_at("vectors", 0);
    const int height = find<FormulaView>().heightForWidth(2000);
    find<QAction>("lesson_presenting").trigger();
    EXPECT_FALSE(theme().dark());
    EXPECT_TRUE(wait_until([&] { return find<FormulaView>().heightForWidth(2000) > height * 1.2; }));
    theme().set_presenting(false);
}

} // namespace
} // namespace feelbench::testing

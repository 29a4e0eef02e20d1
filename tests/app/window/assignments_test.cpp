#include "tests/app/window/harness.h"

#include "app/document/qt_text.h"
#include "app/panes/lessons/lesson_pane.h"
#include "app/panes/lessons/progress.h"
#include "tests/core/lessons/sample_lesson.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

class AssignmentWindow : public WindowTest {
protected:
    LessonPane& pane() { return find<LessonPane>(); }
    std::string said_by(const char* label) { return find<QLabel>(label).text().toStdString(); }

    void hand_in(const Path& file, const std::function<void()>& save) {
        answer_file_dialog(file);
        save();
        ASSERT_TRUE(wait_until([&] { return exists(file) && said_by("verdict").find("points") != std::string::npos; }));
    }
};

TEST_F(AssignmentWindow, IsHandedOutSolvedSavedMarkedAndReplayed) {
    const Lesson lesson = SampleLesson::with_numbers().written_to(folder / "walking");
    const double answer = std::get<double>(lesson_for(lesson, "Ann Lee").answer[0].second);
    pane().open(to_text(lesson.folder));
    answer_message("Save");
    answer_file_dialog(folder / "week.zip");
    find<QAction>("hand_out").trigger();
    ASSERT_TRUE(wait_until([&] { return exists(folder / "week.zip"); }));

    on_dialog([](QWidget& dialog) {
        dialog.findChild<QLineEdit*>()->setText("Ann Lee");
        dialog.findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Ok)->click();
    });
    pane().open(to_text(folder / "week.zip"));
    ASSERT_TRUE(wait_until([&] { return pane().lesson()->student == "Ann Lee"; }));
    pane().show_step(1);
    EXPECT_THAT(said_by("student"), HasSubstr("Ann Lee"));
    EXPECT_EQ(pane().lesson()->numbers.at(0).value, 2 * answer);
    make_folder(folder / "in");
    document().set_value("move.walk_speed", 3.0);
    hand_in(folder / "plain.json", [&] { find<QPushButton>("hand_in").click(); });
    EXPECT_THAT(said_by("verdict"), HasSubstr("does not pass"));
    document().set_value("move.walk_speed", answer);
    hand_in(folder / "in/answer.json", [&] { find<QAction>("save").trigger(); });
    EXPECT_THAT(said_by("verdict"), AllOf(HasSubstr("passes: 1 of 1"), HasSubstr("Walking"), HasSubstr("Ann Lee")));

    pane().open(to_text(lesson.folder));
    find<QAction>("mark_class").trigger();
    find<QLineEdit>("marking_folder").setText(qt_path(folder / "in"));
    find<QLineEdit>("marking_class").setText(qt_path(folder.write("list.txt", "Ann Lee\nBo Li\n")));
    find<QLineEdit>("marking_due").setText("2020-01-01");
    find<QPushButton>("mark").click();
    ASSERT_TRUE(wait_until([&] { return find("save_marks").isEnabled(); }));
    EXPECT_THAT(said_by("marking_summary"), AllOf(HasSubstr("Passed: 1"), HasSubstr("1 missing, 1 late")));
    click(*find<QTableWidget>("marks").viewport(), {0.02, 0.02});
    ASSERT_TRUE(wait_until([&] { return pane().lesson()->replay.has_value(); }));
    bench().settle();
    EXPECT_EQ(document().preset().character.move.walk_speed, answer);
    EXPECT_THAT(said_by("verdict"), HasSubstr("Challenge met"));
    EXPECT_FALSE(LessonProgress(lesson).passed()) << "the teacher's own progress";
}

TEST_F(AssignmentWindow, ARuleIsHandedInAndKeptButNotWhileItHasAMistake) {
    const Lesson lesson = SampleLesson::with_rule().written_to(folder / "stopping");
    const QString rule = "# mine\nwanted = 2 * (target - position)\nwanted - velocity";
    pane().open(to_text(lesson.folder));
    pane().findChild<QPlainTextEdit*>()->setPlainText(rule);
    pane().findChild<QPlainTextEdit*>()->setPlainText(rule + " *");
    find<QPushButton>("hand_in").click();
    EXPECT_THAT(said_by("verdict"), HasSubstr("has a mistake"));

    pane().open(to_text(lesson.folder));
    EXPECT_EQ(pane().findChild<QPlainTextEdit*>()->toPlainText(), rule + " *");
    pane().findChild<QPlainTextEdit*>()->setPlainText(rule);
    hand_in(folder / "rule.json", [&] { find<QPushButton>("hand_in").click(); });
    EXPECT_THAT(said_by("verdict"), HasSubstr("passes: 1 of 1"));
}

TEST_F(AssignmentWindow, NoParametersHelpIsShownDuringALesson) {
    const auto shown = [&](const char* key) {
        document().select_parameter(key);
        return said_by("status") + pane().findChild<QWidget*>(key)->toolTip().toStdString();
    };
    document().select_parameter("camera.probe_radius");
    const std::string words = document().row("camera.probe_radius")->help.substr(0, 20);
    EXPECT_THAT(said_by("status"), HasSubstr(words));
    pane().open("spring-arm");
    pane().show_step(static_cast<int>(pane().lesson()->steps.size()) - 1);
    EXPECT_THAT(shown("camera.probe_radius"), Not(HasSubstr(words)));
}

} // namespace
} // namespace feelbench::testing

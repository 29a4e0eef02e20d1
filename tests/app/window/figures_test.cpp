#include "tests/app/window/harness.h"

#include "app/document/qt_text.h"
#include "app/document/view_figure.h"
#include "app/panes/lessons/formula_view.h"
#include "app/panes/lessons/lesson_pane.h"
#include "app/panes/lessons/worksheet.h"
#include "app/viewport/scene/lens.h"
#include "app/viewport/viewport.h"
#include "app/widgets/theme.h"
#include "core/io/text.h"
#include "core/lessons/drawing.h"
#include "tests/core/lessons/figure_sample.h"

#include <QtWidgets>
#include <fmt/format.h>

namespace feelbench::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::Not;

class FigureWindow : public WindowTest {
protected:
    void TearDown() override {
        theme().set_presenting(false);
        WindowTest::TearDown();
    }

    LessonPane& pane() { return find<LessonPane>(); }
    Viewport& view() { return find<Viewport>(); }

    void open(const SampleLesson& sample) {
        for (const auto& [name, text] : sample.files)
            folder.write(name, text);
        pane().open(to_text(folder.path()));
        settle();
    }

    void open_answered(const std::string& shapes) {
        open(sample_with(R"("focus": [0, 0, 0], "figure": [)" + shapes + "]"));
        find<QAbstractButton>("choice_1").click();
        playback().pause();
        playback().seek(0.5);
        settle();
    }

    void settle() {
        spin(150);
        bench().settle();
    }

    std::vector<std::string> labels() {
        std::vector<std::string> texts;
        for (const Drawing::Label& label : pane().figure().drawing().labels)
            texts.push_back(plain_text(label.text));
        return texts;
    }

    void drag_handle_to(std::size_t handle, const Vec2& ground) {
        const auto place = [&](const Vec3& point) {
            const Vec2 share = view().lens().project(point).value() / view().lens().size;
            return QPointF(share.x, share.y);
        };
        drag(view(), place(pane().figure().drawing().handles.at(handle).at), place(to_3d(ground)));
        settle();
    }

    std::string printed(Copy copy) {
        write_worksheet(*pane().lesson(), copy, folder / "sheet.pdf");
        QProcess reader;
        reader.start("pdftotext", {qt_path(folder / "sheet.pdf"), "-"});
        EXPECT_TRUE(reader.waitForFinished(-1)) << "pdftotext is missing";
        return reader.readAllStandardOutput().toStdString();
    }
};

TEST_F(FigureWindow, HandlesMoveAFreeSymbolAParameterTheTargetAndTheStick) {
    open_answered(R"({"arrow": "P", "drag": "P"}, {"circle": "k", "drag": "k"}, {"point": "T", "drag": "T"},
                     {"arrow": "s", "at": "-P", "scale": 2, "plane": "paper", "drag": "s"})");
    drag_handle_to(0, {-1.5, 2});
    EXPECT_EQ(labels().at(0), "|P| = 2.50 m");
    drag_handle_to(1, {4, 0});
    EXPECT_NEAR(std::get<double>(get_value(document().preset(), "move.walk_speed")), 4, 0.1);
    drag_handle_to(2, {-3, -3});
    EXPECT_LT(glm::distance(playback().state().input.target, Vec2(-3, -3)), 0.1);
    drag_handle_to(3, {1.5 + 1, 2});
    EXPECT_LT(glm::distance(playback().state().input.move, Vec2(0.5, 0)), 0.05);
    EXPECT_TRUE(playback().paused());
    EXPECT_NEAR(playback().time(), 0.5, 1e-9);
}

TEST_F(FigureWindow, TheKeyboardMovesAHandleAndTheFormulaFollows) {
    open(sample_with(R"("figure": [{"point": "Q", "drag": "theta"}])")
             .replace("lesson.md", "v = k if t <= 2", "Q.x = r * cos(theta)"));
    find<QAbstractButton>("choice_1").click();
    for (int presses = 0; presses < 12 && !find("symbol_theta").isAncestorOf(QApplication::focusWidget()); ++presses)
        press("Tab");
    xdotool({"key", "Right", "Right"});
    EXPECT_THAT(find<FormulaView>().accessibleDescription().toStdString(),
                AllOf(HasSubstr("cos(32°)"), HasSubstr(fmt::format("{:.2f}", 2 * std::cos(radians(32))))));
}

TEST_F(FigureWindow, APredictionIsAskedOverAStillFigureAndAClickerRevealsIt) {
    open(sample_with(R"("still": 1, "before_answer": {"hide": ["p"]}, "figure": [{"arrow": "p"}])"));
    theme().set_presenting(true);
    press("F5");
    ASSERT_TRUE(wait_until([&] { return playback().paused(); }));
    settle();
    EXPECT_NEAR(playback().time(), 1, 1e-9);
    EXPECT_THAT(labels(), ElementsAre("|p| = ?"));
    EXPECT_FALSE(find<QDockWidget>("graphs").isVisible());

    press("Next");
    ASSERT_TRUE(wait_until([&] { return !playback().paused(); }));
    settle();
    EXPECT_TRUE(find<QDockWidget>("graphs").isVisible());
    EXPECT_GT(view().width() * view().height(), window().width() * window().height() / 2);
    press("Prior");
    ASSERT_TRUE(wait_until([&] { return playback().paused(); }));
    xdotool({"key", "Next", "Next"});
    ASSERT_TRUE(wait_until([&] { return pane().findChild<QWidget*>("check") != nullptr; }));

    find<QAction>("reset_predictions").trigger();
    EXPECT_TRUE(find("choice_0").isEnabled());
    pane().leave();
    EXPECT_TRUE(window().statusBar()->isVisible() && window().tool_bar()->isVisible());
}

TEST_F(FigureWindow, TheGamesPictureHasTheShapeThatIsJudged) {
    open(SampleLesson());
    pane().next_step();
    settle();
    EXPECT_NEAR(view().lens().size.x, view().lens().size.y * 16 / 9, 2);
    pane().leave();
    settle();
    EXPECT_EQ(view().lens().size, Vec2(view().width(), view().height()));
}

TEST_F(FigureWindow, AWorksheetHasTheFigureAndThePictureButNothingUnderAPrediction) {
    QImage image(40, 30, QImage::Format_RGB32);
    image.fill(Qt::red);
    image.save(qt_path(folder / "red.png"));
    open(sample_with(
             R"("figure": [{"point": "P", "label": "Setup"}, {"point": "Q", "label": "Result", "show": "after"}])")
             .replace("lesson.md", "How fast?", "![All red](red.png)\n\nHow fast?")
             .replace("lesson.md", "It costs", "$$ r * 777 = 777 * r $$\n\nIt costs"));
    EXPECT_EQ(find("picture").accessibleName(), "All red");
    EXPECT_THAT(printed(Copy::teacher), AllOf(HasSubstr("Result"), HasSubstr("777"), HasSubstr("It costs")));
    const std::string student = printed(Copy::student);
    EXPECT_THAT(student,
                AllOf(HasSubstr("Setup"), Not(HasSubstr("Result")), HasSubstr("777"), Not(HasSubstr("It costs"))));
    EXPECT_THAT(student.substr(0, student.find('\f')), AllOf(HasSubstr("How fast?"), Not(HasSubstr("777"))));
    EXPECT_THAT(read_bytes(folder / "sheet.pdf", 1), HasSubstr("/Subtype /Image"));
}

TEST_F(FigureWindow, ARuleIsDrawnAndPrintedOnlyWhereTheStudentWritesIt) {
    pane().open("springs");
    EXPECT_FALSE(bench().view_options.settings().shows("rules"));
    EXPECT_THAT(find("agents.0.behaviours.0.range").toolTip().toStdString(),
                AllOf(HasSubstr("Stiffness"), Not(HasSubstr("agents.")), Not(HasSubstr("neighbour"))));
    for (std::size_t step = 1; step < pane().lesson()->steps.size(); ++step)
        pane().next_step();
    EXPECT_TRUE(bench().view_options.settings().shows("rules"));
    EXPECT_THAT(printed(Copy::student), AllOf(HasSubstr("force = -k * position\n"), Not(HasSubstr("- b * velocity"))));
    EXPECT_THAT(printed(Copy::teacher), HasSubstr("force = -k * (position - target) - b * velocity\n"));
}

TEST_F(FigureWindow, TheGlossaryFindsATerm) {
    find<QAction>("show_glossary").trigger();
    find<QLineEdit>("glossary_search").setText("acceleration");
    EXPECT_THAT(find("glossary_words").accessibleName().toStdString(),
                AllOf(::testing::StartsWith("Acceleration"), Not(HasSubstr("Cohesion"))));
}

} // namespace
} // namespace feelbench::testing

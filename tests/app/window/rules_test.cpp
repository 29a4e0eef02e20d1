#include "tests/app/window/harness.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

using ::testing::HasSubstr;

class WrittenRule : public WindowTest {
protected:
    static constexpr auto key = "agents.0.behaviours.0.formula";

    void SetUp() override {
        WindowTest::SetUp();
        Preset preset = document().preset();
        preset.agents = {{.behaviours = {{.kind = BehaviourKind::formula}}}};
        document().set_preset(preset, "Add");
        playback().set_take({.rows = {{0, {.target = {9, 2}}}, {1, {}}}});
        playback().seek(0.5);
        // First, since the editor grows when it has an agent's numbers to show.
        document().select_agent(0);
        playback().settle();
        document().select_parameter(key);
    }

    template <class Type = QWidget>
    Type& part(const char* name) {
        return *find(key).findChild<Type*>(name);
    }

    /// The whole editor may be taller than the pane.
    void click_on(const char* name) {
        QWidget& wanted = part(name);
        spin(200);
        ASSERT_TRUE(wait_until([&] {
            find("parameters").findChild<QScrollArea*>()->ensureWidgetVisible(&wanted);
            return wanted.visibleRegion().boundingRect().height() == wanted.height();
        }));
        spin(60);
        click(wanted);
    }

    void retype(const QString& text) {
        click_on("rule_text");
        press("ctrl+a");
        type(text);
        playback().settle();
    }

    std::string rule_text() { return document().preset().agents[0].behaviours[0].formula.text(); }
    std::string notice() { return part<QLabel>("rule_notice").text().toStdString(); }
};

TEST_F(WrittenRule, RunsAsItIsTypedAndIsOneUndoStep) {
    const std::string before = rule_text();
    retype("v = (3, 4) / (t - t) + (0, 2); v - velocity");
    EXPECT_NEAR(playback().state().crowd.agents[0].velocity.z, 2, 0.1);
    EXPECT_THAT(part("working").accessibleDescription().toStdString(), HasSubstr("= (0.00, 2.00)"));
    EXPECT_THAT(notice(), HasSubstr("(3, 4) / (t - t) has no value"));
    document().undo_stack().undo();
    EXPECT_EQ(rule_text(), before);
    EXPECT_EQ(part<QPlainTextEdit>("rule_text").toPlainText().toStdString(), before);
}

TEST_F(WrittenRule, AMistakeIsPointedAtAndOutlastsOtherEdits) {
    retype("forward * max_sped");
    document().set_value("agents.0.max_speed", 3.0);
    EXPECT_EQ(rule_text(), "forward ");
    EXPECT_THAT(notice(), HasSubstr("did you mean max_speed"));
    const auto marks = part<QPlainTextEdit>("rule_text").extraSelections();
    ASSERT_EQ(marks.size(), 1);
    EXPECT_EQ(marks[0].cursor.selectedText(), "max_sped");
}

TEST_F(WrittenRule, TheReferenceFollowsEditsAndTheCodeCanBeCopied) {
    QMenu& references = *part<QToolButton>("reference").menu();
    emit references.aboutToShow();
    for (QAction* action : references.actions())
        if (action->text() == "Seek")
            action->trigger();
    document().set_value("agents.0.max_speed", 1.5);
    playback().settle();
    ASSERT_TRUE(playback().ghost());
    EXPECT_EQ(document().ghost()->agents[0].behaviours[0].kind, BehaviourKind::seek);
    EXPECT_NEAR(glm::length(playback().ghost()->current.crowd.agents[0].velocity), 1.5, 0.1);
    EXPECT_FALSE(document().pinned());

    click_on("code");
    find<QDialog>("rule_code").findChild<QPushButton*>("copy")->click();
    EXPECT_THAT(QGuiApplication::clipboard()->text().toStdString(), HasSubstr("(target - position).normalized()"));
    find<QDialog>("rule_code").close();

    document().open_preset("plain");
    playback().settle();
    EXPECT_FALSE(playback().ghost());
}

} // namespace
} // namespace feelbench::testing

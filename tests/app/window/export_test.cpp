#include "app/document/qt_text.h"
#include "app/panes/export/export_dialog.h"
#include "core/runs/preset_file.h"
#include "tests/app/window/harness.h"

#include <QtWidgets>
#include <fmt/format.h>

namespace feelbench::testing {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

class Exporting : public WindowTest {
protected:
    std::string notes() { return find<QTextBrowser>("export_notes").toPlainText().toStdString(); }
    bool exported() {
        return wait_until([&] { return notes().starts_with("Exported to"); });
    }
    void export_to(const QString& target) {
        find<QAction>("export").trigger();
        find<QComboBox>("export_target").setCurrentText(target);
        find<QLineEdit>("export_folder").setText(qt_path(folder / "game"));
        find<QPushButton>("export_start").click();
        ASSERT_TRUE(exported());
    }
    double exported_speed() {
        Warnings warnings;
        return read_preset(folder / "game/preset.json", warnings).character.move.walk_speed;
    }
};

TEST_F(Exporting, SaysWhatIsNextAndWhatIsLostAndRemembersWhere) {
    export_to("Godot 3");
    EXPECT_TRUE(std::filesystem::exists(folder / "game/project.godot"));
    EXPECT_THAT(notes(), HasSubstr("Open project.godot"));
    EXPECT_THAT(notes(), Not(HasSubstr("body.kind")));
    document().set_value("body.kind", std::string("rigid"));
    EXPECT_THAT(notes(), ::testing::ContainsRegex("body\\.kind[a-z_., ]* \\(approximate\\)"));

    const ExportDialog next_time(document(), playback());
    EXPECT_EQ(next_time.findChild<QComboBox*>("export_target")->currentText(), "Godot 3");
    EXPECT_EQ(next_time.findChild<QLineEdit*>("export_folder")->text(), qt_path(folder / "game"));
}

TEST_F(Exporting, OffersTheNativeRuntimeFirstAndKeepsAnOlderExportsScripts) {
    export_to("Godot 4");
    EXPECT_TRUE(std::filesystem::exists(folder / "game/addons/feelbench/feelbench.gdextension"));
    const auto runtime_next_time = [&] {
        return ExportDialog(document(), playback()).findChild<QComboBox*>("export_runtime")->currentText();
    };
    EXPECT_TRUE(runtime_next_time().startsWith("Native"));
    QSettings().remove("export/native_godot4");
    EXPECT_TRUE(runtime_next_time().startsWith("Script"));

    find<QComboBox>("export_runtime").setCurrentIndex(1);
    emit find<QComboBox>("export_runtime").activated(1);
    find<QPushButton>("export_start").click();
    ASSERT_TRUE(exported());
    EXPECT_FALSE(std::filesystem::exists(folder / "game/addons/feelbench/feelbench.gdextension"));
    EXPECT_TRUE(std::filesystem::exists(folder / "game/scene.json"));
}

TEST_F(Exporting, AsksBeforeOverwritingAChangedFile) {
    export_to("Godot 4");
    const Path script = folder.write("game/demo/demo.gd", "mine");
    document().set_value("move.walk_speed", 3.0);
    const auto export_and_answer = [&](const QString& button) {
        answer_message(button);
        find<QAction>("export_again").trigger();
        ASSERT_TRUE(wait_until([&] { return dialogs_answered(); }));
        EXPECT_THAT(last_message(), HasSubstr("demo/demo.gd"));
    };
    export_and_answer("Cancel");
    EXPECT_EQ(exported_speed(), 5);

    export_and_answer("Keep My Changes");
    ASSERT_TRUE(exported());
    EXPECT_EQ(exported_speed(), 3);
    EXPECT_EQ(read_text(script, 1), "mine");

    export_and_answer("Overwrite");
    ASSERT_TRUE(exported());
    EXPECT_THAT(read_text(script, 1), HasSubstr("extends Node3D"));
}

TEST_F(Exporting, TheLiveLinkFollowsEditsAndLeavesChangedFilesAlone) {
    export_to("Godot 4");
    find<QAction>("export_link").trigger();
    find<QDialog>("export_dialog").close();
    document().set_value("move.walk_speed", 3.0);
    ASSERT_TRUE(wait_until([&] { return exported_speed() == 3; }));
    document().undo_stack().undo();
    ASSERT_TRUE(wait_until([&] { return exported_speed() == 5; }));

    QString warning;
    const QObject listener;
    QObject::connect(&document(), &Document::noticed, &listener, [&](const QString& text) { warning = text; });
    folder.write("game/preset.json", "mine");
    document().set_value("move.walk_speed", 4.0);
    ASSERT_TRUE(wait_until([&] { return warning.contains("preset.json was changed"); }));
    EXPECT_EQ(read_text(folder / "game/preset.json", 1), "mine");
}

TEST_F(Exporting, TheLiveLinkEndsWhenAnotherPresetIsOpened) {
    export_to("Godot 4");
    auto& link = find<QAction>("export_link");
    link.trigger();
    find<QDialog>("export_dialog").close();
    const std::string games = read_text(folder / "game/preset.json", 1);
    ASSERT_TRUE(bench().files.open_preset("floaty"));
    ASSERT_TRUE(wait_until([&] { return !link.isChecked(); }));
    EXPECT_THAT(find<QLabel>("status").text().toStdString(), HasSubstr("another preset was opened"));

    link.trigger();
    EXPECT_TRUE(find<QDialog>("export_dialog").isVisible()) << "linking again starts with an export";
    document().set_value("move.walk_speed", 3.0);
    spin(600);
    EXPECT_EQ(read_text(folder / "game/preset.json", 1), games);
    find<QPushButton>("export_start").click();
    ASSERT_TRUE(wait_until([&] { return exported_speed() == 3; }));
    document().set_value("move.walk_speed", 4.0);
    EXPECT_TRUE(wait_until([&] { return exported_speed() == 4; }));
}

TEST_F(Exporting, TheLiveLinkEndsWhenAnotherLevelIsOpened) {
    export_to("Godot 4");
    auto& link = find<QAction>("export_link");
    link.trigger();
    const std::string games = read_text(folder / "game/level.json", 1);
    ASSERT_TRUE(bench().files.open_level("gym"));
    ASSERT_TRUE(wait_until([&] { return !link.isChecked(); }));
    EXPECT_THAT(find<QLabel>("status").text().toStdString(), HasSubstr("another level was opened"));
    EXPECT_EQ(read_text(folder / "game/level.json", 1), games);
}

TEST_F(Exporting, NeverOverwritesTheOpenPresetOrLevel) {
    std::filesystem::create_directory(folder / "game");
    find<QAction>("export").trigger();
    find<QComboBox>("export_target").setCurrentText("Godot 4");
    find<QLineEdit>("export_folder").setText(qt_path(folder / "game"));
    for (const std::string kind : {"preset", "level"}) {
        const Path file = folder / "game" / (kind + ".json");
        const std::string mine = R"({"name": "mine", "format": "feelbench-)" + kind + "\"}";
        folder.write("game/" + kind + ".json", mine);
        kind == "level" ? document().open_preset("plain", to_text(file)) : document().open_preset(to_text(file));
        on_dialog([&](QWidget& dialog) {
            auto& box = dynamic_cast<QMessageBox&>(dialog);
            EXPECT_THAT(box.text().toStdString(), HasSubstr(fmt::format("{0}.json is the open {0}", kind)));
            for (QAbstractButton* button : box.buttons()) {
                EXPECT_NE(box.buttonRole(button), QMessageBox::DestructiveRole);
                if (box.buttonRole(button) == QMessageBox::AcceptRole)
                    button->click();
            }
        });
        find<QPushButton>("export_start").click();
        ASSERT_TRUE(exported());
        EXPECT_EQ(read_text(file, 1), mine);
    }
}

TEST_F(Exporting, TheLiveLinkDoesNotReplaceAnotherProgramsExport) {
    export_to("JSON");
    auto& link = find<QAction>("export_link");
    link.trigger();
    document().set_value("move.walk_speed", 3.0);
    ASSERT_TRUE(wait_until([&] { return exported_speed() == 3; }));
    const auto [status, said] = run_program("feelbench-cli", {"export", "plain", "--set", "move.walk_speed=7", "--to",
                                                              "json", "--out", qt_path(folder / "game")});
    ASSERT_EQ(status, 0) << said;
    document().set_value("move.walk_speed", 4.0);
    ASSERT_TRUE(wait_until([&] { return !link.isChecked(); }));
    EXPECT_EQ(exported_speed(), 7);
}

} // namespace
} // namespace feelbench::testing

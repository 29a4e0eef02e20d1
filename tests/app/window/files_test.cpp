#include "tests/app/window/harness.h"

#include "app/document/qt_text.h"
#include "app/playback/autosave.h"
#include "app/shell/banner.h"
#include "app/widgets/save_dialog.h"
#include "app/widgets/theme.h"
#include "core/io/built_ins.h"
#include "core/runs/preset_file.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

using ::testing::HasSubstr;

class Files : public WindowTest {
protected:
    double jump_speed() { return document().preset().character.jump.speed; }

    Path write_with_jump_speed(std::string_view name, double speed) {
        Preset preset = document().saved_preset();
        preset.character.jump.speed = speed;
        write_preset(folder / name, preset);
        return folder / name;
    }

    void drop(const Path& file) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(qt_path(file))});
        QDropEvent event({10, 10}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window().windowHandle(), &event);
    }
};

TEST_F(Files, SavingABuiltInAsksForANameAndNeverOverwritesIt) {
    const Path built_in = document().preset_file();
    const std::string shipped = read_bytes(built_in, 1);
    document().set_value("jump.speed", 9.0);
    EXPECT_THAT(error_from([&] { document().save_preset(built_in); }), HasSubstr("built-in"));

    answer_file_dialog(folder / "héro");
    EXPECT_TRUE(bench().files.save());
    EXPECT_EQ(document().preset_file(), folder / "héro.json");
    EXPECT_EQ(window().windowTitle(), "héro.json - Feelbench");
    EXPECT_EQ(FileCommands::recent_files(), QStringList{qt_path(folder / "héro.json")});
    EXPECT_EQ(read_bytes(built_in, 1), shipped);
}

TEST_F(Files, ANameWithADotGetsItsTypeAndIsNotReplacedUnasked) {
    const Path file = folder / "hero v1.2.json";
    answer_file_dialog(folder / "hero v1.2");
    ASSERT_TRUE(bench().files.save_preset_as());
    EXPECT_EQ(document().preset_file(), file);
    EXPECT_EQ(document().preset().name, "hero v1.2");

    const std::string first = read_bytes(file, 1);
    document().open_preset("ice");
    answer_file_dialog(folder / "hero v1.2");
    answer_message("No");
    on_dialog([](QWidget& file_dialog) { file_dialog.close(); });
    EXPECT_FALSE(bench().files.save_preset_as());
    EXPECT_EQ(read_bytes(file, 1), first);
    answer_file_dialog(folder / "hero v1.2");
    answer_message("Yes");
    EXPECT_TRUE(bench().files.save_preset_as());
    EXPECT_NE(read_bytes(file, 1), first);
}

TEST_F(Files, KeepingAFileLeadsBackToTheDialog) {
    std::vector<Path> written;
    for (const auto& [name, answer] : {std::pair("keep 1.5", "No"), std::pair("replace 1.5", "Yes")}) {
        folder.write(std::string(name) + ".csv", "old");
        answer_file_dialog(folder / name);
        answer_message(answer);
    }
    ask_to_save(&window(), "Save", "marks.csv", [&](const Path& file) { written.push_back(file); });
    ASSERT_TRUE(wait_until([&] { return !written.empty(); }));
    EXPECT_THAT(written, ::testing::ElementsAre(folder / "replace 1.5.csv"));
}

TEST_F(Files, UnsavedChangesAreAskedAboutAndCancellingKeepsThem) {
    document().set_value("jump.speed", 9.0);
    answer_message("Cancel");
    EXPECT_FALSE(bench().files.open_preset("default"));
    answer_message("Cancel");
    EXPECT_FALSE(window().close());

    answer_message("Save");
    on_dialog([](QWidget& file_dialog) { file_dialog.close(); });
    EXPECT_FALSE(window().close());
    EXPECT_EQ(jump_speed(), 9);

    answer_message("Discard");
    EXPECT_TRUE(bench().files.open_preset("default"));
    EXPECT_EQ(document().preset_file(), built_in_presets.file("default"));
}

TEST_F(Files, DroppedFilesAreToldApartAndABadOneChangesNothing) {
    drop(write_with_jump_speed("a.json", 11));
    EXPECT_TRUE(wait_until([&] { return jump_speed() == 11; }));
    drop(built_in_levels.file("gym"));
    EXPECT_TRUE(wait_until([&] { return document().level_file() == built_in_levels.file("gym"); }));
    drop(folder.write("take.csv", "time,move_y\n0,1\n500,0\n"));
    EXPECT_TRUE(wait_until([&] { return playback().duration() == 500; }));
    playback().pause();

    const Preset before = document().preset();
    answer_message("OK");
    drop(folder.write("bad.json", "{\"format\": \"feelbench-preset\", \"version\": 1,\n\"body\": {\"radius\": -1}}"));
    EXPECT_TRUE(wait_until([&] { return dialogs_answered(); }));
    EXPECT_THAT(last_message(), HasSubstr("bad.json, line 2: body.radius"));
    EXPECT_EQ(document().preset(), before);
}

TEST_F(Files, AFileChangedOutsideIsReloadedOrAskedAbout) {
    add_safeguards(bench());
    bench().files.open(write_with_jump_speed("a.json", 11));
    write_with_jump_speed("a.json", 12);
    EXPECT_TRUE(wait_until([&] { return jump_speed() == 12; }));
    EXPECT_FALSE(document().preset_modified());

    folder.write("a.json", "{ half a file");
    EXPECT_TRUE(wait_until([&] { return find<QLabel>("status").text().startsWith("Not reloaded"); }));
    document().set_value("jump.speed", 13.0);
    write_with_jump_speed("a.json", 14);
    EXPECT_TRUE(wait_until([&] { return window().banner().findChild<QWidget*>("preset_outside"); }));
    EXPECT_EQ(jump_speed(), 13);
    answer_banner("Reload");
    EXPECT_TRUE(wait_until([&] { return jump_speed() == 14; }));
    document().undo_stack().undo();
    EXPECT_EQ(jump_speed(), 13);
}

TEST_F(Files, TheWorkOfAKilledWindowIsOfferedAndRecovered) {
    const Path root = path_of(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery";
    const auto has_autosaved = [&] {
        return QDirIterator(qt_path(root), {"take.csv"}, QDir::Files, QDirIterator::Subdirectories).hasNext();
    };
    const Path file = write_with_jump_speed("a.json", 11);
    const Path tape = folder.write("take.csv", "time,move_y\n0,1\n0.25,0\n");
    QProcess other;
    other.start(QCoreApplication::applicationDirPath() + "/feelbench", {qt_path(file), "--tape", qt_path(tape)});
    ASSERT_TRUE(wait_until([&] {
        return has_autosaved() &&
               QDirIterator(qt_path(root), {"origin.json"}, QDir::Files, QDirIterator::Subdirectories).hasNext();
    }));
    EXPECT_TRUE(RecoveryFile::claim_all(root).empty()) << "it is still running";
    other.kill();
    other.waitForFinished();

    add_safeguards(bench());
    answer_banner("Recover");
    EXPECT_TRUE(wait_until([&] { return playback().duration() == 0.25; }));
    EXPECT_EQ(document().preset_file(), file);
    EXPECT_TRUE(RecoveryFile::claim_all(root).empty());
}

TEST_F(Files, TheProgramTakesAPictureAndRefusesBadInputInASentence) {
    const QString picture = qt_path(folder / "window.png");
    const auto [status, said] =
        run_program("feelbench", {"plain", "--tape", "jump", "--screenshot", picture, "--at", "1"});
    EXPECT_EQ(status, 0) << said;
    EXPECT_GT(QImage(picture).width(), 1300);

    const auto refusal = [](const char* words) { return ::testing::Pair(2, HasSubstr(words)); };
    EXPECT_THAT(run_program("feelbench", {"plian", "--screenshot", picture}), refusal("'plain'"));
    write_preset(folder / "hero.json", {{.level = to_text(folder.write("cut.json", "{"))}});
    EXPECT_THAT(run_program("feelbench", {qt_path(folder / "hero.json"), "--screenshot", picture}),
                refusal("cut.json"));
    EXPECT_THAT(run_program("feelbench", {"--at", "soon"}), refusal("--at soon"));
    EXPECT_THAT(run_program("feelbench", {}, {"DISPLAY"}), refusal("no display"));
    EXPECT_THAT(run_program("feelbench", {"--help"}, {"DISPLAY"}), ::testing::Pair(0, HasSubstr("--screenshot")));
}

} // namespace
} // namespace feelbench::testing

// One test for each way in which work could be lost.
#include "tests/app/window/harness.h"

#include "app/document/qt_text.h"
#include "app/panes/lessons/lesson_pane.h"
#include "app/playback/autosave.h"
#include "app/playback/live_input.h"
#include "app/shell/banner.h"
#include "core/io/built_ins.h"
#include "core/io/output_file.h"
#include "core/levels/level_file.h"
#include "core/runs/files_in_use.h"
#include "core/runs/preset_file.h"

#include <QtWidgets>

namespace feelbench::testing {
namespace {

using ::testing::HasSubstr;
using Part = Document::Part;

constexpr auto square_mesh = "v -5 0 -5\nv 5 0 -5\nv 5 0 5\nv -5 0 5\nf 1 4 3 2\n";

/// Starts on the user's own hero.json, with a jump speed of 11, and room.json.
class LostWork : public WindowTest {
protected:
    void SetUp() override {
        WindowTest::SetUp();
        write_room("room.json", flat_level());
        write_hero(11);
        document().open_preset(to_text(hero));
    }

    void TearDown() override {
        WindowTest::TearDown();
        std::filesystem::remove_all(recovery_root);
    }

    void write_hero(double speed, const std::string& level = "room.json") {
        Preset preset{{.level = level}, folder.path()};
        preset.character.jump.speed = speed;
        write_preset(hero, preset);
    }

    Path write_room(std::string_view name, const Level& level) {
        return folder.write(name, level_text(level, folder.path()));
    }

    Path write_mesh_room() {
        folder.write("square.obj", square_mesh);
        return write_room("mesh.json",
                          {.solids = {{.shape = Shape::mesh, .file = "square.obj"}}, .folder = folder.path()});
    }

    static Preset preset_in(const Path& file) {
        Warnings ignored;
        return read_preset(file, ignored);
    }

    static Level level_in(const Path& file) {
        Warnings ignored;
        return read_level(file, ignored);
    }

    static double speed_of(const Preset& preset) { return preset.character.jump.speed; }
    double speed() { return speed_of(document().preset()); }
    void set_speed(double speed) { document().set_value("jump.speed", speed); }

    void add_box() {
        Level level = document().level();
        level.solids.push_back({.center = {3, 0.5, 3}});
        document().set_level(level, "Add Box");
    }

    bool comes_to_ask(const char* id) {
        return wait_until([&] { return window().banner().is_asking(id); });
    }

    bool comes_to_say(const char* words) {
        return wait_until([&] { return find<QLabel>("status").text().contains(words); });
    }

    void expect_save_to_ask(const Path& file, const char* words) {
        const std::string before = read_bytes(file, 1);
        answer_message("Cancel");
        EXPECT_FALSE(bench().files.save());
        EXPECT_THAT(last_message(), HasSubstr(words));
        EXPECT_EQ(read_bytes(file, 1), before);
    }

    /// Leaves what a killed window would, and starts afresh.
    void get_killed() {
        Autosave autosave(document(), playback(), folder / "running");
        ASSERT_TRUE(autosave.flush());
        make_folder(killed);
        for (const auto& entry : std::filesystem::directory_iterator(folder / "running"))
            if (entry.is_directory())
                std::filesystem::copy(entry, killed);
        document().set_pinned({});
        document().open_preset("plain", "flat");
        playback().set_take({});
    }

    void recover() {
        add_safeguards(bench());
        answer_banner("Recover");
        ASSERT_TRUE(wait_until([&] { return document().preset_file() == hero && dialogs_answered(); }));
    }

    void type_into(QWidget& field, const QString& text) {
        field.setFocus();
        press("ctrl+a");
        type(text);
    }

    void edit_new_box() {
        find<QAction>("edit_level").trigger();
        find<QAction>("add_box").trigger();
        ASSERT_TRUE(wait_until([&] { return find("piece_size_y").isVisible(); }));
    }

    const Path hero = folder / "hero.json";
    const Path room = folder / "room.json";
    const Path recovery_root =
        path_of(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)) / "recovery";
    const Path killed = recovery_root / "killed";
};

TEST_F(LostWork, QuittingAsksAboutEditsThatWereSwappedIntoB) {
    press("ctrl+b");
    ASSERT_TRUE(wait_until([&] { return document().pinned().has_value(); }));
    set_speed(12);
    EXPECT_FALSE(document().is_unsaved(Part::pinned)) << "hero.json holds it";
    press("F3");
    ASSERT_TRUE(wait_until([&] { return speed() == 11; }));
    EXPECT_THAT(window().windowTitle().toStdString(), HasSubstr("B is unsaved"));
    answer_message("Cancel");
    press("ctrl+q");
    ASSERT_TRUE(wait_until([&] { return dialogs_answered(); }));
    EXPECT_THAT(last_message(), HasSubstr("Preset B"));
    EXPECT_TRUE(window().isVisible());

    answer_message("Save");
    answer_file_dialog(folder / "b.json");
    EXPECT_TRUE(window().close());
    EXPECT_EQ(speed_of(preset_in(folder / "b.json")), 12);
    EXPECT_EQ(speed_of(preset_in(hero)), 11);
    EXPECT_FALSE(document().is_unsaved(Part::pinned));
}

TEST_F(LostWork, BIsUnsavedOnceTheLastOtherCopyOfItHasGone) {
    document().pin_file("floaty");
    EXPECT_FALSE(document().is_unsaved(Part::pinned));
    document().set_pinned(document().preset());
    set_speed(12);
    ASSERT_TRUE(bench().files.save());
    EXPECT_TRUE(document().is_unsaved(Part::pinned));
    ASSERT_TRUE(bench().files.open_preset("default"));
    EXPECT_EQ(speed_of(*document().pinned()), 11);
    answer_message("Cancel");
    EXPECT_FALSE(window().close());
}

TEST_F(LostWork, AIsUnsavedOnceBIsSavedOverItsFile) {
    std::filesystem::create_symlink(hero, folder / "link.json");
    set_speed(12);
    document().set_pinned(document().preset());
    set_speed(11);
    document().save_pinned(folder / "link.json");
    EXPECT_THAT(window().windowTitle().toStdString(), HasSubstr("*"));
    EXPECT_EQ(document().saved_value("jump.speed"), Value(12.0));
    spin(400);
    EXPECT_EQ(speed(), 11) << "it is no outside change, to be reloaded";
    answer_message("Cancel");
    EXPECT_FALSE(window().close());
    ASSERT_TRUE(bench().files.save());
    EXPECT_EQ(speed_of(preset_in(hero)), 11);
    EXPECT_TRUE(document().is_unsaved(Part::pinned));
}

TEST_F(LostWork, TheUsersWorkIsUnsavedOnceALessonsSceneIsSavedOverIt) {
    find<LessonPane>().open(to_text(source_folder() / "tests/fixtures/version-1/lesson"));
    EXPECT_THROW(document().save_preset(room), Error);
    EXPECT_THROW(document().save_level(hero), Error);
    document().save_preset(hero);
    document().save_level(room);
    find<LessonPane>().leave();
    spin(400);
    EXPECT_EQ(speed(), 11);
    EXPECT_EQ(document().level().solids, flat_level().solids);
    EXPECT_TRUE(document().preset_modified());
    EXPECT_TRUE(document().level_modified());
}

TEST_F(LostWork, AFileThatChangedWhileItWasNotWatchedIsTakenUp) {
    document().open_preset("plain", to_text(room));
    document().open_level("gym");
    spin(400);
    write_room("room.json", {.name = "Theirs", .solids = {{}}});
    document().undo_stack().undo();
    EXPECT_TRUE(wait_until([&] { return document().level().name == "Theirs"; }));
}

TEST_F(LostWork, OpeningALevelLeavesTheLessonFirst) {
    const Path yard = write_room("yard.json", {.name = "Yard", .solids = {{}}});
    for (const bool is_new : {false, true}) {
        find<LessonPane>().open(to_text(source_folder() / "tests/fixtures/version-1/lesson"));
        if (is_new)
            answer_message("Save");
        ASSERT_TRUE(is_new ? bench().files.new_level() : bench().files.open(yard));
        EXPECT_FALSE(document().is_set_aside());
        EXPECT_EQ(speed(), 11);
        add_box();
        EXPECT_TRUE(document().users_work_is_unsaved());
    }
    EXPECT_EQ(level_in(yard).solids.size(), 2);
}

TEST_F(LostWork, QuittingAsksAboutFilesThatWereEmptiedOrBroken) {
    const std::string whole = read_text(hero, 1);
    folder.write("hero.json", "");
    EXPECT_TRUE(document().users_work_is_unsaved());
    EXPECT_TRUE(wait_until([&] { return window().windowTitle().contains('*'); }));
    answer_message("Cancel");
    EXPECT_FALSE(window().close());
    EXPECT_THAT(last_message(), HasSubstr("no longer holds it"));
    folder.write("hero.json", whole);
    EXPECT_FALSE(document().users_work_is_unsaved());

    folder.write("room.json", "<<<<<<< HEAD");
    answer_message("Save");
    answer_message("Overwrite");
    EXPECT_TRUE(window().close());
    EXPECT_EQ(level_in(room).solids, flat_level().solids);
}

TEST_F(LostWork, ARenamedMeshDoesNotStopASave) {
    document().open_level(to_text(write_mesh_room()));
    bench().settle();
    add_box();
    set_speed(12);
    ASSERT_TRUE(wait_until([&] { return document().world()->level() == document().level(); }));
    std::filesystem::rename(folder / "square.obj", folder / "renamed.obj");
    answer_message("OK");
    EXPECT_TRUE(bench().files.save());
    EXPECT_THAT(last_message(), HasSubstr("square.obj has been moved or renamed"));
    EXPECT_EQ(speed_of(preset_in(hero)), 12);
    std::filesystem::rename(folder / "renamed.obj", folder / "square.obj");
    EXPECT_EQ(level_in(folder / "mesh.json").solids, document().level().solids);
}

TEST_F(LostWork, ALevelThatCannotBeSavedDoesNotStopThePreset) {
    make_folder(folder / "levels");
    document().open_level(to_text(write_room("levels/room.json", flat_level())));
    add_box();
    set_speed(12);
    std::filesystem::remove_all(folder / "levels");
    answer_message("OK");
    EXPECT_FALSE(bench().files.save());
    EXPECT_EQ(speed_of(preset_in(hero)), 12);
    EXPECT_TRUE(wait_until([&] { return dialogs_answered(); }));
}

TEST_F(LostWork, AScreenshotNeverReplacesAFileInUse) {
    write_mesh_room();
    write_hero(11, "mesh.json");
    const Path mesh = folder / "square.obj";
    EXPECT_THAT(run_program("feelbench", {qt_path(hero), "--level", "flat", "--screenshot", qt_path(mesh)}),
                ::testing::Pair(2, HasSubstr("would overwrite")));
    EXPECT_EQ(read_text(mesh, 1), square_mesh);
    for (const Path& file : {hero, room})
        EXPECT_TRUE(document().files_in_use().role_of(file)) << file;
}

TEST_F(LostWork, PinningAndUnpinningCanBeUndone) {
    find<QAction>("pin").trigger();
    set_speed(12);
    find<QAction>("pin").trigger();
    find<QAction>("unpin").trigger();
    document().undo_stack().undo();
    EXPECT_EQ(speed_of(document().pinned().value()), 12);
    document().undo_stack().undo();
    EXPECT_EQ(speed_of(document().pinned().value()), 11);
    document().undo_stack().setIndex(0);
    EXPECT_FALSE(document().pinned());
}

TEST_F(LostWork, BIsRecoveredThoughNothingElseWasUnsaved) {
    document().set_pinned(document().preset());
    set_speed(12);
    document().swap_with_pinned();
    get_killed();
    recover();
    EXPECT_EQ(speed_of(document().pinned().value()), 12);
    EXPECT_TRUE(document().is_unsaved(Part::pinned));
    EXPECT_FALSE(document().preset_modified());
}

TEST_F(LostWork, AnOutsideChangeOfTheLevelKeyOpensThatLevel) {
    write_hero(12, "gym");
    ASSERT_TRUE(wait_until([&] { return speed() == 12; }));
    EXPECT_EQ(document().level_file(), built_in_levels.file("gym"));
    EXPECT_FALSE(document().preset_modified());
    set_speed(13);
    ASSERT_TRUE(bench().files.save());
    EXPECT_EQ(preset_in(hero).level, "gym");

    document().undo_stack().setIndex(0);
    EXPECT_EQ(speed(), 11);
    EXPECT_EQ(document().level_file(), room);
}

TEST_F(LostWork, AnOutsideChangeOfTheLevelKeyAsksAboutTheEditedLevel) {
    add_safeguards(bench());
    add_box();
    const Level edited = document().level();
    write_hero(12, "gym");
    ASSERT_TRUE(comes_to_ask("preset_outside"));
    answer_message("Save");
    answer_banner("Reload");
    ASSERT_TRUE(wait_until([&] { return speed() == 12; }));
    EXPECT_EQ(level_in(room).solids, edited.solids);
}

TEST_F(LostWork, AnOutsideChangeDuringALessonIsTakenUpAfterIt) {
    add_safeguards(bench());
    add_box();
    find<LessonPane>().open(to_text(source_folder() / "tests/fixtures/version-1/lesson"));
    write_hero(12);
    write_room("room.json", {.name = "Theirs", .solids = {{}}});
    spin(400);
    find<LessonPane>().leave();
    EXPECT_TRUE(wait_until([&] { return speed() == 12; }));
    EXPECT_TRUE(comes_to_ask("level_outside"));
    expect_save_to_ask(room, "changed outside");
}

TEST_F(LostWork, AnOutsideChangeWithATypoIsNotOverwrittenUnasked) {
    folder.write("hero.json", "{ an hour's work, and a typo");
    ASSERT_TRUE(comes_to_say("Not reloaded"));
    set_speed(12);
    expect_save_to_ask(hero, "changed outside");

    answer_message("Save As…");
    answer_file_dialog(folder / "mine.json");
    EXPECT_TRUE(bench().files.save());
    EXPECT_EQ(speed_of(preset_in(folder / "mine.json")), 12);
    EXPECT_THAT(read_text(hero, 1), HasSubstr("typo"));
}

TEST_F(LostWork, AnOutsideChangeIsNotOverwrittenWhileItsBarIsUnanswered) {
    add_safeguards(bench());
    set_speed(12);
    write_hero(13);
    ASSERT_TRUE(comes_to_ask("preset_outside"));
    expect_save_to_ask(hero, "changed outside");
    answer_message("Save");
    answer_message("Cancel");
    EXPECT_FALSE(window().close());

    answer_message("Overwrite");
    EXPECT_TRUE(bench().files.save());
    EXPECT_EQ(speed_of(preset_in(hero)), 12);
    EXPECT_FALSE(window().banner().is_asking("preset_outside"));
}

TEST_F(LostWork, KeepMineAgreesToOneOutsideChangeAndLeavesMineUnsaved) {
    add_safeguards(bench());
    set_speed(12);
    write_hero(13);
    answer_banner("Keep Mine");
    document().undo_stack().undo();
    EXPECT_TRUE(document().preset_modified()) << "no file holds 11 any more";
    EXPECT_TRUE(bench().files.save());
    write_hero(14);
    set_speed(15);
    expect_save_to_ask(hero, "changed outside");
}

TEST_F(LostWork, AnOutsideChangeBeforeARecoveryIsNotOverwritten) {
    set_speed(12);
    get_killed();
    write_hero(13, "gym");
    recover();
    EXPECT_EQ(speed(), 12);
    EXPECT_TRUE(comes_to_ask("preset_outside"));
    expect_save_to_ask(hero, "changed outside");
    answer_banner("Reload");
    EXPECT_EQ(speed(), 13);
    EXPECT_EQ(document().level_file(), built_in_levels.file("gym"));
}

TEST_F(LostWork, ARecoveryCopyOfVersionOneOpensAndGuardsANewerFile) {
    set_speed(12);
    make_folder(killed);
    write_file(killed / "preset.json", preset_text(document().preset()));
    std::filesystem::copy(room, killed / "level.json");
    const QJsonObject note{{"preset_file", qt_path(hero)},
                           {"preset_folder", qt_path(folder.path())},
                           {"level_file", qt_path(room)},
                           {"level_folder", qt_path(folder.path())},
                           {"level_modified", false}};
    write_file(killed / "origin.json", QJsonDocument(note).toJson().toStdString());
    document().open_preset("plain");
    write_hero(13);
    std::filesystem::last_write_time(hero, std::filesystem::last_write_time(hero) + std::chrono::minutes(1));
    recover();
    EXPECT_EQ(speed(), 12);
    EXPECT_EQ(document().level_file(), room);
    EXPECT_FALSE(document().level_modified());
    expect_save_to_ask(hero, "changed outside");
}

TEST_F(LostWork, QuittingAsksAboutFilesThatWereDeleted) {
    std::filesystem::remove(hero);
    std::filesystem::remove(room);
    EXPECT_TRUE(wait_until([&] { return window().windowTitle().contains('*'); }));
    answer_message("Save");
    answer_message("Save");
    EXPECT_TRUE(window().close());
    EXPECT_THAT(last_message(), HasSubstr("deleted"));
    EXPECT_EQ(speed_of(preset_in(hero)), 11);
    EXPECT_EQ(level_in(room).solids, flat_level().solids);
}

TEST_F(LostWork, AMissingLevelIsStillNamedAfterARecoveryAndASave) {
    write_hero(11, "levels/away.json");
    ASSERT_TRUE(bench().files.open(hero));
    EXPECT_TRUE(document().level_is_stand_in());
    set_speed(12);
    get_killed();
    recover();
    document().open_level("gym");
    document().undo_stack().undo();
    ASSERT_TRUE(bench().files.save());
    EXPECT_EQ(preset_in(hero).level, "levels/away.json");

    make_folder(folder / "other");
    answer_file_dialog(folder / "other/hero.json");
    ASSERT_TRUE(bench().files.save_preset_as());
    EXPECT_EQ(preset_in(folder / "other/hero.json").level, "../levels/away.json");
}

TEST_F(LostWork, EditsMadeWhileAPresetLoadsAreAskedAbout) {
    add_safeguards(bench());
    write_mesh_room();
    write_preset(folder / "slow.json", {{.level = "mesh.json"}, folder.path()});
    ASSERT_TRUE(bench().files.open(folder / "slow.json"));
    ASSERT_TRUE(document().loading().running());
    set_speed(12);
    ASSERT_TRUE(comes_to_ask("loading_held"));
    EXPECT_EQ(speed(), 12);
    answer_message("Save");
    answer_banner("Open It");
    EXPECT_TRUE(wait_until([&] { return document().preset_file() == folder / "slow.json"; }));
    EXPECT_EQ(speed_of(preset_in(hero)), 12);
}

TEST_F(LostWork, EditsMadeWhileALevelLoadsAreAskedAbout) {
    add_safeguards(bench());
    ASSERT_TRUE(bench().files.open(write_mesh_room()));
    add_box();
    const Level edited = document().level();
    answer_message("Save");
    answer_banner("Open It");
    EXPECT_TRUE(wait_until([&] { return document().level_file() == folder / "mesh.json"; }));
    EXPECT_EQ(level_in(room).solids, edited.solids);
}

TEST_F(LostWork, AMeshThatHasGoneCostsARecoveryOnlyThatMesh) {
    document().open_level(to_text(write_mesh_room()));
    bench().settle();
    add_box();
    const Solid box = document().level().solids.back();
    set_speed(12);
    playback().load_take("jump");
    const Tape take = playback().take();
    get_killed();
    std::filesystem::remove(folder / "square.obj");

    answer_message("OK");
    recover();
    EXPECT_THAT(last_message(), HasSubstr("square.obj"));
    EXPECT_EQ(speed(), 12);
    EXPECT_EQ(playback().take().duration(), take.duration());
    EXPECT_EQ(document().level().solids, std::vector{box});
    EXPECT_TRUE(document().level_modified());
    EXPECT_EQ(document().level_file(), Path()) << "or Save would take the mesh out of mesh.json";
    EXPECT_TRUE(std::filesystem::exists(killed / "level.json"));
}

TEST_F(LostWork, UndoWorksStraightAfterTypingInTheLevelPane) {
    edit_new_box();
    const Level before = document().level();
    for (const char* field : {"piece_size_y", "piece_label"}) {
        type_into(find(field), "7");
        press("Return");
        ASSERT_TRUE(wait_until([&] { return document().level() != before; })) << field;
        press("ctrl+z");
        EXPECT_TRUE(wait_until([&] { return document().level() == before; })) << field;
    }
}

TEST_F(LostWork, WhatIsStillBeingTypedIsSavedAndAskedAbout) {
    type_into(*editor("jump.speed").findChild<QLineEdit*>(), "12");
    answer_message("Cancel");
    EXPECT_FALSE(window().close());
    EXPECT_EQ(speed(), 12);

    ASSERT_TRUE(wait_until([&] { return window().isActiveWindow(); }));
    edit_new_box();
    type_into(find("piece_size_y"), "7");
    press("ctrl+s");
    ASSERT_TRUE(wait_until([&] { return !document().level_modified(); }));
    EXPECT_EQ(level_in(room).solids.back().size.y, 7);
}

TEST_F(LostWork, SavingWarnsThatCommentsWillGo) {
    const Path file = folder.write("noted.json", R"({"format": "feelbench-preset", "name": "http://a"} // why)");
    ASSERT_TRUE(bench().files.open(file));
    set_speed(12);
    expect_save_to_ask(file, "comments");
    answer_message("Overwrite");
    EXPECT_TRUE(bench().files.save());
    set_speed(13);
    EXPECT_TRUE(bench().files.save()) << "the slashes in the name are no comment";

    folder.write("room.json", "/* why */" + read_text(room, 1));
    ASSERT_TRUE(bench().files.open(room));
    add_box();
    expect_save_to_ask(room, "comments");
}

TEST_F(LostWork, ALevelCannotBeEditedOrSavedPastALimit) {
    Level level = flat_level();
    for (int row = 0; row < 40; ++row)
        for (int column = 0; column < 25; ++column)
            level.props.push_back({.center = {10 + 3 * column, 0.5, 3 * row}});
    ASSERT_TRUE(bench().files.open(write_room("room.json", level)));
    find<QAction>("add_crate").trigger();
    EXPECT_TRUE(comes_to_say("limit"));
    EXPECT_EQ(document().level().props, level.props);

    level.props.push_back({.center = {-9, 0.5, 0}});
    document().open(document().preset(), level);
    answer_file_dialog(folder / "full.json");
    answer_message("OK");
    EXPECT_FALSE(bench().files.save_level());
    ASSERT_TRUE(wait_until([&] { return dialogs_answered(); }));
    EXPECT_THAT(last_message(), HasSubstr("limit"));
    EXPECT_FALSE(std::filesystem::exists(folder / "full.json"));
}

TEST_F(LostWork, ALevelThatIndentationWouldMakeTooLargeIsSavedWithoutIt) {
    // Deep nesting makes many spaces of few values.
    constexpr int depth = 50;
    std::string values = "true";
    for (std::size_t count = 0; count < (json_limit_mb << 20U) / depth / 2; ++count)
        values += ",true";
    const std::string notes = std::string(depth, '[') + values + std::string(depth, ']');
    folder.write("room.json", R"({"format": "feelbench-level", "name": "a  b", "notes": )" + notes + "}");
    ASSERT_TRUE(bench().files.open(room));
    add_box();
    ASSERT_GT(level_text(document().level(), folder.path()).size(), json_limit_mb << 20U);
    ASSERT_TRUE(bench().files.save_level());
    EXPECT_TRUE(level_in(room) == document().level());
}

TEST_F(LostWork, NoNumberFieldTakesAThousandsCommaForADecimalOne) {
    QStringList warnings;
    const QObject listener;
    QObject::connect(&document(), &Document::noticed, &listener, [&](const QString& text) { warnings << text; });
    const auto refuses = [&](QWidget& field) {
        warnings.clear();
        type_into(field, "1,200");
        press("Return");
        return wait_until([&] { return warnings.join(' ').contains("\"1,200\" could mean 1.2 or 1200"); });
    };
    EXPECT_TRUE(refuses(*editor("jump.speed").findChild<QLineEdit*>()));
    EXPECT_EQ(speed(), 11);

    find<QDockWidget>("sweep").show();
    find<QDockWidget>("sweep").raise();
    EXPECT_TRUE(refuses(*find<QDockWidget>("sweep").findChild<QLineEdit*>()));

    find<QDockWidget>("input").show();
    find<QDockWidget>("input").raise();
    EXPECT_TRUE(refuses(find("latency")));
    EXPECT_EQ(playback().input().latency(), 0);

    edit_new_box();
    const Level before = document().level();
    EXPECT_TRUE(refuses(find("piece_size_y")));
    EXPECT_EQ(document().level(), before);
    EXPECT_EQ(find<QDoubleSpinBox>("piece_size_y").text().toDouble(), before.solids.back().size.y);
}

} // namespace
} // namespace feelbench::testing

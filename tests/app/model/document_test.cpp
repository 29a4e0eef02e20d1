#include "app/document/document.h"

#include "app/document/job.h"
#include "app/document/recovery_file.h"
#include "core/io/built_ins.h"
#include "core/io/text.h"
#include "core/runs/preset_file.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <QEventLoop>
#include <QTimer>
#include <QUndoStack>

#include <random>

namespace feelbench::testing {
namespace {

using ::testing::HasSubstr;

constexpr auto floor_model = "v -5 0 -5\nv 5 0 -5\nv 5 0 5\nv -5 0 5\nf 1 4 3 2\n";

class DocumentTest : public ::testing::Test {
protected:
    DocumentTest() {
        document.open_preset("plain", "flat");
        QObject::connect(&document, &Document::failed, [this](const QString& text) { said += text.toStdString(); });
        QObject::connect(&document, &Document::noticed, [this](const QString& text) { said += text.toStdString(); });
    }

    double jump_speed() const { return document.preset().character.jump.speed; }

    void add_solid(const Solid& solid, Document::Edit edit = Document::Edit::step) {
        Level level = document.level();
        level.solids.push_back(solid);
        document.set_level(level, "Add", edit);
    }

    TempFolder folder;
    Document document;
    std::string said;
};

TEST_F(DocumentTest, ADragIsOneUndoStepAndTheNextDragAnother) {
    const double original = jump_speed();
    for (const double speed : {8.0, 9.0, 10.0})
        document.set_value("jump.speed", speed, Document::Edit::drag);
    document.end_drag();
    document.set_value("jump.speed", 11.0, Document::Edit::drag);
    document.set_value("jump.gravity", 30.0, Document::Edit::drag);
    EXPECT_EQ(document.undo_stack().count(), 3);
    document.undo_stack().setIndex(1);
    EXPECT_EQ(jump_speed(), 10);
    document.undo_stack().undo();
    EXPECT_EQ(jump_speed(), original);
    EXPECT_FALSE(document.preset_modified());
}

TEST_F(DocumentTest, ADragThatEndsWhereItBeganLeavesNoStep) {
    const double original = jump_speed();
    document.set_value("jump.speed", original + 1, Document::Edit::drag);
    document.set_value("jump.speed", original, Document::Edit::drag);
    EXPECT_EQ(document.undo_stack().count(), 0);
}

TEST_F(DocumentTest, WhatIsRefusedChangesNothing) {
    document.set_value("jump.speed", 9.0);
    const Preset before = document.preset();
    EXPECT_THAT(error_from([&] { document.set_value("body.radius", -1.0); }), HasSubstr("body.radius"));
    EXPECT_THAT(error_from([&] { document.rearrange("agents", std::vector(65, -1), "Add"); }), HasSubstr("limit"));
    EXPECT_THAT(error_from([&] { document.open_preset("default", "nowhere"); }), HasSubstr("nowhere"));
    const Path blocked = folder.write("file", "") / "a.json";
    EXPECT_THAT(error_from([&] { document.save_preset(blocked); }), HasSubstr("a.json"));
    EXPECT_EQ(document.preset(), before);
    EXPECT_EQ(document.preset_file(), built_in_presets.file("plain"));
    EXPECT_EQ(document.undo_stack().count(), 1);
    EXPECT_TRUE(document.preset_modified());
}

TEST_F(DocumentTest, ASavedPresetFindsItsLevelAgainAndUndoStillWorks) {
    document.set_value("jump.speed", 9.0);
    add_solid({.center = {3, 0, 0}});
    EXPECT_EQ(document.world()->level(), document.level());
    std::filesystem::create_directory(folder / "presets");
    document.save_level(folder / "room.json");
    document.save_preset(folder / "presets/a.json");
    EXPECT_EQ(document.preset().level, "../room.json");
    EXPECT_FALSE(document.preset_modified() || document.level_modified());

    const std::size_t solids = document.level().solids.size();
    document.undo_stack().setIndex(0);
    EXPECT_TRUE(document.preset_modified() && document.level_modified());
    EXPECT_EQ(document.preset().level, "../room.json");
    document.open_preset(to_text(folder / "presets/a.json"));
    EXPECT_EQ(document.level().solids.size(), solids);

    std::filesystem::remove(folder / "room.json");
    document.open_preset(to_text(folder / "presets/a.json"));
    EXPECT_EQ(jump_speed(), 9);
    EXPECT_THAT(said, HasSubstr("room.json"));
}

TEST_F(DocumentTest, OpeningALevelCanBeUndoneBackToTheEditedOne) {
    add_solid({});
    const Level edited = document.level();
    document.open_level("gym");
    EXPECT_FALSE(document.preset_modified() || document.level_modified());
    document.undo_stack().undo();
    EXPECT_EQ(document.world()->level(), edited);
    EXPECT_EQ(document.level_file(), built_in_levels.file("flat"));
    EXPECT_TRUE(document.level_modified());
}

TEST_F(DocumentTest, AMeshLevelArrivesLaterUnlessItFailsOrIsCancelled) {
    const Level before = document.level();
    const std::string floor = to_text(folder.write("floor.obj", floor_model));
    document.open_level(to_text(folder.write("broken.glb", "not a model")));
    document.loading().wait();
    EXPECT_THAT(said, HasSubstr("broken.glb"));
    add_solid({.shape = Shape::mesh, .file = to_text(folder / "broken.glb")});
    document.loading().wait();
    document.open_level(floor);
    document.loading().cancel();
    document.loading().wait();
    EXPECT_EQ(document.level(), before);

    document.open_level(floor);
    EXPECT_EQ(document.level(), before);
    document.loading().wait();
    EXPECT_EQ(document.world()->level().solids.at(0).shape, Shape::mesh);
    EXPECT_THAT(error_from([&] { document.save_level(floor); }), HasSubstr("model"));
}

TEST_F(DocumentTest, APresetOpensWhateverIsWrongWithItsLevelAndStillNamesIt) {
    folder.write("cut.json", "{");
    folder.write("broken.glb", "not a model");
    for (const std::string mesh : {"broken.glb", "gone.obj"})
        folder.write("with-" + mesh + ".json", R"({"format": "feelbench-level", "version": 1,
            "solids": [{"shape": "mesh", "file": ")" +
                                                   mesh + "\"}]}");
    const Path hero = folder / "hero.json";
    for (const std::string bad : {"gone.json", "cut.json", "broken.glb", "gone.obj"}) {
        const std::string level = bad.ends_with(".json") ? bad : "with-" + bad + ".json";
        SCOPED_TRACE(level);
        write_preset(hero, {{.level = level}, folder.path()});
        said.clear();
        document.open_preset(to_text(hero));
        document.loading().wait();
        EXPECT_EQ(document.preset_file(), hero);
        EXPECT_EQ(document.level_file(), built_in_levels.file("playground"));
        EXPECT_TRUE(document.level_is_stand_in());
        EXPECT_THAT(said, HasSubstr(bad));
        document.save_preset(hero);
        EXPECT_THAT(read_text(hero, 1), HasSubstr(level));

        write_preset(hero, {{.level = "gym"}});
        document.open_preset(to_text(hero), to_text(folder / level), Document::BadLevel::use_own);
        document.loading().wait();
        EXPECT_EQ(document.level_file(), built_in_levels.file("gym"));
        EXPECT_EQ(document.preset().level, "gym");
        EXPECT_FALSE(document.level_is_stand_in());
    }
}

TEST_F(DocumentTest, AnEditIsKeptWithAWarningIfAMeshHasGone) {
    document.open_level(to_text(folder.write("floor.obj", floor_model)));
    document.loading().wait();
    std::filesystem::remove(folder / "floor.obj");
    QEventLoop until_told;
    QObject::connect(&document, &Document::noticed, &until_told, &QEventLoop::quit);
    QObject::connect(&document, &Document::failed, &until_told, [&] { until_told.exit(1); });
    QTimer::singleShot(60'000, &until_told, [&] { until_told.exit(1); });
    add_solid({});
    EXPECT_EQ(until_told.exec(), 0);
    EXPECT_THAT(said, HasSubstr("floor.obj"));
    EXPECT_EQ(document.level().solids.size(), 2);
}

TEST_F(DocumentTest, WhatIsSetAsideComesBackWithItsUndoStepsAndGhost) {
    document.set_pinned(document.preset());
    document.set_value("jump.speed", 9.0);
    const Preset users = document.preset();
    document.set_aside();
    EXPECT_TRUE(document.preset_file().empty());
    document.open(Preset{}, flat_level());
    document.set_value("jump.speed", 2.0);
    document.set_aside();
    EXPECT_EQ(document.users_work().preset, users);

    document.bring_back();
    EXPECT_EQ(document.preset(), users);
    EXPECT_EQ(document.preset_file(), built_in_presets.file("plain"));
    document.undo_stack().undo();
    EXPECT_EQ(document.preset(), document.pinned());
}

TEST_F(DocumentTest, SwappingWithTheGhostIsOneStepAndLostSelectionsAreCleared) {
    const Preset without_agents = document.preset();
    document.set_pinned(without_agents);
    document.rearrange("agents", {-1}, "Add");
    const Preset with_agents = document.preset();
    document.select_agent(0);
    document.select_parameter("agents.0.count");
    document.swap_with_pinned();
    EXPECT_EQ(document.preset(), without_agents);
    EXPECT_EQ(document.pinned(), with_agents);
    EXPECT_EQ(document.selected_agent(), -1);
    EXPECT_EQ(document.selected_parameter(), "");
    document.undo_stack().undo();
    EXPECT_EQ(document.preset(), with_agents);
    EXPECT_EQ(document.pinned(), without_agents);
}

TEST_F(DocumentTest, WhatTheSolverKeepsMovesWithItsGroup) {
    document.rearrange("agents", {-1, -1, -1}, "Add");
    document.set_value("solver_keeps", std::string("agents.0.mass jump.speed, agents.2.max_speed"));
    document.rearrange("agents", {2, 1}, "Move");
    EXPECT_EQ(document.preset().solver_keeps, "jump.speed agents.0.max_speed");
}

TEST_F(DocumentTest, TheSelectedAgentStaysTheSameOneWhileGroupsChange) {
    document.rearrange("agents", {-1, -1}, "Add");
    document.set_value("agents.0.name", std::string("Cats"));
    document.set_value("agents.0.count", 2.0);
    document.set_value("agents.1.count", 3.0);
    document.select_agent(2 + 1);
    document.set_value("agents.0.count", 5.0);
    EXPECT_EQ(document.selected_agent(), 5 + 1);
    document.set_value("agents.1.name", std::string("Dogs"));
    document.rearrange("agents", {1, 0}, "Move");
    EXPECT_EQ(document.selected_agent(), 1);
    document.set_value("agents.0.count", 1.0);
    EXPECT_EQ(document.selected_agent(), -1);
}

TEST_F(DocumentTest, APresetIsNamedAfterANewFileUnlessItWasGivenAName) {
    const auto name_in = [&](const char* file) {
        Warnings ignored;
        return read_preset(folder / file, ignored).name;
    };
    document.set_value("jump.speed", 9.0);
    document.set_pinned(document.preset());
    document.save_preset(folder / "héro.json");
    EXPECT_EQ(document.preset().name, "héro");
    EXPECT_EQ(name_in("héro.json"), "héro");
    EXPECT_FALSE(document.users_work_is_unsaved()) << "B differs only in its name";

    document.set_value("name", std::string("Heavy knight"));
    document.save_preset(folder / "knight.json");
    std::filesystem::remove(folder / "knight.json");
    document.save_preset(folder / "knight.json");
    EXPECT_EQ(name_in("knight.json"), "Heavy knight");
    document.save_preset(folder / "squire.json");
    EXPECT_EQ(name_in("squire.json"), "squire");

    document.save_pinned(folder / "old.json");
    EXPECT_EQ(document.pinned()->name, "old");
    EXPECT_EQ(name_in("old.json"), "old");

    document.pin_file(to_text(folder / "knight.json"));
    document.save_pinned(folder / "knight.json");
    EXPECT_EQ(name_in("knight.json"), "Heavy knight") << "B's own file is not a new one";

    document.set_value("name", std::string("Floaty"));
    document.set_pinned(document.preset());
    document.save_pinned(folder / "b.json");
    EXPECT_EQ(name_in("b.json"), "Floaty");
}

TEST_F(DocumentTest, ASaveItselfRefusesToDestroyAnOutsideChangeByAnyPathToTheFile) {
    document.save_preset(folder / "a.json");
    document.save_level(folder / "room.json");
    document.set_pinned(document.preset());
    document.save_pinned(folder / "b.json");
    for (const char* name : {"a.json", "b.json", "room.json"})
        folder.write(name, "theirs");
    std::filesystem::create_symlink(folder / "a.json", folder / "link.json");
    EXPECT_THAT(error_from([&] { document.save_preset(folder / "link.json"); }), HasSubstr("changed outside"));
    EXPECT_THAT(error_from([&] { document.save_pinned(folder / "b.json"); }), HasSubstr("changed outside"));
    EXPECT_THAT(error_from([&] { document.save_level(folder / "room.json"); }), HasSubstr("changed outside"));
    EXPECT_THAT(error_from([&] { document.save_level(folder / "a.json", Document::Overwrite::always); }),
                HasSubstr("holds the open preset"));
    for (const char* name : {"a.json", "b.json", "room.json"})
        EXPECT_EQ(read_text(folder / name, 1), "theirs");
}

TEST_F(DocumentTest, ARecoveryCopyIsFoundOnceItsOwnerEndsEvenIfItsNumberIsInUseAgain) {
    std::string lock;
    {
        RecoveryFile owner(folder / "copy");
        ASSERT_TRUE(owner.claim());
        owner.write(document.users_work(), {});
        lock = read_text(folder / "copy.lock", 1);
        EXPECT_TRUE(RecoveryFile::claim_all(folder.path()).empty());
    }
    folder.write("copy.lock", lock);
    EXPECT_EQ(RecoveryFile::claim_all(folder.path()).size(), 1U);
}

TEST_F(DocumentTest, AnEditIsRefusedForOneSolidOrForWhatTheyAddUpTo) {
    Level level = document.level();
    level.solids.resize(500, {.shape = Shape::stairs, .steps = 2});
    level.solids[1].label = std::string(json_limit_mb << 19U, 'a');
    document.set_level(level, "Add");
    const auto refusal_of = [&](auto change) {
        Level edited = level;
        change(edited.solids);
        return error_from([&] { document.set_level(edited, "Edit"); });
    };
    EXPECT_THAT(refusal_of([](auto& solids) { solids[2].label = solids[1].label; }), HasSubstr("16 MB"));
    level.solids[1].label.clear();
    document.set_level(level, "Rename");
    EXPECT_THAT(refusal_of([](auto& solids) { solids[250].size.y = 0; }), HasSubstr("solids.250.size"));
    EXPECT_THAT(refusal_of([](auto& solids) { solids.push_back({.color = "red"}); }), HasSubstr("solids.500.color"));
    EXPECT_EQ(document.level(), level);
}

TEST_F(DocumentTest, EveryLevelOfARandomHistoryComesBack) {
    std::mt19937 random(1);
    std::vector<Level> history{document.level()};
    for (int edit = 1; edit <= 200; ++edit) {
        if (random() % 5 == 0) {
            history.resize(1 + random() % history.size());
            document.undo_stack().setIndex(static_cast<int>(history.size()) - 1);
        }
        Level level = history.back();
        level.spawn.yaw = edit;
        std::erase_if(level.solids, [&](const Solid&) { return random() % 9 == 0; });
        for (auto added = random() % 4; added > 0; --added)
            level.solids.insert(level.solids.begin() + random() % (level.solids.size() + 1),
                                {.center = {random() % 3, 0, 0}});
        document.set_level(history.emplace_back(level), "Edit");
        ASSERT_EQ(document.level(), level);
    }
    for (; !history.empty(); history.pop_back(), document.undo_stack().undo())
        ASSERT_EQ(document.level(), history.back());
}

TEST_F(DocumentTest, ADragPastALimitIsUndoneAsItEnds) {
    add_solid({});
    const Level before = document.level();
    Level level = before;
    for (const double x : {5.0, 1e9}) {
        level.solids.back().center.x = x;
        document.set_level(level, "Move", Document::Edit::drag);
    }
    document.end_drag();
    EXPECT_EQ(document.level(), before);
    EXPECT_EQ(document.undo_stack().count(), 1);
    EXPECT_THAT(said, HasSubstr("limit"));
}

} // namespace
} // namespace feelbench::testing

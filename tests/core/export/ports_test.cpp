#include "core/export/export_folder.h"
#include "core/export/scene_file.h"
#include "core/io/text.h"
#include "core/levels/world.h"
#include "core/runs/run.h"
#include "tests/conformance/vectors.h"
#include "tests/engines/programs.h"
#include "tests/engines/replays.h"
#include "tests/support/files.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

// The three.js and Unity runtimes. Their drivers are in three/ and unity/.
namespace feelbench {
namespace {

using namespace feelbench::testing;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;

class Port : public ::testing::Test {
protected:
    void write(std::string_view target, const ExportRequest& request) {
        export_to(folder_, export_target(target), request);
    }

    std::string run(const std::vector<std::string>& command, int status = 0) {
        const Finished run = run_program(command, folder_.path());
        EXPECT_EQ(run.status, status) << run.output.substr(0, 3000);
        return run.output;
    }

    static std::string driver(std::string_view name) { return to_text(source_folder() / "tests/core/export" / name); }
    const TempFolder& folder() const { return folder_; }

private:
    TempFolder folder_;
};

class Three : public Port {
protected:
    void SetUp() override {
        const Path packages = source_folder() / "scripts/node/node_modules";
        ASSERT_TRUE(exists(packages / "three")) << "run npm ci in scripts/node, as ./dev test does";
        create_directory_symlink(packages, folder() / "node_modules");
    }

    /// Copies one of the scripts in three/ into the export, where it finds the runtime and the packages.
    std::string add_driver(const std::string& name) const {
        return to_text(folder().write(name, read_text(to_path(driver("three/" + name)), 1)));
    }
};

TEST_F(Three, AnswersTheConformanceVectors) {
    write("three", on_flat_ground("plain"));
    folder().write("vectors.json", conformance::vectors_text());
    EXPECT_THAT(run({"node", add_driver("conformance.mjs"), "vectors.json"}),
                ContainsRegex("checked [0-9]{5,} answers, and 0 cases failed"));
}

TEST_F(Three, ReplaysTapes) {
    for (const Replay& replay : standard_replays("three", folder())) {
        write("three", replay.request);
        expect_close("three", replay, run({"node", "replay.mjs"}));
    }
}

TEST_F(Three, NeverLetsAMovingSolidPushABodyThroughAFixedOne) {
    for (const Squeeze& squeeze : squeezes(true, folder())) {
        write("three", squeeze.request);
        expect_no_tunnelling(squeeze, run({"node", "replay.mjs"}));
    }
}

TEST_F(Three, ExportsTheCopiesOfAMeshOnce) {
    const std::vector<Replay> replays = standard_replays("three", folder());
    write("three", std::ranges::find(replays, "copies of a mesh", &Replay::name)->request);
    const std::string scene = read_text(folder() / "scene.json", 1);
    ASSERT_THAT(scene, HasSubstr("vertices"));
    EXPECT_EQ(scene.find("vertices"), scene.rfind("vertices"));
}

TEST_F(Three, FollowsThroughAnObstacleCourse) {
    const auto course = std::make_shared<World>(
        Level{.solids = {{.center = {0, -0.5, 0}, .size = {80, 1, 80}},
                         {.center = {0, 1.8, -3}, .size = {8, 1, 2}},
                         {.center = {0, 0, -7}, .rotation = {0, 20, 6}, .size = {8, 0.3, 2}},
                         {.center = {0, 0, -13}, .rotation = {60, 10, 0}, .size = {30, 1, 9}}}});
    // Under a roof, where it cannot stand; over a tilted kerb; up at a slope too steep to climb; and a skid.
    const Tape tape{{{0, {.move = {0, 1}, .crouch = true}},
                     {1.2, {.move = {0, 1}}},
                     {5, {.move = {0, 1}, .jump = true}},
                     {6, {.move = {1, -1}}},
                     {6.5},
                     {7.5}}};
    for (const BodyKind kind : {BodyKind::kinematic, BodyKind::rigid}) {
        Replay replay{"obstacle course", on_flat_ground("default"), kind == BodyKind::rigid ? 0.007 : 2e-6};
        replay.request.world = course;
        replay.request.tape = tape;
        replay.request.preset.agents.clear();
        replay.request.preset.character.body.kind = kind;
        write("three", replay.request);
        expect_close("three", replay, run({"node", "replay.mjs"}));
    }
}

TEST_F(Three, ServesAGameOfItsOwn) {
    write("three", on_flat_ground("plain"));
    run({"node", add_driver("game.mjs")});
}

TEST_F(Three, NamesTheFileAndTheKeyAtFault) {
    write("three", on_flat_ground("plain"));
    EXPECT_THAT(run({"node", "replay.mjs"}, 2), HasSubstr("tape.csv: there is no such file"));
    folder().write("preset.json", R"({"format": "feelbench-preset", "camera": {"lag": {"law": "lerp"}}})");
    EXPECT_THAT(run({"node", "replay.mjs"}, 2), HasSubstr("preset.json: camera.lag.law: expected one of instant"));
}

TEST_F(Three, ThePageIsPlayedByKeysAndRecordsATakeThatFeelbenchReproduces) {
    ExportRequest request = on_flat_ground("default");
    request.preset.name = "<img src=x> & \"Zoë\"";
    request.preset.hints = "<b>W</b>: move";
    write("three", request);
    folder().write("browser.mjs", read_text(source_folder() / "tests/runtimes/browser.mjs", 1));
    const std::string printed = run({"node", add_driver("play.mjs")});
    EXPECT_THAT(printed, HasSubstr("title: " + request.preset.name));
    EXPECT_THAT(printed, HasSubstr("hint: <b>W</b> move"));

    Warnings warnings;
    request.tape = read_tape(folder() / "tape.csv", warnings);
    const State last = run_tape(request.preset, *request.world, *request.tape);
    EXPECT_GT(glm::length(last.player.position), 0.5);
    EXPECT_LT(last.camera.view.yaw, -1);
    EXPECT_TRUE(std::ranges::any_of(request.tape->rows, [](const Tape::Row& row) { return row.input.jump; }));
    expect_close("three", {"page", request, 0.005},
                 fmt::format("trace-begin\n{}trace-end\nagents-begin\n{}agents-end",
                             read_text(folder() / "trace.csv", 64), read_text(folder() / "agents.csv", 64)));
}

class Unity : public Port {
protected:
    void compile(std::string_view sources, const std::vector<std::string>& drivers) {
        write("unity", on_flat_ground("plain"));
        std::vector<std::string> command{"mcs", "-out:test.exe", fmt::format("-recurse:{}/*.cs", sources),
                                         driver("unity/Node.cs")};
        for (const std::string& name : drivers)
            command.push_back(driver(name));
        run(command);
    }

    void compile_components() {
        compile("com.feelbench.runtime", {"unity/Replay.cs", "unity/StandInEngine.cs", "../../engines/StandInBasics.cs",
                                          "../../engines/StandInInput.cs"});
    }

    std::string play(const ExportRequest& request) {
        write("unity", request);
        folder().write("input.csv", tape_text(*request.tape));
        folder().write("scene.json", scene_text(*request.world));
        return run({"mono", "test.exe", "preset.json", "input.csv", "scene.json"});
    }
};

TEST_F(Unity, TheMathsAnswersTheConformanceVectorsWithNoEngine) {
    compile("com.feelbench.runtime/Runtime/Core", {"unity/Conformance.cs"});
    folder().write("vectors.json", conformance::vectors_text());
    EXPECT_THAT(run({"mono", "test.exe", "vectors.json"}),
                ContainsRegex("checked [0-9]{5,} answers, and 0 cases failed"));
}

/// This checks the components' handedness, ticking and recording. It says nothing of Unity's own collision.
TEST_F(Unity, TheComponentsReplayTapesOnAStandInEngine) {
    compile_components();
    for (Replay& replay : standard_replays("unity", folder())) {
        const std::string printed = play(replay.request);
        expect_close("unity stand-in", replay, printed);

        Warnings warnings;
        replay.request.tape = read_tape(folder() / "take/tape.csv", warnings);
        EXPECT_LT(replay_errors(replay.request, printed).body, replay.tolerance) << replay.name << ", as recorded";
    }

    folder().write("bad.json", R"({"format": "feelbench-preset", "jump": {"speed": "high"}})");
    EXPECT_THAT(run({"mono", "test.exe", "bad.json", "input.csv", "scene.json"}, 2),
                HasSubstr("bad.json: jump.speed: expected a number"));
}

TEST_F(Unity, TheComponentsUndoAPushThroughAFixedSolidOnAStandInEngine) {
    compile_components();
    for (const Squeeze& squeeze : squeezes(false, folder()))
        expect_no_tunnelling(squeeze, play(squeeze.request));
}

} // namespace
} // namespace feelbench

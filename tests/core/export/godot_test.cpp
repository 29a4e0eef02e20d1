#include "core/export/export_folder.h"
#include "core/export/godot3_source.h"
#include "core/io/output_file.h"
#include "core/io/text.h"
#include "core/levels/level_file.h"
#include "core/runs/preset_file.h"
#include "core/runs/run.h"
#include "core/runs/trace.h"
#include "tests/conformance/vectors.h"
#include "tests/engines/programs.h"
#include "tests/engines/replays.h"
#include "tests/support/files.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace feelbench {
namespace {

using namespace feelbench::testing;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

class Godot : public ::testing::TestWithParam<std::string_view> {
protected:
    void SetUp() override { program_ = GetParam() == "godot3" ? "godot3-server" : godot4_program(); }

    void write(const ExportRequest& request) { export_to(folder_, export_target(GetParam()), request); }

    /// Makes one of the scripts in godot/ run beside the demo.
    void add_driver(const std::string& script) {
        ExportFiles files;
        for (const std::string& name : {script, std::string("wall.gd")})
            files[name] = read_text(source_folder() / "tests/core/export/godot" / name, 1);
        for (const auto& [name, text] : GetParam() == "godot3" ? for_godot3(files) : files)
            folder_.write(name, text);
        folder_.write("override.cfg", fmt::format("[autoload]\nDriver=\"res://{}\"\n", script));
    }

    std::string play() {
        std::vector<std::string> command{program_, "--path", to_text(folder_.path()), "--fixed-fps", "60"};
        if (GetParam() == "godot4")
            command.emplace_back("--headless");
        const Finished run = run_program(command, folder_.path());
        EXPECT_EQ(run.status, 0) << run.output.substr(0, 2000);
        EXPECT_THAT(run.output.substr(0, 2000), Not(HasSubstr("SCRIPT ERROR")));
        return run.output;
    }

    void expect_replay(const Replay& replay) {
        write(replay.request);
        const std::string output = play();
        expect_close(GetParam(), replay, output);

        // Losing the floor for one tick hardly moves the body, but a game would play a landing.
        int landing_rows = 0;
        run_tape(replay.request.preset, *replay.request.world, *replay.request.tape,
                 [&](const State& state) { landing_rows += state.player.mode == Mode::land ? 1 : 0; });
        for (auto at = output.find(",land,"); at != std::string::npos; at = output.find(",land,", at + 1))
            --landing_rows;
        EXPECT_LE(std::abs(landing_rows), 1) << replay.name;
    }

    const TempFolder& folder() const { return folder_; }

private:
    TempFolder folder_;
    std::string program_;
};

TEST_P(Godot, AnswersTheConformanceVectors) {
    write(on_flat_ground("plain"));
    folder().write("vectors.json", conformance::vectors_text());
    add_driver("conformance.gd");
    EXPECT_THAT(play(), ContainsRegex("checked [0-9]{5,} answers, and 0 cases failed"));
}

TEST_P(Godot, ReplaysTapes) {
    for (const Replay& replay : standard_replays(GetParam(), folder()))
        expect_replay(replay);
}

TEST_P(Godot, NeverLetsAMovingSolidPushABodyThroughAFixedOne) {
    for (const Squeeze& squeeze : squeezes(true, folder())) {
        write(squeeze.request);
        expect_no_tunnelling(squeeze, play());
    }
}

TEST_P(Godot, ReloadsThePresetAndSurvivesHalfAFile) {
    ExportRequest request = on_flat_ground("plain");
    write(request);
    request.preset.character.move.walk_speed = 3;
    request.preset.agents = {{.count = 4}};
    folder().write("next.json", preset_text(request.preset));
    add_driver("reloading.gd");
    const std::string output = play();
    EXPECT_THAT(output, HasSubstr("at first: 5.00 m/s, 0 agents"));
    EXPECT_THAT(output, HasSubstr("preset.json was not loaded"));
    EXPECT_THAT(output, HasSubstr("after half a file: 5.00 m/s, 0 agents"));
    EXPECT_THAT(output, HasSubstr("after the whole file: 3.00 m/s, 4 agents"));
}

TEST_P(Godot, FollowsWhatAGameChanges) {
    ExportRequest request = on_flat_ground("plain");
    write(request);
    request.preset.character.move.walk_speed = 3;
    folder().write("next.json", preset_text(request.preset));
    folder().write("coverage.json", read_text(source_folder() / "resources/runtimes/script/coverage.json", 1));
    add_driver("changing.gd");
    const std::string output = play();
    for (const char* line : {"another path: 3.00 m/s", "disabled controls: 0.00 m/s", "modes: idle walk idle jump idle",
                             "choices: none is wrong", "camera.rig: 'orbti' is not one of spring_arm, "})
        EXPECT_THAT(output, HasSubstr(line));
}

TEST_P(Godot, RecordsATakeThatFeelbenchReproduces) {
    ExportRequest request = on_flat_ground("default");
    request.preset.agents = {{.count = 2, .target = Target::player}};
    write(request);
    add_driver("recording.gd");
    play();
    Warnings warnings;
    request.tape = read_tape(folder() / "recordings/take-1/tape.csv", warnings);
    for (const auto pressed : {&Input::jump, &Input::dash})
        EXPECT_TRUE(std::ranges::any_of(request.tape->rows, [&](const Tape::Row& row) { return row.input.*pressed; }));
    const State last = run_tape(request.preset, *request.world, *request.tape);
    EXPECT_GT(glm::length(last.player.position), 5);
    EXPECT_LT(last.camera.view.yaw, -20);

    std::string traces;
    for (const std::string title : {"trace", "agents"})
        traces += fmt::format("{0}-begin\n{1}{0}-end\n", title,
                              read_text(folder() / "recordings/take-1" / (title + ".csv"), 1));
    const ReplayErrors errors = replay_errors(request, traces);
    EXPECT_LT(std::max({errors.body, errors.camera, errors.agents}), 0.005);
}

TEST_P(Godot, KeepsNamesAsPlainText) {
    ExportRequest request = on_flat_ground("plain");
    request.preset.name = "Zoë's \"best\" \\ {{name}} %s\n[application]\nrun/main_scene=\"none\"";
    request.tape = Tape{{{0}, {0.1}}};
    write(request);
    EXPECT_LT(replay_errors(request, play()).body, 0.001);
}

INSTANTIATE_TEST_SUITE_P(Export, Godot, ::testing::Values("godot3", "godot4"),
                         [](const auto& info) { return std::string(info.param); });

} // namespace
} // namespace feelbench

#pragma once

#include "core/io/text.h"
#include "tests/engines/programs.h"
#include "tests/engines/replays.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace feelbench::testing {

/// Exports native runtimes into a folder of its own, and runs programs there.
class NativeExport : public ::testing::Test {
protected:
    void write(std::string_view target, const ExportRequest& request) const {
        export_to(folder_, export_target(target, Runtime::native), request);
    }

    std::string run(const std::vector<std::string>& command, int status = 0) const {
        const Finished finished = run_program(command, folder_.path());
        EXPECT_EQ(finished.status, status) << finished.output.substr(0, 4000);
        return finished.output;
    }

    /// Copies a file of tests/runtimes into the folder, and returns its name there.
    std::string add_driver(std::string_view path) const {
        const Path source = source_folder() / "tests/runtimes" / path;
        folder_.write(to_text(source.filename()), read_text(source, 1));
        return to_text(source.filename());
    }

    /// Each preset with moves, modifiers or agents of its own, on a level that suits it; and written rules.
    void expect_replays(std::string_view target, const std::vector<std::string>& command, double tolerance) const {
        const auto expect_replay = [&](const Replay& replay) {
            write(target, replay.request);
            expect_close(target, replay, run(command));
        };
        unsigned seed = 0;
        for (const auto& [preset, level] : {std::pair{"default", "gym"},
                                            {"full-platformer", "course"},
                                            {"action-hero", "course"},
                                            {"parkour", "course"},
                                            {"platformer", "playground"},
                                            {"tutorial-party", "tutorial-posts"}})
            expect_replay(
                {fmt::format("{} on {}", preset, level), in_rough_play(preset, level, ++seed, 40), tolerance});
        expect_replay({"written rules", with_written_rules(), tolerance});
    }

    const TempFolder& folder() const { return folder_; }

private:
    TempFolder folder_;
};

} // namespace feelbench::testing

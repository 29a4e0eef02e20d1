#pragma once

#include "core/io/text.h"
#include "tests/support/files.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <sys/wait.h>

namespace feelbench::testing {

struct Finished {
    int status = 0;
    std::string out;
    std::string errors;
};

/// Runs feelbench-cli as a user would, from a shell in an empty folder.
class Terminal : public ::testing::Test {
protected:
    /// In `script`, `cli` is the program. Every process is capped in memory, and in CPU time rather than by the clock.
    Finished shell(std::string_view script) const {
#ifdef __SANITIZE_ADDRESS__ // which reserves terabytes, and is slow
        constexpr std::string_view caps = "ulimit -t 200";
#else
        constexpr std::string_view caps = "ulimit -t 20; ulimit -v 1500000";
#endif
        const Path file = folder.write(".script", fmt::format("cd \"${{0%/*}}\"; exec >.out 2>.errors; {}\n"
                                                              "export OMP_NUM_THREADS=2\n"
                                                              "cli() {{ \"{}\" \"$@\"; }}\n{}\n",
                                                              caps, FEELBENCH_CLI, script));
        const int status = std::system(fmt::format("sh '{}'", to_text(file)).c_str());
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read(".out"), read(".errors")};
    }

    /// Expects success, and returns what was printed.
    std::string output_of(std::string_view script) const {
        const Finished finished = shell(script);
        EXPECT_EQ(finished.status, 0) << script << '\n' << finished.errors;
        return finished.out;
    }

    void expect_refusal(std::string_view script, std::initializer_list<std::string> words, int status = 2) const {
        const Finished finished = shell(script);
        EXPECT_EQ(finished.status, status) << script;
        for (const std::string& word : words)
            EXPECT_THAT(finished.errors, ::testing::HasSubstr(word)) << script;
    }

    std::string read(std::string_view name) const {
        return read_bytes(folder / name, 256);
    }

    TempFolder folder;
};

} // namespace feelbench::testing

#include "tests/runtimes/native_export.h"

namespace feelbench::testing {
namespace {

TEST_F(NativeExport, TheCProjectBuildsFromItsOwnFilesAndGivesTheSameBits) {
    write("c", on_flat_ground("plain"));
    // Unoptimised, which is quick, and shows that the bits do not depend on the optimiser.
    run({"cmake", "-S", ".", "-B", "build", "-G", "Ninja", "-DCMAKE_BUILD_TYPE=None"});
    run({"cmake", "--build", "build"});
    const std::string included = run({"ninja", "-C", "build", "-t", "deps"});
    EXPECT_THAT(included, ::testing::HasSubstr("/glm/detail/"));
    for (const char* installed : {"/usr/include/glm", "/usr/include/nlohmann"})
        EXPECT_EQ(included.find(installed), std::string::npos);

    EXPECT_THAT(run({"build/first_game"}), ::testing::HasSubstr("jumped: idle at height 0.80"));
    EXPECT_THAT(run({"build/replay"}, 2), ::testing::HasSubstr("tape.csv: cannot be read"));
    expect_replays("c", {"build/replay"}, 1e-300);

    // Rows between ticks, meshes that are placed many times, and agents with spawns of their own.
    for (Replay& replay : standard_replays("three", folder())) {
        if (replay.name != "between ticks" && replay.name != "copies of a mesh" && replay.name != "another floor")
            continue;
        write("c", replay.request);
        EXPECT_EQ(replay_errors(replay.request, run({"build/replay"})).worst(), 0) << replay.name;
    }
}

} // namespace
} // namespace feelbench::testing

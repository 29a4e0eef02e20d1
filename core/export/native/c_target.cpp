#include "core/export/native/data.h"
#include "core/export/runtime_files.h"
#include "core/export/targets.h"

namespace feelbench {
namespace {

void add_c_files(const ExportRequest&, ExportFiles& files) {
    files.merge(runtime_files("native/c"));
    files.merge(kernel_source("feelbench/"));
    files["first_game.c"] = example_file("first_game.c");
}

} // namespace

ExportTarget c_target() {
    return {.name = "c",
            .label = "C or C++",
            .summary = "The simulation's source with its C header, for an engine of your own, and two examples.",
            .runtime = "native",
            .carries_level = true,
            .add_files = add_c_files,
            .next_steps = "In the folder, run cmake -S . -B build and cmake --build build. They need only a compiler.\n"
                          "build/first_game plays on a level of its own. With a take, build/replay replays it.\n"
                          "For your own game, add_subdirectory(feelbench), link Feelbench::Kernel, and include "
                          "feelbench/kernel.h.",
            .kind = Runtime::native};
}

} // namespace feelbench

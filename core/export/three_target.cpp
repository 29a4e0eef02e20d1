#include "core/export/runtime_files.h"
#include "core/export/targets.h"
#include "core/io/text.h"

namespace feelbench {
namespace {

void add_three_script_files(const ExportRequest&, ExportFiles& files) {
    files.merge(three_project_files("script/three",
                                    R"("three-mesh-bvh": "./node_modules/three-mesh-bvh/build/index.module.js")"));
    files["feelbench/devices.js"] = read_text(runtime_path("native/three/project/feelbench/devices.js"), 1);
}

} // namespace

ExportTarget three_target() {
    return {.name = "three",
            .label = "three.js",
            .summary = "An ES module with type declarations, and a page that plays this level.",
            .runtime = "script/three",
            .carries_level = true,
            .add_files = add_three_script_files,
            .next_steps =
                "In the folder, run npm install and then npm start, and open the address that it prints.\n"
                "With a take, node replay.mjs replays it with no browser.\n"
                "For your own game, copy the feelbench folder and preset.json; demo/main.js shows their use."};
}

} // namespace feelbench

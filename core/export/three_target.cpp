#include "core/export/runtime_files.h"
#include "core/export/targets.h"

namespace feelbench {

ExportTarget three_target() {
    return {.name = "three",
            .label = "three.js",
            .summary = "An ES module with type declarations, and a page that plays this level.",
            .runtime = "script/three",
            .carries_level = true,
            .add_files = [](const ExportRequest&,
                            ExportFiles& files) { files.merge(runtime_files("script/three/project")); },
            .next_steps =
                "In the folder, run npm install and then npm start, and open the address that it prints.\n"
                "With a tape, node replay.mjs replays it with no browser.\n"
                "For your own game, copy the feelbench folder and preset.json; demo/main.js shows their use."};
}

} // namespace feelbench

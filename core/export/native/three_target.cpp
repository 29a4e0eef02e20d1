#include "core/export/native/data.h"
#include "core/export/runtime_files.h"
#include "core/export/targets.h"

namespace feelbench {
namespace {

void add_web_files(const ExportRequest&, ExportFiles& files) {
    files.merge(three_project_files("native/three", R"("three/addons/": "./node_modules/three/examples/jsm/")"));
    files.merge(native_binaries("web", "feelbench/"));
    files["feelbench/LICENSE.txt"] = native_licence();
}

} // namespace

ExportTarget native_three_target() {
    return {.name = "three",
            .label = "three.js",
            .summary = "An ES module on Feelbench's own simulation in WebAssembly, with type declarations, and a page "
                       "that plays this character on this level.",
            .runtime = "native/three",
            .carries_level = true,
            .add_files = add_web_files,
            .next_steps = "In the folder, run npm install and then npm start, and open the address that it prints.\n"
                          "With a take, node replay.mjs replays it with no browser.\n"
                          "For your own game, copy the feelbench folder, preset.json, character.glb and "
                          "character.json, and any navigation.bin; demo/main.js shows their use.",
            .kind = Runtime::native,
            .advice = "Choose the script runtime only for a page that may not load WebAssembly."};
}

} // namespace feelbench

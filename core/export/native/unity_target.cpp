#include "core/export/native/data.h"
#include "core/export/runtime_files.h"
#include "core/export/targets.h"
#include "core/export/unity_package.h"

namespace feelbench {
namespace {

void add_package_files(const ExportRequest&, ExportFiles& files) {
    files.merge(runtime_files("native/unity/files"));
    files.merge(native_binaries("unity", "com.feelbench.runtime/Plugins/"));
    files.merge(kernel_source("com.feelbench.runtime/Source~/"));
    files["com.feelbench.runtime/LICENSE.md"] = native_licence();
    finish_unity_package(files);
}

} // namespace

ExportTarget native_unity_target() {
    return {.name = "unity",
            .label = "Unity",
            .summary = "A package that runs Feelbench's own simulation among your game's colliders, with character, "
                       "camera and crowd components.",
            .runtime = "native/unity",
            .carries_level = true,
            .add_files = add_package_files,
            .next_steps =
                "Copy com.feelbench.runtime into your project's Packages folder, and preset.json into Assets. Copy any "
                "navigation.bin there too, as navigation.bytes.\n"
                "Add FeelCharacter and FeelControls to an empty object, and give it preset.json. Add "
                "FeelCamera to your camera, and give it the character.\n"
                "It is built for Linux and Windows on x86-64, and tested under Mono. It was not run in Unity.",
            .kind = Runtime::native,
            .advice = "Choose the script runtime to ship to the web, a phone or macOS without compiling. This one is "
                      "built for Linux and Windows."};
}

} // namespace feelbench

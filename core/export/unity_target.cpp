#include "core/export/runtime_files.h"
#include "core/export/targets.h"
#include "core/export/unity_package.h"

namespace feelbench {

ExportTarget unity_target() {
    return {.name = "unity",
            .label = "Unity",
            .summary = "A package of the maths in C#, with character, camera and agent components.",
            .runtime = "script/unity",
            .add_files =
                [](const ExportRequest&, ExportFiles& files) {
                    files.merge(runtime_files("script/unity/files"));
                    finish_unity_package(files);
                },
            .next_steps =
                "Copy com.feelbench.runtime into your project's Packages folder, and preset.json into Assets.\n"
                "Add FeelCharacter and FeelKeyboard to an empty object, and give it preset.json. Add "
                "FeelCamera to your camera, and give it the character.\n"
                "The maths is tested under Mono. The components were not run in Unity."};
}

} // namespace feelbench

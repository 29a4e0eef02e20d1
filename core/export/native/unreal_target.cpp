#include "core/export/native/data.h"
#include "core/export/runtime_files.h"
#include "core/export/targets.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

constexpr std::string_view kernel_unit_start =
    "// One folder of Feelbench's kernel. Fast maths or a fused multiply-add would change its results.\n"
    "#if defined(__clang__)\n"
    "#pragma clang fp contract(off)\n"
    "#pragma clang diagnostic ignored \"-Weverything\"\n"
    "#elif defined(_MSC_VER)\n"
    "#pragma float_control(precise, on)\n"
    "#pragma fp_contract(off)\n"
    "#pragma warning(push, 0)\n"
    "#endif\n"
    "#define FB_BUILDING\n";

void add_plugin_files(const ExportRequest&, ExportFiles& files) {
    files.merge(runtime_files("native/unreal/files"));
    files.merge(kernel_source("Feelbench/ThirdParty/"));
    files["Feelbench/LICENSE.txt"] = native_licence();
    // Unreal compiles the files in a module's own folder, and no two may have one name.
    for (const auto& [name, text] : kernel_source("")) {
        if (!name.ends_with(".cpp"))
            continue;
        std::string folder = name.substr(0, name.rfind('/'));
        std::ranges::replace(folder, '/', '_');
        const std::string unit = fmt::format("Feelbench/Source/Feelbench/Private/Kernel/{}.cpp", folder);
        files.try_emplace(unit, kernel_unit_start).first->second += fmt::format("#include \"{}\"\n", name);
    }
}

} // namespace

ExportTarget native_unreal_target() {
    return {.name = "unreal",
            .label = "Unreal",
            .summary = "A source plugin that runs Feelbench's own simulation, with a movement and a camera component.",
            .runtime = "native/unreal",
            .carries_level = true,
            .add_files = add_plugin_files,
            .next_steps = "Copy the Feelbench folder into the Plugins folder of a C++ project, and preset.json into "
                          "Content/Feelbench.\n"
                          "Give a pawn a capsule as its root, a Feel Movement and a Feel Camera. From your input, set "
                          "Move Stick, and call Hold Button and Add Look.\n"
                          "Its axes, clock and simulation are tested. It was not compiled or run in Unreal.",
            .kind = Runtime::native,
            .advice =
                "Choose the values instead for a project with no C++, or to keep Unreal's own networked movement."};
}

} // namespace feelbench

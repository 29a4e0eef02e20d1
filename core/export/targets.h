#pragma once

#include "core/export/export.h"

namespace feelbench {

ExportTarget json_target();
ExportTarget godot4_target();
ExportTarget godot3_target();
ExportTarget three_target();
ExportTarget unity_target();
ExportTarget unreal_target();
ExportTarget native_godot4_target();
ExportTarget native_three_target();
ExportTarget native_unity_target();
ExportTarget native_unreal_target();
ExportTarget c_target();

/// In the order of the window's lists, with an engine's native runtime first.
inline std::vector<ExportTarget> all_export_targets() {
    return {native_godot4_target(), godot4_target(), godot3_target(),        native_three_target(), three_target(),
            native_unity_target(),  unity_target(),  native_unreal_target(), unreal_target(),       c_target(),
            json_target()};
}

} // namespace feelbench

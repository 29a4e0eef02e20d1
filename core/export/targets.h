#pragma once

#include "core/export/export.h"

namespace feelbench {

ExportTarget json_target();
ExportTarget godot4_target();
ExportTarget godot3_target();
ExportTarget three_target();
ExportTarget unity_target();
ExportTarget unreal_target();

/// In the order of the window's list.
inline std::vector<ExportTarget> all_export_targets() {
    return {
        godot4_target(), godot3_target(), three_target(), unity_target(), unreal_target(), json_target(),
    };
}

} // namespace feelbench

#pragma once

#include "core/export/export.h"

namespace feelbench {

ExportTarget json_target();

/// In the order of the window's list.
inline std::vector<ExportTarget> all_export_targets() {
    return {
        json_target(),
    };
}

} // namespace feelbench

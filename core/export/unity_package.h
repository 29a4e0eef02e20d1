#pragma once

#include "core/export/export.h"

namespace feelbench {

/// Adds what both of Unity's runtimes share, and then a .meta file for each file and folder in the package. A path
/// always gets the same id, so scenes keep their references when the package is replaced.
void finish_unity_package(ExportFiles& files);

} // namespace feelbench

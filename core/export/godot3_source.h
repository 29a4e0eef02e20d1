#pragma once

#include "core/export/export.h"

namespace feelbench {

/// The Godot 3 form of the Godot 4 files, by the rules in resources/runtimes/script/godot/godot3.json.
ExportFiles for_godot3(const ExportFiles& godot4);

} // namespace feelbench

#pragma once

#include "core/export/export.h"

namespace feelbench {

/// Adds what the page's scenery.js draws: the vertices that the window's view has, and scenery.json, which lists them.
void add_page_scenery(const World& world, ExportFiles& files);

} // namespace feelbench

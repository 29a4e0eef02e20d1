#pragma once

#include <QString>

namespace feelbench {

/// Chooses Qt 3D's renderer and the window system. Call it before the application is made.
void prepare_graphics();

/// A sentence on why the view cannot be drawn, or nothing if it can. Call it once the application is made, and before
/// any window: it also turns multisampling on where there is a GPU.
QString graphics_problem();

} // namespace feelbench

#pragma once

#include <string>

namespace feelbench {

class World;

/// The level as a game wants it, with nothing left to import or work out: stairs are boxes, ramps and models are
/// triangles, given once for each model, and the obstacles and the kill height are given.
/// docs/engines/README.md lists the fields.
std::string scene_text(const World& world);

} // namespace feelbench

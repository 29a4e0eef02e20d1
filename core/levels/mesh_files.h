#pragma once

#include "core/levels/level.h"

#include <set>

namespace feelbench {

/// Each once, however many solids use it.
inline std::set<Path> mesh_files(const Level& level) {
    std::set<Path> files;
    for (const Solid& solid : level.solids)
        if (solid.shape == Shape::mesh)
            files.insert(level.mesh_file(solid));
    return files;
}

} // namespace feelbench

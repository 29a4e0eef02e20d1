#pragma once

#include "core/levels/scenery/level_mesh.h"
#include "core/levels/world.h"

// How a level's volumes look. None of it is solid.
namespace feelbench {

/// One vertex of volume.vert.
struct VolumeVertex {
    glm::vec3 position;
    glm::vec4 color;
    glm::vec3 ripple;
};

/// Adds the triangles that are seen through: water, and the glow of the other kinds. They are measured from `origin`.
void add_volume_glass(const Volume& volume, const Vec3& origin, std::vector<VolumeVertex>& triangles);
/// Adds the opaque parts: a ladder's rails and rungs, which lean on the wall in it; a pad's plate; a goal's flag.
void add_volume_fittings(const Volume& volume, const World& world, LevelMesh& mesh);

} // namespace feelbench

#pragma once

#include "core/animation/clip_analysis.h"
#include "core/animation/role_matching.h"

#include <memory>

namespace feelbench {

/// How one role is played.
struct RolePlayback {
    RoleClip assigned;
    ClipAnalysis analysis;
    Stride stride;
    /// The shares of the clip that it plays between. They are equal for a held pose.
    float from = 0;
    float to = 1;
    bool loops = true;
    bool reversed = false;
};

/// A model with its clips assigned to roles and measured, in the model's own space.
struct AnimatedModel {
    std::shared_ptr<const Model> model;
    std::vector<Clip> clips; ///< its own, then those of further files
    PerRole<RolePlayback> roles;
    ModelBounds standing;
    std::size_t soles = 0;
    glm::vec2 forward{0, 1}; ///< (x, z): the axis that its feet walk along, or else +Z, as glTF asks
    Warnings warnings;

    /// The model must have triangles.
    AnimatedModel(std::shared_ptr<const Model> character, std::vector<Clip> all_clips,
                  const PerRole<std::string>& chosen);

    /// An empty clip, for a role that has none.
    const Clip& clip_of(Role role) const;
};

} // namespace feelbench

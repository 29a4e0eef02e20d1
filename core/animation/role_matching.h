#pragma once

#include "core/assets/model.h"
#include "core/kernel/animation/role.h"

#include <optional>
#include <span>

namespace feelbench {

/// Given as a role's clip, this makes it borrow even if a clip's name suits it.
inline constexpr std::string_view no_clip_name = "none";

/// The role that a clip's name suggests, such as `sneak` for "Armature|CrouchWalk".
std::optional<Role> role_named(std::string_view clip_name);

/// The clip that plays a role.
struct RoleClip {
    int clip = -1;           ///< -1 for the rest pose
    Role owner = Role::idle; ///< the role that the clip was chosen for; another one if it is borrowed
};

/// Each role gets the clip that `chosen` names, else the one whose name suits it best, else the nearest role's.
PerRole<RoleClip> assign_clips(std::span<const Clip> clips, const PerRole<std::string>& chosen, Warnings& warnings);

} // namespace feelbench

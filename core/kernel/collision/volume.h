#pragma once

#include "core/kernel/collision/piece.h"

#include <array>
#include <string>

namespace feelbench {

enum class VolumeKind { zone, water, ladder, pad, goal };

inline constexpr auto volume_kind_names = std::to_array<std::string_view>({"zone", "water", "ladder", "pad", "goal"});
inline constexpr std::size_t volume_limit = 1000;

/// A fixed box that stops nothing, and changes what a character does inside it.
struct PlacedVolume {
    int id = 0;
    VolumeKind kind = VolumeKind::zone;
    std::string name;
    Piece box;
    Vec3 launch{0}; ///< a pad's, in the world

    bool touches(const Capsule& capsule) const {
        return box.bounds.overlaps(capsule.bounds()) &&
               gap_to(box, capsule.base, capsule.length).distance <= capsule.radius;
    }
};

} // namespace feelbench

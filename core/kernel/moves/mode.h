#pragma once

#include "core/kernel/animation/role.h"

// The states and the events of a character. Traces, graphs, the timeline and the C interface read these tables. A row's
// place is its number there, so new ones go at the end.
namespace feelbench {

/// What a character is seen to be doing. The active move names it: walking, for one, has five.
enum class Mode { idle, walk, run, back, crouch, dash, jump, fall, land, slide };

struct ModeRow {
    std::string_view name;
    Role role; ///< the clip that shows it
};

/// In the order of Mode.
inline constexpr std::array modes{
    ModeRow{"idle", Role::idle},  ModeRow{"walk", Role::walk},     ModeRow{"run", Role::run},
    ModeRow{"back", Role::back},  ModeRow{"crouch", Role::crouch}, ModeRow{"dash", Role::dash},
    ModeRow{"jump", Role::jump},  ModeRow{"fall", Role::fall},     ModeRow{"land", Role::land},
    ModeRow{"slide", Role::fall},
};

constexpr const ModeRow& row_of(Mode mode) {
    return modes[static_cast<std::size_t>(mode)];
}

constexpr std::string_view name_of(Mode mode) {
    return row_of(mode).name;
}

/// What happened during the last tick.
struct Events {
    bool jumped = false;
    bool landed = false;
    bool dashed = false;
    bool hit_ceiling = false;
    bool respawned = false; ///< only the host knows
    bool crushed = false;   ///< a moving solid has begun to hold it against another, with no way out

    bool operator==(const Events&) const = default;
};

struct EventKind {
    std::string_view name;
    std::string_view label;
    bool Events::*happened;
    Mode colored_as;
};

inline constexpr std::array event_kinds{
    EventKind{"jumped", "jumped", &Events::jumped, Mode::jump},
    EventKind{"landed", "landed", &Events::landed, Mode::land},
    EventKind{"dashed", "dashed", &Events::dashed, Mode::dash},
    EventKind{"hit_ceiling", "hit ceiling", &Events::hit_ceiling, Mode::fall},
    EventKind{"crushed", "crushed", &Events::crushed, Mode::dash},
    EventKind{"respawned", "respawned", &Events::respawned, Mode::slide},
};

} // namespace feelbench

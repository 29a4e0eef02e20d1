#pragma once

#include "core/kernel/animation/role.h"

// The states and the events of a character. Traces, graphs, the timeline and the C interface read these tables. A row's
// place is its number there, so new ones go at the end.
namespace feelbench {

/// What a character is seen to be doing. The active move names it: walking, for one, has five.
enum class Mode {
    idle,
    walk,
    run,
    back,
    crouch,
    dash,
    jump,
    fall,
    land,
    slide,
    hang,
    mantle,
    wall_slide,
    wall_run,
    glide,
    skid,
    ground_slide,
    swim,
    climb
};

struct ModeRow {
    std::string_view name;
    Role role; ///< the clip that shows it
};

/// In the order of Mode.
inline constexpr std::array modes{
    ModeRow{"idle", Role::idle},
    ModeRow{"walk", Role::walk},
    ModeRow{"run", Role::run},
    ModeRow{"back", Role::back},
    ModeRow{"crouch", Role::crouch},
    ModeRow{"dash", Role::dash},
    ModeRow{"jump", Role::jump},
    ModeRow{"fall", Role::fall},
    ModeRow{"land", Role::land},
    ModeRow{"slide", Role::fall},
    ModeRow{"hang", Role::hang},
    ModeRow{"mantle", Role::mantle},
    ModeRow{"wall_slide", Role::wall_slide},
    ModeRow{"wall_run", Role::wall_run},
    ModeRow{"glide", Role::glide},
    ModeRow{"skid", Role::skid},
    ModeRow{"ground_slide", Role::ground_slide},
    ModeRow{"swim", Role::swim},
    ModeRow{"climb", Role::climb},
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
    bool grabbed = false;   ///< a ledge or a ladder
    bool splashed = false;  ///< it began to swim
    bool launched = false;  ///< by a pad
    bool reached_goal = false;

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
    EventKind{"grabbed", "grabbed", &Events::grabbed, Mode::hang},
    EventKind{"splashed", "splashed", &Events::splashed, Mode::swim},
    EventKind{"launched", "launched", &Events::launched, Mode::jump},
    EventKind{"reached_goal", "reached goal", &Events::reached_goal, Mode::land},
};

/// Why a press did not act at once. A later verdict on the same press replaces an earlier one.
enum class Verdict {
    none,
    buffered,
    turned_off,
    too_late,
    too_early,
    no_air_jump,
    just_landed,
    crouched,
    launched,
    same_wall,
    under_water,
    busy,
    cooling_down,
    too_low_to_glide,
    too_slow_to_slide,
    no_target,
    unused,
};

/// In the order of Verdict. "{}" stands for the note's time.
inline constexpr auto verdict_texts = std::to_array<std::string_view>({
    "",
    "kept by the buffer for {}, and then used",
    "this move is turned off",
    "{} after coyote time ended",
    "{} too early for the jump buffer",
    "in the air, with no air jump left",
    "{} left of the wait after landing",
    "no jumping while crouched",
    "still rising from a launch",
    "one wall cannot be climbed by jumping",
    "too far under water to jump",
    "another move had not ended",
    "dash on cooldown for another {}",
    "too near the ground to glide",
    "too slow to slide",
    "no target in range and in sight",
    "nothing in this preset uses it",
});

struct PressNote {
    Verdict verdict = Verdict::none;
    float seconds = 0;

    bool operator==(const PressNote&) const = default;
};

} // namespace feelbench

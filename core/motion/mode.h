#pragma once

#include <array>
#include <string_view>

namespace feelbench {

/// The character's state machine.
enum class Mode { idle, walk, run, back, crouch, dash, jump, fall, land, slide };

inline constexpr std::array<std::string_view, 10> mode_names{"idle", "walk", "run",  "back", "crouch",
                                                             "dash", "jump", "fall", "land", "slide"};

constexpr std::string_view name_of(Mode mode) {
    return mode_names[static_cast<std::size_t>(mode)];
}

/// What happened during the last tick.
struct Events {
    bool jumped = false;
    bool landed = false;
    bool dashed = false;
    bool hit_ceiling = false;
    bool respawned = false;
    bool crushed = false;

    bool operator==(const Events&) const = default;
};

/// All that the state machine looks at, taken after the body has moved.
struct ModeFacts {
    Events events;
    bool grounded = false;
    bool on_steep_slope = false;
    bool crouched = false;
    bool dashing = false;
    bool running = false;
    double speed = 0;         ///< over the ground beneath
    double forward_speed = 0; ///< along the facing
    double vertical_speed = 0;
};

/// The state after one that has lasted `mode_time` seconds.
Mode next_mode(Mode mode, double mode_time, const ModeFacts& facts);

} // namespace feelbench

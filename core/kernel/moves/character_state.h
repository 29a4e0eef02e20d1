#pragma once

#include "core/kernel/collision/contacts.h"
#include "core/kernel/moves/input.h"
#include "core/kernel/moves/moves.h"
#include "core/kernel/params/modifier.h"

namespace feelbench {

struct JumpState {
    double coyote_left = 0;
    double buffer_left = 0;
    double cooldown_left = 0;
    double off_ground = -1; ///< seconds since it walked off the ground; negative if it did not leave that way
    double unused_for = -1; ///< seconds since a press that has not jumped; negative if there is none
    Vec2 last_wall{0};      ///< the normal of the wall that it last jumped from, since it had a footing
    double last_wall_height = 0;
    int air_jumps_used = 0;
    bool launched = false;  ///< rising from an impulse, which no jump may replace
    bool from_jump = false; ///< in the air by a jump, not by a fall or a launch
    bool cuttable = false;  ///< letting go of the button has not cut this jump yet

    bool operator==(const JumpState&) const = default;
};

/// What passes from each move to the next.
struct MotionState {
    Vec3 velocity{0};      ///< its own, under any platform's and any knock-back
    Vec2 velocity_rate{0}; ///< for a spring that smooths it
    Vec2 axes{0};          ///< the stick, after its ramp
    Vec2 wall{0};          ///< the normal of what blocked the last tick, or zero
    Smoothed<double> yaw;  ///< not wrapped
    double wanted_yaw = 0;
    JumpState jump;

    Smoothed<Vec2> flat_velocity() const { return {flat(velocity), velocity_rate}; }
    void set_flat_velocity(const Smoothed<Vec2>& smoothed) {
        velocity = to_3d(smoothed.value, velocity.y);
        velocity_rate = smoothed.rate;
    }
    /// Takes away what points into a wall, so that no speed builds up against it.
    void block(const Vec2& normal) {
        set_flat_velocity({without_inward(flat(velocity), normal), without_inward(velocity_rate, normal)});
        wall = normal;
    }
    bool operator==(const MotionState&) const = default;
};

/// A plain value, with no pointers: a copy steps as the original would.
struct Character {
    Vec3 position{0};  ///< its feet
    Vec3 velocity{0};  ///< in the world, so with the two layers below
    Vec2 carried{0};   ///< the layer that comes from a platform, and lasts until the next landing
    Vec2 knockback{0}; ///< the layer that comes from impulses and launches, and dies away
    Vec2 wanted{0};    ///< the velocity that the stick asks for
    Input input;       ///< of the last tick
    MotionState motion;
    MoveMemory memory;
    int move = moves.size() - 1;     ///< the active one's place in `moves`
    std::uint32_t enabled_moves = 0; ///< a bit for each that was on in the last tick
    int held = -1;                   ///< the solid that the move holds on to
    int pad = -1;                    ///< the launch pad that it is on
    bool in_goal = false;
    bool locked_on = false;                            ///< its camera has a target, which it faces
    bool invulnerable = false;                         ///< in a dodge. The kernel only reports it.
    Vec2 tilt{0};                                      ///< degrees that the move leans the model
    std::array<PressNote, buttons.size()> press_notes; ///< of the last tick
    ModifierWeights modifiers;
    HeldModifiers held_modifiers;
    Mode mode = Mode::idle;
    double mode_time = 0;
    Events events;
    bool crouched = false;
    bool crushed = false; ///< inside a moving solid, with no way out
    GroundInfo ground;
    Contacts contacts;
    double floor_height = 0;  ///< of the ground that it last stood on, or of its feet if they are lower
    double landing_speed = 0; ///< of the last landing
    Vec3 acceleration{0};
    Vec3 jerk{0};
    double yaw_rate = 0;
    double view_turn = 0; ///< degrees that tank controls or a turntable turned it this tick; a camera goes along

    const Move& active_move() const { return *moves[move]; }
    bool is_in(const Move& other) const { return moves[move] == &other; }
    double yaw() const { return wrap_degrees(motion.yaw.value); }
    double speed() const { return glm::length(flat(velocity)); }
    bool operator==(const Character&) const = default;
};

} // namespace feelbench

#pragma once

#include "core/kernel/moves/character_state.h"

// A player who never mistimes a move. The limits that are measured and the jumps that are searched for both use it.
namespace feelbench {

/// What the hands want, in the world's axes.
struct Intent {
    Vec2 push{0};   ///< 1 long for full speed
    Vec2 facing{0}; ///< where to look, or zero for no change
    bool jump = false;
    bool run = false;
    bool dash = false;
    bool crouch = false;
};

/// One way to use the moves, from the first press until the landing.
struct Technique {
    enum class Press { held, tapped, none };
    enum class Boost { none, dash, slide }; ///< just before the jump, which keeps its speed
    enum class Walls { none, kick, shaft, run };

    Press press = Press::held;
    Boost boost = Boost::none;
    Walls walls = Walls::none;
    bool run = true;
    bool air_jumps = false;
    bool air_dash = false;
    bool glide = false;
    bool dive = false;
    /// Each air move waits until the body falls this fast. Using all at one speed gives the longest flight.
    double fall_speed = 0;

    bool operator==(const Technique&) const = default;
};

inline bool differ_only_in_timing(Technique a, const Technique& b) {
    a.fall_speed = b.fall_speed;
    return a == b;
}

/// The push that brings the body's own velocity to `wanted`. It takes `lag_ticks` to reach its top speed.
Vec2 push_for_velocity(const Character& body, const Vec2& wanted, double top_speed, double lag_ticks);

/// The speed that a full push gives on the ground.
double full_speed(const CharacterParams& params, bool run);

/// Ticks from a technique's first press until its jump.
int boost_ticks(const CharacterParams& params, const Technique& technique, double dt);

/// Plays a technique, tick by tick.
class Flight {
public:
    /// `wall` is the normal of the wall that a wall run is to use.
    Flight(const Technique& technique, double dt, double lag_ticks = 0, const Vec2& wall = Vec2(0))
        : technique_(technique), dt_(dt), lag_ticks_(lag_ticks), wall_(wall) {}

    /// `target` is where the feet should land.
    Intent next(const CharacterParams& params, const Character& body, const Vec3& target);
    /// Whether it has fallen too far to land at that height, with all the moves that it has left.
    bool is_lost(const CharacterParams& params, const Character& body, double height) const;
    /// A guess, as of the last tick.
    double seconds_left() const { return seconds_left_; }

private:
    Intent fly(const CharacterParams& params, const Character& body, const Vec3& target, Intent intent);
    bool use_walls(const CharacterParams& params, const Character& body, const Vec3& target, Intent& intent);
    int air_jumps_left(const CharacterParams& params, const Character& body) const;

    Technique technique_;
    double dt_;
    double lag_ticks_;
    Vec2 wall_;
    Vec2 last_push_{0};
    double seconds_left_ = 0;
    int tick_ = 0;
    bool holds_jump_ = false;
};

} // namespace feelbench

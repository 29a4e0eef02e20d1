#pragma once

#include "core/runs/run.h"

namespace feelbench {

/// A press further than this from the ground is taken to be meant for something else.
inline constexpr double near_miss_seconds = 0.3;

/// Something that went wrong for a player.
struct Mishap {
    enum class Kind {
        fall,       ///< out of the level, with no jump to blame
        late,       ///< jump was pressed just after walking off an edge, and did nothing
        early,      ///< jump was pressed just before landing, and did nothing
        fell_short, ///< it jumped, and dropped into a gap
    };

    Kind kind = Kind::fall;
    bool fell = false;      ///< out of the level
    double off_by = 0;      ///< seconds late or early
    State start;            ///< the last moment at which other settings could have helped
    std::vector<Vec3> path; ///< from there, for a second or until it landed

    const Vec3& place() const { return kind == Kind::early ? path.back() : path.front(); }
    /// "fell", "jumped 50 ms late and fell"
    std::string text() const;
};

/// Follows a character through the air, to tell a failed jump from a jump down.
class FlightWatch {
public:
    explicit FlightWatch(const Vec3& take_off = Vec3(0)) : take_off_(take_off), last_(take_off) {}

    /// Call it after each tick.
    void follow(const State& state);
    /// Whether it ended well below where it began, with higher ground just ahead.
    bool ended_in_gap(const World& world, const State& end) const;

private:
    Vec3 take_off_;
    Vec3 last_;                ///< before any respawn
    std::optional<Vec3> sunk_; ///< where it first was too low to step up to the height that it left
};

struct TakeReplay {
    /// FNV-1a of the bytes of the body's position and velocity, the camera's eye and each agent's position, after every
    /// tick. The page's take.js works out the same.
    std::uint32_t checksum = 0x811c9dc5;
    int falls = 0;
    bool finished = false;
    std::vector<Mishap> mishaps;
};

TakeReplay replay_take(const Preset& preset, const World& world, const Tape& tape);

/// Whether it stands on something, or holds on to it.
bool is_supported(const Character& character);

} // namespace feelbench

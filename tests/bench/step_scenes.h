#pragma once

#include "core/levels/level.h"
#include "core/runs/tape.h"

#include <functional>
#include <optional>

namespace feelbench::bench {

struct BenchScene {
    std::string name;
    Level level;       ///< boxes, and at most one mesh
    Triangles terrain; ///< that mesh's triangles
};

/// The terrain's file is written to `folder`.
std::vector<BenchScene> step_scenes(const Path& folder);

/// Walking, strafing, turning and jumping, with a row for each tick at 60 Hz.
Tape roaming_tape(double seconds);

/// The same walk, with running, dashing, crouching, about-turns and more jumps.
Tape busy_tape(double seconds);

/// Adds pools, and walls with ladders on them, so that every move has somewhere to happen.
Level with_pools_and_ladders(Level level);

/// The numbers of presets/plain.json, for the peers.
namespace plain {
inline constexpr double dt = 1.0 / 60;
inline constexpr double radius = 0.35;
inline constexpr double height = 1.8;
inline constexpr double step_height = 0.3;
inline constexpr double max_slope = 45;
inline constexpr double speed = 5;
inline constexpr double jump_speed = 7;
inline constexpr double gravity = 20;
inline constexpr double probe_radius = 0.2;
} // namespace plain

/// What the tape asks of a peer in one tick.
struct Order {
    Vec3 velocity{0};
    bool jump = false;
    Vec3 pivot{0}; ///< from the feet
    Vec3 arm{0};
    std::optional<Vec3> restart; ///< where its feet are put first
};

/// Where one tick left a body.
struct Footprint {
    Vec3 feet{0};
    bool grounded = false;
    bool camera_blocked = false;
};

/// One for each tick, to show that each engine did like work.
using Journey = std::vector<Footprint>;

/// Worked out beforehand, so a peer is timed on its collision alone. Bodies that pass one corner differently never meet
/// again, and one may get stuck, so about every 2 s the peer is put where `ours` stood.
std::vector<Order> orders_for(const Tape& tape, const Journey& ours);

/// Each call plays the whole tape from the spawn, and adds its footprints to the journey.
using Contender = std::function<void(Journey&)>;
Contender bullet_contender(const BenchScene& scene, const std::vector<Order>& orders);
Contender jolt_contender(const BenchScene& scene, const std::vector<Order>& orders);

} // namespace feelbench::bench

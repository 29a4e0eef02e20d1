#pragma once

#include "core/kernel/math/curve.h"
#include "core/kernel/math/smoothing.h"

// What all moves share. Each field is explained by its row, in motion_params.cpp.
namespace feelbench {

enum class BodyKind { kinematic, rigid };

struct BodyParams {
    BodyKind kind = BodyKind::kinematic;
    double radius = 0.35;
    double height = 1.8;
    double crouch_height = 1;
    double skin = 0.01;
    double step_height = 0.3;
    double max_slope = 45;
    double snap_distance = 0.3;
    bool rolls_over_edges = false;
    double mass = 70;
    double friction = 0.6;
    double knockback_braking = 20;
    double knockback_air_braking = 0;

    /// A capsule is never shorter than it is wide.
    double capsule_height(bool crouched) const {
        return std::max(crouched ? std::min(crouch_height, height) : height, 2 * radius);
    }
    bool can_crouch() const { return capsule_height(true) < capsule_height(false); }
    bool operator==(const BodyParams&) const = default;
};

struct StickParams {
    double dead_zone = 0;
    double curve = 1;
    double ramp_time = 0;
    bool normalize = true;
    bool digital = false;
    Curve response = Curve::rising();

    bool operator==(const StickParams&) const = default;
};

enum class Controls { mouse_turn, camera_relative, tank };
enum class GroundModel { smoothing, acceleration, quake, unreal };
enum class MoveIntegration { stepped, averaged };

struct MoveParams {
    Controls controls = Controls::mouse_turn;
    double turn_speed = 180;
    Smoothing turn_smoothing;
    bool along_facing = false;

    double walk_speed = 5;
    double run_speed = 8;
    double back_scale = 1;
    double crouch_scale = 1;
    bool crouch_stops_at_ledges = false;

    GroundModel model = GroundModel::smoothing;
    Smoothing smoothing;
    bool separate_stop = false;
    Smoothing stop_smoothing;
    Smoothing air_smoothing;
    bool speed_only = false;
    double acceleration = 30;
    double braking = 40;
    bool move_toward = false;
    double turning = 60;
    bool analog_acceleration = false;
    double accelerate = 10;
    double friction = 8;
    double braking_friction = 2;
    double stop_speed = 2.54;
    double air_speed_cap = 0.762;
    double air_control = 0.5;
    double air_friction = 0;
    double air_boost = 1;
    double air_boost_below = 0.25;
    MoveIntegration integration = MoveIntegration::stepped;
    Curve acceleration_curve;
    Curve turning_curve;

    /// What one of the two curves gives at a velocity.
    double gain(const Curve& curve, const Vec2& velocity) const {
        return curve == Curve{} ? 1 : curve.at(glm::length(velocity) / std::max({walk_speed, run_speed, 1e-9}));
    }
    bool operator==(const MoveParams&) const = default;
};

enum class JumpIntegration { exact, move_first, fall_first };
enum class PlatformMomentum { full, upward, none };

struct JumpParams {
    double speed = 7;
    double gravity = 20;
    double release_gravity = 1;
    double release_scale = 1;
    double fall_gravity = 1;
    double apex_speed = 0;
    double apex_gravity = 0.5;
    double max_fall_speed = 54;
    double coyote_time = 0;
    double buffer_time = 0;
    double cooldown = 0;
    bool while_crouched = true;
    int air_jumps = 0;
    double air_jump_scale = 1;
    bool air_jump_adds_height = false;
    PlatformMomentum platform_momentum = PlatformMomentum::full;
    bool impulse = false;
    double ground_ray = 0;
    JumpIntegration integration = JumpIntegration::exact;

    bool operator==(const JumpParams&) const = default;
};

} // namespace feelbench

#pragma once

#include "core/kernel/camera/avoidance.h"
#include "core/kernel/camera/framing.h"
#include "core/kernel/camera/lock_on.h"
#include "core/kernel/camera/rigs/rigs.h"
#include "core/kernel/camera/shake.h"
#include "core/kernel/math/curve.h"

namespace feelbench {

/// None, or 1 more than a place in `buttons`.
enum class ButtonChoice { none };

/// Each field is explained by its row, in camera_params.cpp.
struct CameraParams {
    Rig rig = Rig::spring_arm;
    double distance = 4;
    double pivot_height = 1.5;
    double shoulder = 0;
    double lift = 0;
    double pitch = 0;
    RigParams rigs;
    double blend_time = 0.5;
    bool blend_changes = false;
    bool keep_direction = false;
    ButtonChoice swap_button = ButtonChoice::none;
    double swap_time = 0.12;
    Curve distance_curve;
    Curve fov_curve;

    double sensitivity = 0.3;
    double stick_speed = 0;
    double stick_ramp = 0;
    bool invert_x = false;
    bool invert_y = false;
    double min_pitch = -80;
    double max_pitch = 80;
    bool recenter = false;
    double recenter_delay = 1.5;
    Smoothing recenter_smoothing{Law::half_life, 0.6};

    double zoom_step = 0.5;
    double min_distance = 1;
    double max_distance = 12;
    Smoothing zoom_smoothing;

    Smoothing lag;
    Smoothing vertical_lag;
    double max_lag = 3;
    bool hold_height = false;
    Smoothing rotation_lag;
    Smoothing crouch_smoothing;
    double dead_zone = 0;
    double look_ahead = 0;
    Smoothing look_ahead_smoothing{Law::spring, 0.5};

    double fov = 60;
    double fov_gain = 0;
    Smoothing fov_smoothing{Law::half_life, 0.2};
    double landing_dip = 0;
    double landing_shake = 0;
    double landing_time = 0.4;

    bool collide = true;
    double probe_radius = 0.2;
    double margin = 0;
    bool guard_pivot = true;
    Smoothing pull_in;
    Smoothing push_out;
    double fade_distance = 0;
    bool fade_occluders = false;
    double keep_in_view = 0;

    AvoidanceParams avoid;
    FramingParams framing;
    ShakeParams shake;
    LockOnParams lock_on;

    bool operator==(const CameraParams&) const = default;
};

/// Its keys start with "camera." and "lock_on.".
void describe(const Rows& rows, CameraParams& params);

} // namespace feelbench

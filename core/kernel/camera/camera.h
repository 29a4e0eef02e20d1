#pragma once

#include "core/kernel/camera/camera_params.h"
#include "core/kernel/collision/piece.h"
#include "core/kernel/moves/input.h"
#include "core/kernel/moves/mode.h"
#include "core/kernel/params/modifier.h"

namespace feelbench {

/// What is on screen.
struct View {
    Vec3 eye{0};
    double yaw = 0;
    double pitch = 0;
    double fov = 60;            ///< vertical
    double distance = 0;        ///< from the start of the arm to the eye
    double wanted_distance = 0; ///< the same, had nothing been in the way
    double lag = 0;             ///< how far the pivot is from where it would be without smoothing
    double opacity = 1;         ///< of the character
    int occluder = -1;          ///< the solid that hides the character, where the preset fades those

    bool operator==(const View&) const = default;
};

/// What the mouse and the wheel have asked for. All but the yaw are offsets from a parameter, so an edit acts at once.
struct LookState {
    Smoothed<double> yaw; ///< not wrapped, so that smoothing never takes the long way round
    Smoothed<double> pitch;
    double zoom = 0;
    double idle_time = 0;
    double stick_time = 0; ///< for which the look stick has been over
    double turn_rate = 0;  ///< degrees a second that the hand turned it in this tick

    bool is_in_hand() const { return idle_time < 0.4; }
    bool operator==(const LookState&) const = default;
};

/// The point that every rig is built on, and its memory.
struct PivotState {
    Vec2 focus{0}; ///< the centre of the dead zone
    Smoothed<Vec2> ahead;
    Smoothed<Vec2> ground;
    Smoothed<double> height;
    Smoothed<double> stature; ///< 1 standing, less when crouched
    double held_height = 0;
    double impact = 0; ///< the speed of the last landing
    double impact_age = 0;

    bool operator==(const PivotState&) const = default;
};

/// The difference from the previous rig's view, which fades out.
struct BlendState {
    View offset{.fov = 0, .opacity = 0};
    double time_left = 0;

    bool operator==(const BlendState&) const = default;
};

/// Keeps a held stick's direction while the view turns by itself.
struct SteeringState {
    double added_yaw = 0; ///< the part of the view's yaw that steers nothing
    double kept_yaw = 0;  ///< added to "forward" until the stick changes
    Vec2 stick{0};        ///< as it was when it last changed

    bool operator==(const SteeringState&) const = default;
};

struct CameraState {
    View view;
    Rig rig = Rig::spring_arm;
    Spawn home; ///< where the subject stood when the camera started
    LookState look;
    PivotState pivot;
    Smoothed<double> yaw; ///< these three follow `look`
    Smoothed<double> pitch;
    Smoothed<double> zoom;
    Smoothed<double> widening;
    Smoothed<double> shortening;
    RigMemory rigs;
    BlendState blend;
    Smoothed<double> side{1}; ///< 1 over the preset's shoulder, and -1 over the other
    bool swapped = false;
    bool swap_was_pressed = false;
    AvoidanceMemory avoidance;
    FramingMemory framing;
    ShakeMemory shake;
    LockOnMemory lock_on;
    SteeringState steering;
    ModifierWeights modifiers;
    CameraParams settings; ///< the preset's own as of the last tick, if changes are blended

    bool operator==(const CameraState&) const = default;
};

/// The character, as the camera sees it.
struct Subject {
    Vec3 feet{0};
    Vec3 velocity{0};
    double yaw = 0;
    double radius = 0.35;
    double height = 1.8;      ///< now, crouched or not
    double stature = 1;       ///< that height over the standing one
    bool grounded = true;     ///< or held up some other way, so that a held height should follow
    double landing_speed = 0; ///< above 0 on the tick that it lands
    double turn = 0;          ///< degrees that tank controls or a turntable turned it this tick; the view goes along
    bool turns_with_look = false; ///< so the camera must not move its own controls
    Input input;
    Events events;

    /// The centre of the capsule's top.
    Vec3 head() const { return on_axis(feet.y + height); }
    Vec3 chest() const { return feet + up * (0.7 * height); }
    /// The point of the capsule's axis that is nearest to a height in the world.
    Vec3 on_axis(double at) const {
        return feet + up * std::clamp(at - feet.y, radius, std::max(height - radius, radius));
    }
};

/// The camera's only question to the level.
class CameraProbe {
public:
    /// As CollisionWorld::cast().
    virtual std::optional<Hit> cast(const Vec3& from, const Vec3& to, double radius) const = 0;
    /// How much of the way, from 0 to 1, a sphere gets before it hits something.
    double clear_fraction(const Vec3& from, const Vec3& to, double radius) const {
        const auto hit = cast(from, to, radius);
        return hit ? hit->fraction : 1;
    }

protected:
    ~CameraProbe() = default;
};

/// A camera in its place behind the subject, with no smoothing left to run.
CameraState start_camera(const CameraParams& params, const Subject& subject, const CameraProbe& probe, Report* report,
                         const WrittenRules* rules = nullptr);

/// What turns a camera during one tick, as in Input.
struct LookInput {
    Vec2 mouse{0};
    double zoom = 0;
    Vec2 stick{0};
};

/// The stick acts as a mouse that moves this many counts a second, where a preset gives it no speed of its own.
inline constexpr double stick_as_mouse = 800;

/// Applies the mouse, the wheel and the stick. It runs before the character moves, since they may steer it.
void steer_camera(const CameraParams& params, const LookInput& input, double dt, CameraState& state);

/// The yaw that "forward" means to camera-relative controls.
double forward_yaw(Rig rig, const CameraState& state);
inline double forward_yaw(const CameraParams& params, const CameraState& state) {
    return forward_yaw(params.rig, state);
}

/// With `jumped`, a setting has changed at a stroke, and the view blends to it.
void step_camera(const RigContext& context, const CameraProbe& probe, bool jumped = false);

/// Turns the picture by degrees of yaw and pitch, and not the direction that the stick is read against.
void turn_view(const Vec2& degrees, CameraState& state);

} // namespace feelbench

#include "core/export/unreal_values.h"

#include "core/analysis/metrics.h"
#include "core/kernel/moves/ground_models.h"

namespace feelbench {
namespace {

constexpr double cm = 100;
constexpr double unreal_gravity = 9.8;
constexpr double unreal_aspect = 16.0 / 9;
constexpr std::string_view by_tilt = "Only with the stick fully over: Unreal scales acceleration by its tilt.";

/// The values of one object.
struct PropertyWriter {
    std::vector<UnrealValue>& values;
    std::string_view name;

    void set(std::string_view property, std::variant<double, int, bool> value, std::string_view unit = {},
             std::string_view caveat = {}) const {
        values.push_back({name, property, value, unit, caveat});
    }
};

std::string_view caveat_unless(bool exact, std::string_view caveat) {
    return exact ? std::string_view() : caveat;
}

/// How the ground model takes a velocity to another, until all but `share` of the gap is closed.
struct Approach {
    double seconds = 0;
    double distance = 0;
    double closed = 0; ///< in m/s
};

constexpr double longest_approach = 30;

Approach approach(const MoveParams& move, const Drive& drive, const Vec2& from, double share, double dt,
                  double longest) {
    const double gap = glm::distance(from, drive.wanted);
    Smoothed<Vec2> velocity{from};
    Approach run;
    do {
        approach_velocity(move, drive, dt, velocity);
        run.seconds += dt;
        run.distance += glm::length(velocity.value) * dt;
        run.closed = gap - glm::distance(velocity.value, drive.wanted);
    } while (run.closed < gap * (1 - share) && run.seconds < longest);
    return run;
}

/// Finds the values of Unreal's model that act most like another model, on the ground or in the air.
class ModelMatch {
public:
    ModelMatch(const Preset& preset, bool grounded)
        : move_(preset.character.move),
          dt_(preset.dt()), ahead_{.wanted = {0, std::max(move_.walk_speed, 0.01)}, .grounded = grounded} {
        // What cannot be gained within one jump is never felt, and Quake's model never gains the rest.
        const JumpParams& jump = preset.character.jump;
        if (!grounded)
            longest_ = std::clamp(2 * jump.speed / std::max(jump.gravity, 0.01), 0.25, longest_approach);
    }

    double acceleration() const { return rate_of(move_, Vec2(0), 0.1); }

    double braking() const {
        const Approach stop =
            approach(move_, {.grounded = ahead_.grounded}, ahead_.wanted, 0.001, dt_, longest_approach);
        const double speed = ahead_.wanted.y;
        return stop.closed > 0 ? square(speed) / (2 * stop.distance + speed * dt_) : 0.0;
    }

    /// What turns as quickly through the first half of a right angle, with the help of this acceleration.
    double friction(double acceleration) const {
        const double wanted = rate_of(move_, right_of(ahead_.wanted), 0.5);
        double low = 0;
        double high = 1 / dt_;
        for (int halving = 0; halving < 24; ++halving) {
            const double middle = (low + high) / 2;
            const MoveParams unreal{.model = GroundModel::unreal,
                                    .acceleration = acceleration,
                                    .friction = middle,
                                    .braking_friction = 0,
                                    .air_control = 1,
                                    .air_friction = middle};
            (rate_of(unreal, right_of(ahead_.wanted), 0.5) < wanted ? low : high) = middle;
        }
        return low;
    }

private:
    double rate_of(const MoveParams& move, const Vec2& from, double share) const {
        const Approach run = approach(move, ahead_, from, share, dt_, longest_);
        return run.closed / run.seconds;
    }

    MoveParams move_;
    double dt_;
    Drive ahead_;
    double longest_ = longest_approach;
};

void add_matched_model(const Preset& preset, const PropertyWriter& movement) {
    const MoveParams& move = preset.character.move;
    const ModelMatch ground(preset, true);
    const ModelMatch air(preset, false);
    const bool constant = move.model == GroundModel::acceleration;
    const double acceleration = constant ? move.acceleration : ground.acceleration();
    const double air_control =
        std::min(constant ? move.air_control : air.acceleration() / std::max(acceleration, 1e-9), 1.0);
    constexpr std::string_view stops = "Stops in the same distance.";
    constexpr std::string_view turns = "Takes about as long to change direction at walking speed.";
    movement.set("MaxAcceleration", acceleration * cm, "cm/s²",
                 constant ? by_tilt : "Takes as long to reach 90% of the speed, with the stick fully over.");
    movement.set("BrakingDecelerationWalking", (constant ? move.braking : ground.braking()) * cm, "cm/s²",
                 caveat_unless(constant, stops));
    movement.set("BrakingDecelerationFalling", (constant ? move.braking * move.air_control : air.braking()) * cm,
                 "cm/s²", caveat_unless(constant, stops));
    movement.set("GroundFriction", ground.friction(acceleration), "", turns);
    movement.set("FallingLateralFriction", air.friction(acceleration * air_control), "", turns);
    movement.set("BrakingFrictionFactor", 0.0);
    movement.set("AirControl", air_control, "", "Gains as much speed in a standing jump, up to Unreal's limit of 1.");
    movement.set("AirControlBoostMultiplier", 1.0);
}

void add_unreal_model(const MoveParams& move, const PropertyWriter& movement) {
    movement.set("MaxAcceleration", move.acceleration * cm, "cm/s²", caveat_unless(move.analog_acceleration, by_tilt));
    movement.set("BrakingDecelerationWalking", move.braking * cm, "cm/s²");
    movement.set("BrakingDecelerationFalling", 0.0, "cm/s²");
    movement.set("GroundFriction", move.friction);
    movement.set("FallingLateralFriction", move.air_friction);
    movement.set("BrakingFrictionFactor", move.braking_friction);
    movement.set("AirControl", std::min(move.air_control, 1.0), "",
                 move.air_control > 1 ? "Unreal stops at 1." : caveat_unless(move.analog_acceleration, by_tilt));
    // Unreal takes 0 to mean no boost.
    movement.set("AirControlBoostMultiplier", std::max(move.air_boost, 1e-4));
    movement.set("AirControlBoostVelocityThreshold", move.air_boost_below * cm, "cm/s");
}

void add_ground_model(const Preset& preset, const PropertyWriter& movement) {
    const MoveParams& move = preset.character.move;
    movement.set("MaxWalkSpeed", move.walk_speed * cm, "cm/s");
    movement.set("bUseSeparateBrakingFriction", false);
    if (move.model == GroundModel::unreal)
        add_unreal_model(move, movement);
    else
        add_matched_model(preset, movement);
}

void add_crouch(const CharacterParams& character, const PropertyWriter& movement) {
    const BodyParams& body = character.body;
    movement.set(
        "NavAgentProps.bCanCrouch", body.can_crouch(), "",
        caveat_unless(!body.can_crouch() || !character.jump.while_crouched, "A crouched character cannot jump."));
    movement.set("CrouchedHalfHeight", body.capsule_height(true) / 2 * cm, "cm");
    movement.set("MaxWalkSpeedCrouched", character.move.walk_speed * character.move.crouch_scale * cm, "cm/s");
    movement.set("bCanWalkOffLedgesWhenCrouching",
                 !character.move.crouch_stops_at_ledges || body.kind == BodyKind::rigid);
}

void add_jump(const Preset& preset, const PropertyWriter& character, const PropertyWriter& movement) {
    const JumpParams& jump = preset.character.jump;
    const bool parabola = jump.fall_gravity == 1 && jump.apex_speed == 0 && jump.integration == JumpIntegration::exact;
    double speed = jump.speed;
    double gravity = jump.gravity;
    if (!parabola) {
        const double height = measure(preset, metric_named("jump_height"));
        const double time = measure(preset, metric_named("air_time"));
        if (height > 0 && time > 0) {
            speed = 4 * height / time;
            gravity = 2 * speed / time;
        }
    }
    const std::string_view caveat = caveat_unless(parabola, "Gives a held jump the same height and time in the air.");
    movement.set("JumpZVelocity", speed * cm, "cm/s", caveat);
    movement.set("GravityScale", gravity / unreal_gravity, "", caveat);
    for (const char* axis : {"bImpartBaseVelocityX", "bImpartBaseVelocityY", "bImpartBaseAngularVelocity"})
        movement.set(axis, jump.platform_momentum != PlatformMomentum::none);
    movement.set(
        "bImpartBaseVelocityZ", jump.platform_momentum != PlatformMomentum::none, "",
        caveat_unless(jump.platform_momentum != PlatformMomentum::upward, "A sinking platform's speed is kept too."));
    character.set("JumpMaxCount", jump.speed > 0 ? 1 + jump.air_jumps : 0);
    character.set("JumpMaxHoldTime", 0.0, "s");
}

void add_facing(const Preset& preset, const PropertyWriter& character, const PropertyWriter& movement) {
    const MoveParams& move = preset.character.move;
    const Law law = move.turn_smoothing.law;
    const bool by_stick = move.controls == Controls::camera_relative;
    const bool eased = law != Law::instant;
    character.set("bUseControllerRotationYaw", !by_stick && !eased);
    movement.set("bUseControllerDesiredRotation", !by_stick && eased);
    movement.set("bOrientRotationToMovement", by_stick);
    // Unreal takes a negative rate to mean at once.
    movement.set("RotationRate.Yaw", eased ? converted(move.turn_smoothing, Law::constant, preset.dt(), 90).amount : -1,
                 "°/s",
                 caveat_unless(!eased || law == Law::constant, "Takes as long over the first half of a right angle."));
}

void add_body(const BodyParams& body, const PropertyWriter& capsule, const PropertyWriter& movement) {
    capsule.set("CapsuleRadius", body.radius * cm, "cm");
    capsule.set("CapsuleHalfHeight", body.capsule_height(false) / 2 * cm, "cm");
    movement.set("MaxStepHeight", body.kind == BodyKind::kinematic ? body.step_height * cm : 0, "cm");
    movement.set("WalkableFloorAngle", body.max_slope, "°");
    if (body.kind == BodyKind::rigid)
        movement.set("Mass", body.mass, "kg");
}

void add_lag(const Preset& preset, const PropertyWriter& arm) {
    const CameraParams& camera = preset.camera;
    // A spring arm closes speed * dt of its gap each frame, which is the "rate" law.
    const auto speed = [&](const Smoothing& lag) { return converted(lag, Law::rate, preset.dt()).amount; };
    constexpr std::string_view other_law = "Takes as long to close half of a gap, at the preset's tick rate.";
    const bool lags = camera.rig != Rig::first_person && camera.lag.law != Law::instant;
    const bool alike = camera.vertical_lag.law == (lags ? camera.lag.law : Law::instant) &&
                       (!lags || camera.vertical_lag.amount == camera.lag.amount);
    arm.set("bEnableCameraLag", lags, "", caveat_unless(alike, "Vertical lag follows the horizontal."));
    if (lags) {
        arm.set("CameraLagSpeed", speed(camera.lag), "1/s", caveat_unless(camera.lag.law == Law::rate, other_law));
        // Unreal takes 0 to mean no limit.
        arm.set("CameraLagMaxDistance", std::max(camera.max_lag * cm, 0.001), "cm");
    }
    const bool turns =
        camera.rig != Rig::fixed && camera.rig != Rig::follower && camera.rotation_lag.law != Law::instant;
    arm.set("bEnableCameraRotationLag", turns);
    if (turns)
        arm.set("CameraRotationLagSpeed", speed(camera.rotation_lag), "1/s",
                caveat_unless(camera.rotation_lag.law == Law::rate, other_law));
}

/// The eye of a follower or an orbit at rest, from the pivot: how far back, and how far up.
Vec2 resting_eye(const CameraParams& camera) {
    if (camera.rig == Rig::orbit)
        return {camera.distance, camera.rigs.orbit.height - camera.pivot_height};
    const Vec2 tail(camera.distance, camera.rigs.follower.tail_height);
    return (camera.rigs.follower.keep_distance ? unit_or(tail) * camera.distance : tail) +
           Vec2(0, camera.lift - camera.pivot_height);
}

void add_arm(const Preset& preset, const PropertyWriter& arm, const PropertyWriter& controller,
             const PropertyWriter& manager) {
    const CameraParams& camera = preset.camera;
    const bool true_arm = camera.rig == Rig::spring_arm || camera.rig == Rig::fixed;
    const bool stand_in = camera.rig == Rig::follower || camera.rig == Rig::orbit;
    const std::string_view caveat = caveat_unless(!stand_in, "Where this rig comes to rest.");
    const Vec2 eye = resting_eye(camera);
    const double pitch = stand_in ? -degrees(std::atan2(eye.y, eye.x)) : camera.pitch;
    arm.set("TargetArmLength", (stand_in ? glm::length(eye) : true_arm ? camera.distance : 0) * cm, "cm", caveat);
    // A character's origin is the middle of its capsule.
    arm.set("TargetOffset.Z", (camera.pivot_height - preset.character.body.capsule_height(false) / 2) * cm, "cm",
            caveat_unless(!preset.character.body.can_crouch(),
                          "While standing. A crouch lowers it by half of the height lost, at once."));
    arm.set("SocketOffset.Y", true_arm ? camera.shoulder * cm : 0, "cm");
    arm.set("SocketOffset.Z", true_arm ? camera.lift * cm : 0, "cm");
    arm.set("bDoCollisionTest", camera.collide && camera.rig != Rig::first_person);
    arm.set("ProbeSize", camera.probe_radius * cm, "cm");
    const bool controlled = camera.rig != Rig::fixed && camera.rig != Rig::follower;
    arm.set("bUsePawnControlRotation", controlled);
    arm.set("bInheritYaw", camera.rig != Rig::fixed);
    arm.set("bInheritPitch", camera.rig != Rig::fixed);
    // An arm that uses the control rotation ignores its own pitch.
    arm.set("RelativeRotation.Pitch", controlled ? 0 : pitch, "°", caveat_unless(controlled, caveat));
    controller.set("ControlRotation.Pitch", controlled ? pitch : 0, "°", caveat_unless(!controlled, caveat));
    arm.set("RelativeRotation.Yaw", camera.rig == Rig::fixed ? -camera.rigs.fixed.yaw : 0, "°");
    const bool orbits = camera.rig == Rig::orbit;
    const auto pitch_at = [&](double height) {
        return -degrees(std::atan2(height - camera.pivot_height, camera.distance));
    };
    const std::string_view by_height = caveat_unless(!orbits, "The orbit's limit of height, at its resting distance.");
    manager.set("ViewPitchMin", orbits ? pitch_at(camera.rigs.orbit.max_height) : std::min(camera.min_pitch, pitch),
                "°", by_height);
    manager.set("ViewPitchMax", orbits ? pitch_at(camera.rigs.orbit.min_height) : std::max(camera.max_pitch, pitch),
                "°", by_height);
}

} // namespace

std::vector<UnrealValue> unreal_values(const Preset& preset) {
    std::vector<UnrealValue> values;
    const PropertyWriter character{values, "Character"};
    const PropertyWriter movement{values, "Movement"};
    const PropertyWriter arm{values, "Arm"};
    add_body(preset.character.body, {values, "Capsule"}, movement);
    add_ground_model(preset, movement);
    add_crouch(preset.character, movement);
    add_jump(preset, character, movement);
    add_facing(preset, character, movement);
    add_arm(preset, arm, {values, "Controller"}, {values, "CameraManager"});
    add_lag(preset, arm);
    const double horizontal = 2 * degrees(std::atan(std::tan(radians(preset.camera.fov / 2)) * unreal_aspect));
    PropertyWriter{values, "Camera"}.set("FieldOfView", horizontal, "°");
    return values;
}

} // namespace feelbench

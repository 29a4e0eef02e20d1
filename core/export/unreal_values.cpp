#include "core/export/unreal_values.h"

#include "core/analysis/metrics.h"
#include "core/motion/ground_models.h"

namespace feelbench {
namespace {

constexpr double cm = 100;
constexpr double unreal_gravity = 9.8;
constexpr double unreal_aspect = 16.0 / 9;

/// The values of one object.
struct Owner {
    std::vector<UnrealValue>& values;
    std::string_view name;

    void set(std::string_view property, std::variant<double, int, bool> value, std::string_view unit = {},
             std::string_view caveat = {}) const {
        values.push_back({name, property, value, unit, caveat});
    }
};

std::string_view unless(bool exact, std::string_view caveat) {
    return exact ? std::string_view() : caveat;
}

/// How the ground model takes a velocity to another, until all but `share` of the gap is closed.
struct Approach {
    double seconds = 0;
    double distance = 0;
    double closed = 0; ///< in m/s
};

Approach approach(const Preset& preset, const Vec2& from, const Vec2& to, double share, bool grounded = true) {
    constexpr double longest = 30;
    const double gap = glm::distance(from, to);
    Smoothed<Vec2> velocity{from};
    Approach run;
    do {
        approach_velocity(preset.character.move, {.wanted = to, .grounded = grounded}, preset.dt(), velocity);
        run.seconds += preset.dt();
        run.distance += glm::length(velocity.value) * preset.dt();
        run.closed = gap - glm::distance(velocity.value, to);
    } while (run.closed < gap * (1 - share) && run.seconds < longest);
    return run;
}

/// For the models that Unreal lacks: the constant rates that take as long to start, and as far to stop.
void add_matched_model(const Preset& preset, const Owner& movement) {
    const double speed = std::max(preset.character.move.walk_speed, 0.01);
    const Vec2 ahead(0, speed);
    const auto acceleration = [&](bool grounded) {
        const Approach start = approach(preset, Vec2(0), ahead, 0.1, grounded);
        return start.closed / start.seconds;
    };
    const auto braking = [&](bool grounded) {
        const Approach stop = approach(preset, ahead, Vec2(0), 0.001, grounded);
        return stop.closed > 0 ? square(speed) / (2 * stop.distance + speed * preset.dt()) : 0.0;
    };
    const double halving = approach(preset, right_of(ahead), ahead, 0.5).seconds;
    movement.set("MaxAcceleration", acceleration(true) * cm, "cm/s²", "Takes as long to reach 90% of the speed.");
    movement.set("BrakingDecelerationWalking", braking(true) * cm, "cm/s²", "Stops in the same distance.");
    movement.set("BrakingDecelerationFalling", braking(false) * cm, "cm/s²", "Stops in the same distance.");
    movement.set("GroundFriction", std::numbers::ln2 / halving, "", "Takes about as long to change direction.");
    movement.set("BrakingFrictionFactor", 0.0);
    movement.set("AirControl", std::min(acceleration(false) / std::max(acceleration(true), 1e-9), 1.0), "",
                 "The mean acceleration in the air, as a share of that on the ground.");
}

void add_ground_model(const Preset& preset, const Owner& movement) {
    const MoveParams& move = preset.character.move;
    movement.set("MaxWalkSpeed", move.walk_speed * cm, "cm/s");
    movement.set("MaxWalkSpeedCrouched", move.walk_speed * move.crouch_scale * cm, "cm/s");
    movement.set("bUseSeparateBrakingFriction", false);
    movement.set("FallingLateralFriction", 0.0);
    movement.set("AirControlBoostMultiplier", 1.0);
    const bool native = move.model == GroundModel::unreal;
    if (!native && move.model != GroundModel::acceleration) {
        add_matched_model(preset, movement);
        return;
    }
    movement.set("MaxAcceleration", move.acceleration * cm, "cm/s²");
    movement.set("BrakingDecelerationWalking", move.braking * cm, "cm/s²");
    movement.set("BrakingDecelerationFalling", native ? 0 : move.braking * move.air_control * cm, "cm/s²");
    movement.set("GroundFriction", native ? move.friction : move.turning / std::max(move.walk_speed, 0.01), "",
                 unless(native, "Turns as hard at walking speed, and less below it."));
    movement.set("BrakingFrictionFactor", native ? move.braking_friction : 0);
    movement.set("AirControl", std::min(move.air_control, 1.0), "",
                 unless(move.air_control <= 1, "Unreal stops at 1."));
}

void add_jump(const Preset& preset, const Owner& character, const Owner& movement) {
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
    const std::string_view caveat = unless(parabola, "Gives a held jump the same height and time in the air.");
    movement.set("JumpZVelocity", speed * cm, "cm/s", caveat);
    movement.set("GravityScale", gravity / unreal_gravity, "", caveat);
    for (const char* axis : {"bImpartBaseVelocityX", "bImpartBaseVelocityY", "bImpartBaseAngularVelocity"})
        movement.set(axis, jump.platform_momentum != PlatformMomentum::none);
    movement.set("bImpartBaseVelocityZ", jump.platform_momentum != PlatformMomentum::none, "",
                 unless(jump.platform_momentum != PlatformMomentum::upward, "A sinking platform's speed is kept too."));
    character.set("JumpMaxCount", jump.speed > 0 ? 1 + jump.air_jumps : 0);
    character.set("JumpMaxHoldTime", 0.0, "s");
}

void add_facing(const Preset& preset, const Owner& character, const Owner& movement) {
    const MoveParams& move = preset.character.move;
    const Law law = move.turn_smoothing.law;
    const bool by_stick = move.controls == Controls::camera_relative;
    const bool eased = law != Law::instant;
    character.set("bUseControllerRotationYaw", !by_stick && !eased);
    movement.set("bUseControllerDesiredRotation", !by_stick && eased);
    movement.set("bOrientRotationToMovement", by_stick);
    // Unreal takes a negative rate to mean at once.
    movement.set("RotationRate.Yaw", eased ? converted(move.turn_smoothing, Law::constant, preset.dt(), 90).amount : -1,
                 "°/s", unless(!eased || law == Law::constant, "Takes as long over the first half of a right angle."));
}

void add_body(const BodyParams& body, const Owner& capsule, const Owner& movement) {
    capsule.set("CapsuleHalfHeight", body.capsule_height(false) / 2 * cm, "cm");
    capsule.set("CapsuleRadius", body.radius * cm, "cm");
    movement.set("NavAgentProps.bCanCrouch", body.can_crouch());
    movement.set("CrouchedHalfHeight", body.capsule_height(true) / 2 * cm, "cm");
    movement.set("MaxStepHeight", body.kind == BodyKind::kinematic ? body.step_height * cm : 0, "cm");
    movement.set("WalkableFloorAngle", body.max_slope, "°");
    if (body.kind == BodyKind::rigid)
        movement.set("Mass", body.mass, "kg");
}

void add_lag(const Preset& preset, const Owner& arm) {
    const CameraParams& camera = preset.camera;
    // A spring arm closes speed * dt of its gap each frame, which is the "rate" law.
    const auto speed = [&](const Smoothing& lag) { return converted(lag, Law::rate, preset.dt()).amount; };
    constexpr std::string_view other_law = "Takes as long to close half of a gap, at the preset's tick rate.";
    const bool lags = camera.rig != Rig::first_person && camera.lag.law != Law::instant;
    const bool alike = camera.vertical_lag.law == (lags ? camera.lag.law : Law::instant) &&
                       (!lags || camera.vertical_lag.amount == camera.lag.amount);
    arm.set("bEnableCameraLag", lags, "", unless(alike, "Vertical lag follows the horizontal."));
    if (lags) {
        arm.set("CameraLagSpeed", speed(camera.lag), "1/s", unless(camera.lag.law == Law::rate, other_law));
        // Unreal takes 0 to mean no limit.
        arm.set("CameraLagMaxDistance", std::max(camera.max_lag * cm, 0.001), "cm");
    }
    const bool turns =
        camera.rig != Rig::fixed && camera.rig != Rig::follower && camera.rotation_lag.law != Law::instant;
    arm.set("bEnableCameraRotationLag", turns);
    if (turns)
        arm.set("CameraRotationLagSpeed", speed(camera.rotation_lag), "1/s",
                unless(camera.rotation_lag.law == Law::rate, other_law));
}

/// The eye of a follower or an orbit at rest, from the pivot: how far back, and how far up.
Vec2 resting_eye(const CameraParams& camera) {
    if (camera.rig == Rig::orbit)
        return {camera.distance, camera.height - camera.pivot_height};
    const Vec2 tail(camera.distance, camera.tail_height);
    return (camera.keep_distance ? unit_or(tail) * camera.distance : tail) + Vec2(0, camera.lift - camera.pivot_height);
}

void add_arm(const Preset& preset, const Owner& arm, const Owner& manager) {
    const CameraParams& camera = preset.camera;
    const bool true_arm = camera.rig == Rig::spring_arm || camera.rig == Rig::fixed;
    const bool stand_in = camera.rig == Rig::follower || camera.rig == Rig::orbit;
    const std::string_view caveat = unless(!stand_in, "Where this rig comes to rest.");
    const Vec2 eye = resting_eye(camera);
    const double pitch = stand_in ? -degrees(std::atan2(eye.y, eye.x)) : camera.pitch;
    arm.set("TargetArmLength", (stand_in ? glm::length(eye) : true_arm ? camera.distance : 0) * cm, "cm", caveat);
    // A character's origin is the middle of its capsule.
    arm.set("TargetOffset.Z", (camera.pivot_height - preset.character.body.capsule_height(false) / 2) * cm, "cm");
    arm.set("SocketOffset.Y", true_arm ? camera.shoulder * cm : 0, "cm");
    arm.set("SocketOffset.Z", true_arm ? camera.lift * cm : 0, "cm");
    arm.set("bDoCollisionTest", camera.collide && camera.rig != Rig::first_person);
    arm.set("ProbeSize", camera.probe_radius * cm, "cm");
    arm.set("bUsePawnControlRotation", camera.rig != Rig::fixed && camera.rig != Rig::follower);
    arm.set("bInheritYaw", camera.rig != Rig::fixed);
    arm.set("bInheritPitch", camera.rig != Rig::fixed);
    arm.set("RelativeRotation.Pitch", pitch, "°", caveat);
    arm.set("RelativeRotation.Yaw", camera.rig == Rig::fixed ? -camera.yaw : 0, "°");
    manager.set("ViewPitchMin", std::min(camera.min_pitch, pitch), "°");
    manager.set("ViewPitchMax", std::max(camera.max_pitch, pitch), "°");
}

} // namespace

std::vector<UnrealValue> unreal_values(const Preset& preset) {
    std::vector<UnrealValue> values;
    const Owner character{values, "Character"};
    const Owner movement{values, "Movement"};
    const Owner arm{values, "Arm"};
    add_body(preset.character.body, {values, "Capsule"}, movement);
    add_ground_model(preset, movement);
    add_jump(preset, character, movement);
    add_facing(preset, character, movement);
    add_arm(preset, arm, {values, "CameraManager"});
    add_lag(preset, arm);
    const double horizontal = 2 * degrees(std::atan(std::tan(radians(preset.camera.fov / 2)) * unreal_aspect));
    Owner{values, "Camera"}.set("FieldOfView", horizontal, "°");
    return values;
}

} // namespace feelbench

#include "core/analysis/metrics.h"
#include "core/export/unreal_values.h"
#include "core/levels/world.h"
#include "core/runs/run.h"
#include "tests/engines/replays.h"

#include <gmock/gmock.h>

namespace feelbench {
namespace {

using feelbench::testing::on_flat_ground;
using ::testing::HasSubstr;
using ::testing::Not;

UnrealValue unreal_row(const Preset& preset, std::string_view property) {
    for (const UnrealValue& row : unreal_values(preset))
        if (row.property == property)
            return row;
    throw Error(std::string(property) + " was not exported");
}

double unreal(const Preset& preset, std::string_view property) {
    return std::visit([](auto value) { return static_cast<double>(value); }, unreal_row(preset, property).value);
}

/// What Unreal's values mean, by Feelbench's model of its movement.
Preset as_unreal_moves(Preset preset) {
    const Preset tuned = preset;
    preset.character.move = {.walk_speed = unreal(tuned, "MaxWalkSpeed") / 100,
                             .model = GroundModel::unreal,
                             .acceleration = unreal(tuned, "MaxAcceleration") / 100,
                             .braking = unreal(tuned, "BrakingDecelerationWalking") / 100,
                             .friction = unreal(tuned, "GroundFriction"),
                             .braking_friction = unreal(tuned, "BrakingFrictionFactor"),
                             .air_control = unreal(tuned, "AirControl"),
                             .air_friction = unreal(tuned, "FallingLateralFriction"),
                             .integration = tuned.character.move.integration};
    preset.character.jump = {.speed = unreal(tuned, "JumpZVelocity") / 100,
                             .gravity = unreal(tuned, "GravityScale") * 9.8};
    return preset;
}

TEST(Unreal, ItsOwnDefaultsComeBackExactly) {
    const Preset preset = on_flat_ground("like-unreal").preset;
    const std::map<std::string_view, double> defaults{{"MaxWalkSpeed", 600},
                                                      {"MaxAcceleration", 2048},
                                                      {"BrakingDecelerationWalking", 2048},
                                                      {"GroundFriction", 8},
                                                      {"JumpZVelocity", 420},
                                                      {"GravityScale", 1},
                                                      {"AirControl", 0.05},
                                                      {"CapsuleRadius", 34},
                                                      {"CapsuleHalfHeight", 88},
                                                      {"MaxStepHeight", 45},
                                                      {"RotationRate.Yaw", 360},
                                                      {"MaxWalkSpeedCrouched", 300},
                                                      {"CrouchedHalfHeight", 40},
                                                      {"AirControlBoostMultiplier", 2},
                                                      {"AirControlBoostVelocityThreshold", 25},
                                                      {"FallingLateralFriction", 0},
                                                      {"bCanWalkOffLedgesWhenCrouching", 0},
                                                      {"NavAgentProps.bCanCrouch", 1},
                                                      {"ProbeSize", 12}};
    for (const auto& [property, value] : defaults) {
        EXPECT_NEAR(unreal(preset, property), value, 1e-9) << property;
        EXPECT_EQ(unreal_row(preset, property).caveat, "") << property;
    }
}

TEST(Unreal, ApproximateValuesMeasureAsThePresetDoes) {
    std::vector<Preset> presets;
    for (const char* name : {"default", "plain", "like-quake", "platformer", "ice", "floaty"})
        presets.push_back(on_flat_ground(name).preset);
    for (const Preset& preset : presets) {
        const Preset there = as_unreal_moves(preset);
        for (const char* key : {"top_speed", "time_to_90", "stop_distance", "jump_height", "air_time"}) {
            const double wanted = measure(preset, metric_named(key));
            EXPECT_NEAR(measure(there, metric_named(key)), wanted, 0.03 * wanted + 0.04) << preset.name << ": " << key;
        }
    }
}

TEST(Unreal, AJumpIsSteeredAboutAsFar) {
    const auto drift = [](const Preset& preset, const Vec2& run_up) {
        const double air_time = measure(preset, metric_named("air_time"));
        const Tape tape{{{0, {.move = run_up}},
                         {6, {.move = run_up, .jump = true}},
                         {6.05, {.move = {1, 0}, .jump = true}},
                         {6 + 0.9 * air_time}}};
        return run_tape(preset, World(flat_level()), tape).player.velocity.x;
    };
    for (const char* name : {"default", "like-quake", "like-unity", "platformer", "ice", "floaty"}) {
        const Preset preset = on_flat_ground(name).preset;
        for (const Vec2& run_up : {Vec2(0), Vec2(0, 1)}) {
            const double wanted = drift(preset, run_up);
            EXPECT_NEAR(drift(as_unreal_moves(preset), run_up), wanted, 0.35 * wanted) << name << ", " << run_up.y;
        }
    }
}

TEST(Unreal, WhatItDoesAnotherWayIsNeverMarkedExact) {
    Preset preset = on_flat_ground("default").preset;
    for (const char* property :
         {"MaxAcceleration", "AirControl", "FallingLateralFriction", "NavAgentProps.bCanCrouch", "TargetOffset.Z"})
        EXPECT_NE(unreal_row(preset, property).caveat, "") << property;
    EXPECT_EQ(unreal(preset, "bCanWalkOffLedgesWhenCrouching"), 1);

    preset.camera.pitch = -20;
    EXPECT_EQ(unreal(preset, "RelativeRotation.Pitch"), 0);
    EXPECT_EQ(unreal(preset, "ControlRotation.Pitch"), -20);
    preset.camera.rig = Rig::fixed;
    EXPECT_EQ(unreal(preset, "RelativeRotation.Pitch"), -20);
}

TEST(Unreal, AnotherRuleIsMarkedApproximate) {
    Preset preset;
    EXPECT_NE(unreal_row(preset, "MaxAcceleration").caveat, "");
    EXPECT_EQ(unreal_row(preset, "GravityScale").caveat, "");
    preset.character.jump.fall_gravity = 2;
    EXPECT_NE(unreal_row(preset, "GravityScale").caveat, "");

    preset.camera.lag = {Law::rate, 7};
    EXPECT_EQ(unreal(preset, "CameraLagSpeed"), 7);
    EXPECT_EQ(unreal_row(preset, "CameraLagSpeed").caveat, "");
    preset.camera.lag = {Law::half_life, 0.5};
    EXPECT_NEAR(std::pow(1 - unreal(preset, "CameraLagSpeed") / 60, 30), 0.5, 1e-9);
    EXPECT_NE(unreal_row(preset, "CameraLagSpeed").caveat, "");
}

TEST(Unreal, TheCameraChangesAxesAndOrigin) {
    Preset preset{
        {.camera = {.rig = Rig::fixed, .pivot_height = 1.5, .shoulder = 0.4, .rigs = {.fixed = {30}}, .fov = 90}}};
    EXPECT_NEAR(unreal(preset, "TargetOffset.Z"), 150 - 180 / 2.0, 1e-9);
    EXPECT_NEAR(unreal(preset, "SocketOffset.Y"), 40, 1e-9);
    EXPECT_EQ(unreal(preset, "RelativeRotation.Yaw"), -30);
    EXPECT_NEAR(std::tan(radians(unreal(preset, "FieldOfView") / 2)), 16.0 / 9, 1e-9);

    preset.camera = {.rig = Rig::orbit, .distance = 4, .pivot_height = 1, .rigs = {.orbit = {.height = 4}}};
    EXPECT_NEAR(unreal(preset, "TargetArmLength"), 500, 1e-9);
    EXPECT_NEAR(std::sin(radians(unreal(preset, "ControlRotation.Pitch"))), -0.6, 1e-9);
    EXPECT_NEAR(std::tan(radians(unreal(preset, "ViewPitchMin"))), -(preset.camera.rigs.orbit.max_height - 1) / 4,
                1e-9);
}

TEST(Unreal, ValuesStayFiniteForAPresetThatCannotMove) {
    const Preset preset{{.character = {.move = {.walk_speed = 0, .smoothing = {Law::fraction, 0}},
                                       .jump = {.speed = 0, .fall_gravity = 2}}}};
    for (const UnrealValue& row : unreal_values(preset))
        EXPECT_TRUE(std::isfinite(unreal(preset, row.property))) << row.property;
}

TEST(Unreal, TheFilesHoldEveryValueAndWhatHasNoEquivalent) {
    ExportRequest request = on_flat_ground("plain");
    request.preset.name = "<b>*A*</b> | {{lost}}";
    request.preset.character.jump.coyote_time = 0.25;
    const ExportFiles files = make_export(export_target("unreal"), request).files;
    const std::string& header = files.at("FeelbenchTuning.h");
    const std::string& table = files.at("values.md");
    for (const UnrealValue& row : unreal_values(request.preset)) {
        EXPECT_THAT(header, HasSubstr(std::string(row.property)));
        EXPECT_THAT(table, HasSubstr("| `" + std::string(row.property) + "` |"));
    }
    EXPECT_THAT(header, HasSubstr("\tMovement.MaxWalkSpeed = 500.f; // exact\n"));
    EXPECT_THAT(header, HasSubstr("\tCapsuleRadius = 35.f;"));
    EXPECT_THAT(header, HasSubstr("SetCapsuleSize(CapsuleRadius, CapsuleHalfHeight);"));
    EXPECT_THAT(header + table, Not(HasSubstr("{{")));
    EXPECT_THAT(table, HasSubstr(R"(# \<b\>\*A\*\<\/b\> \| )"));
    EXPECT_THAT(table, HasSubstr("`jump.coyote_time` 0.25 s | without equivalent"));
}

} // namespace
} // namespace feelbench

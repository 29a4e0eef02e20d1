#include "core/kernel/moves/moves.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_speeds(const Rows& rows, MoveParams& p, const BodyParams& body) {
    rows.number("walk_speed", p.walk_speed, "Walk speed", "m/s", {0, 20}, not_negative,
                "Top speed with the stick fully over and the run button up.");
    rows.number("run_speed", p.run_speed, "Run speed", "m/s", {0, 30}, not_negative,
                "Top speed while the run button is held.");
    rows.when(p.controls != Controls::camera_relative)
        .number("back_scale", p.back_scale, "Backward speed", "× walk", {0, 1.5}, not_negative,
                "Speed when backing away, as a share of the walk speed. Lower makes retreating cost something.");
    rows.when(body.can_crouch())
        .number("crouch_scale", p.crouch_scale, "Crouch speed", "× walk", {0, 1.5}, not_negative,
                "Speed while crouched, as a share of the walk speed.");
    rows.when(body.can_crouch() && body.kind == BodyKind::kinematic)
        .flag("crouch_stops_at_ledges", p.crouch_stops_at_ledges, "Crouch stops at ledges",
              "A crouched character stops at a drop instead of walking off it, as in Unreal and Minecraft.");
}

void describe_ground_model(const Rows& rows, MoveParams& p) {
    using enum GroundModel;
    rows.choice("model", p.model, "Acceleration style", {"smoothing", "acceleration", "quake", "unreal"},
                "How velocity approaches what the stick asks for: by a smoothing law, at constant accelerations, or by "
                "the rules of Quake or of Unreal's character movement.");
    const Rows smoothed = rows.when(p.model == smoothing);
    smoothed.smoothing("smoothing", p.smoothing, "Ground", "m/s²", 5,
                       "How velocity follows the stick on the ground. Slower feels heavier, then slippery.");
    smoothed.flag("separate_stop", p.separate_stop, "Separate stop",
                  "Use another smoothing once the stick is released, for a soft start with a sharp stop.");
    smoothed.when(p.separate_stop)
        .smoothing("stop_smoothing", p.stop_smoothing, "Stop", "m/s²", 5,
                   "How velocity dies away on the ground once the stick is released.");
    smoothed.smoothing("air_smoothing", p.air_smoothing, "Air", "m/s²", 5,
                       "How velocity follows the stick in the air. Slower commits the player to each jump.");
    smoothed.flag("speed_only", p.speed_only, "Smooth speed only",
                  "Only the speed is smoothed, and the direction changes at once, as in Unity's starter. Turns are "
                  "sharp and lose no speed.");

    const Rows accelerated = rows.when(p.model == acceleration || p.model == unreal);
    accelerated.number("acceleration", p.acceleration, "Acceleration", "m/s²", {0, 120}, not_negative,
                       "How quickly speed builds. Low feels heavy; high feels snappy.");
    accelerated.number("braking", p.braking, "Braking", "m/s²", {0, 120}, not_negative,
                       "How quickly speed is lost once the stick is released. Low slides like ice.");
    rows.when(p.model == acceleration)
        .flag("move_toward", p.move_toward, "Move toward",
              "Velocity changes in a straight line toward the desired one, as Godot's move_toward and Unity's "
              "MoveTowards do. Turning is then no quicker than accelerating.");
    rows.when(p.model == acceleration && !p.move_toward)
        .number("turning", p.turning, "Turning", "m/s²", {0, 160}, not_negative,
                "How quickly velocity that points the wrong way is removed. Low makes wide, drifting turns.");
    rows.when(p.model == unreal)
        .flag(
            "analog_acceleration", p.analog_acceleration, "Tilt scales acceleration",
            "A stick that is half over accelerates half as hard, as in Unreal, so every speed takes as long to reach.");
    rows.when(p.model == quake)
        .number("accelerate", p.accelerate, "Accelerate", "/s", {0, 30}, not_negative,
                "Speed gained each second, as a multiple of the desired speed.");
    rows.when(p.model == quake || p.model == unreal)
        .number("friction", p.friction, "Friction", "/s", {0, 20}, not_negative,
                "Grip on the ground. In Quake it slows all motion; in Unreal it swings velocity toward the stick.");
    rows.when(p.model == unreal)
        .number("braking_friction", p.braking_friction, "Braking friction", "×", {0, 4}, not_negative,
                "Friction is multiplied by this while stopping, on top of the constant braking.");
    rows.when(p.model == quake)
        .number("stop_speed", p.stop_speed, "Stop speed", "m/s", {0, 8}, not_negative,
                "Below this speed friction stops weakening, so the last of a slide ends crisply.");
    rows.when(p.model == quake)
        .number("air_speed_cap", p.air_speed_cap, "Air speed cap", "m/s", {0, 10}, not_negative,
                "In the air, speed is added only up to this along the stick. A low cap is what allows air strafing.");
    rows.when(p.model != smoothing)
        .number("air_control", p.air_control, "Air control", "×", {0, 1}, not_negative,
                "The share of the ground's accelerations that is left in the air. At 0 a jump cannot be steered.");
    const Rows unreal_air = rows.when(p.model == unreal);
    unreal_air.number("air_friction", p.air_friction, "Air friction", "/s", {0, 8}, not_negative,
                      "Friction in the air. It swings a jump toward the stick, and slows one that is not steered.");
    unreal_air.number("air_boost", p.air_boost, "Air control boost", "×", {1, 8}, not_negative,
                      "Air control is multiplied by this at low speed, so that a standing jump can reach a ledge.");
    unreal_air.when(p.air_boost != 1)
        .number("air_boost_below", p.air_boost_below, "Boost below", "m/s", {0, 3}, not_negative,
                "The boost to air control lasts while the character is slower than this.");
    rows.when(p.model != smoothing)
        .curve("acceleration_curve", p.acceleration_curve, "Acceleration by speed", "the run speed", {0, 3},
               not_negative,
               "Multiplies the acceleration. High on the left gives a quick start, and low on the right makes the "
               "last of the speed take time.");
    rows.choice("integration", p.integration, "Integration", {"stepped", "averaged"},
                "Stepped moves by each tick's final velocity, as most games do. Averaged moves by the velocity in "
                "mid-tick, so distances hardly depend on the tick rate.");
}

void describe_controls(const Rows& rows, MoveParams& p) {
    rows.choice("controls", p.controls, "Scheme", {"mouse_turn", "camera_relative", "tank"},
                "Mouse turn: the mouse turns the body and the stick strafes. Camera relative: the body turns to where "
                "the stick points on screen. Tank: left and right turn, forward and back drive.");
    rows.when(p.controls == Controls::tank)
        .number("turn_speed", p.turn_speed, "Turn speed", "°/s", {0, 720}, not_negative,
                "How fast the body turns with the stick fully to one side.");
    rows.smoothing("turn_smoothing", p.turn_smoothing, "Turn", "°/s", 90,
                   "How the body comes round to the way it should face.");
    const bool turns_in_time = p.turn_smoothing.law != Law::instant && p.turn_smoothing.law != Law::fraction;
    rows.when(turns_in_time || p.controls == Controls::tank || (p.model == GroundModel::acceleration && !p.move_toward))
        .curve("turning_curve", p.turning_curve, "Turning by speed", "the run speed", {0, 3}, not_negative,
               "Multiplies how fast the body and its velocity turn. Falling to the right gives sharp turns at a walk "
               "and wide ones at a run.");
    rows.flag("along_facing", p.along_facing, "Move as facing",
              "Velocity turns with the body, so turns are arcs and the character never drifts sideways.");
}

void describe_jump(const Rows& rows, JumpParams& p) {
    rows.number("speed", p.speed, "Jump speed", "m/s", {0, 25}, not_negative,
                "Upward speed at take-off. Height grows with its square; 0 turns jumping off.");
    rows.number("gravity", p.gravity, "Gravity", "m/s²", {1, 80}, not_negative,
                "Downward acceleration. Games use two to four times Earth's 9.81, which feels floaty.");
    rows.number("release_gravity", p.release_gravity, "Release gravity", "×", {1, 6}, not_negative,
                "Gravity is multiplied by this while rising with the button let go, so a tap gives a lower jump.");
    rows.number("release_scale", p.release_scale, "Jump cut", "×", {0, 1}, zero_to_one,
                "Letting go of the button while rising multiplies the upward speed by this, once. A tap then ends "
                "crisply; 1 turns the cut off.");
    rows.number("fall_gravity", p.fall_gravity, "Fall gravity", "×", {0.5, 4}, not_negative,
                "Gravity is multiplied by this on the way down. Above 1, landings come sooner and feel weightier.");
    rows.number("apex_speed", p.apex_speed, "Apex hang below", "m/s", {0, 5}, not_negative,
                "A held jump hangs while its vertical speed is below this, giving time to aim. 0 turns the hang off.");
    rows.when(p.apex_speed > 0)
        .number("apex_gravity", p.apex_gravity, "Apex gravity", "×", {0.1, 1}, not_negative,
                "Gravity is multiplied by this during the hang at the top of a held jump.");
    rows.number("max_fall_speed", p.max_fall_speed, "Fall limit", "m/s", {1, 80}, not_negative,
                "Falling never gets faster than this, which keeps long drops steerable.");
    rows.number("coyote_time", p.coyote_time, "Coyote time", "s", {0, 0.3}, not_negative,
                "A jump still works this long after running off a ledge. About 0.1 forgives without showing.");
    rows.number("buffer_time", p.buffer_time, "Jump buffer", "s", {0, 0.3}, not_negative,
                "A press this long before landing is kept, and jumps on touchdown.");
    rows.number("cooldown", p.cooldown, "Wait after landing", "s", {0, 1}, not_negative,
                "No jump starts until the character has been on the ground this long, which stops bunny hopping.");
    rows.flag("while_crouched", p.while_crouched, "Jump while crouched",
              "Without this, a crouched character must stand up before it can jump.");
    rows.integer("air_jumps", p.air_jumps, "Air jumps", "", {0, 3}, not_negative,
                 "Further jumps allowed before landing; 1 is a double jump.");
    rows.when(p.air_jumps > 0)
        .number("air_jump_scale", p.air_jump_scale, "Air jump speed", "× jump", {0.3, 1.5}, not_negative,
                "Take-off speed of a jump in the air, as a share of the jump speed.");
    rows.when(p.air_jumps > 0 && !p.impulse)
        .flag("air_jump_adds_height", p.air_jump_adds_height, "Air jump adds height",
              "An air jump adds its height to the rise that is left, so an early press loses nothing. Without this it "
              "replaces the upward speed, and two quick presses can jump lower than one.");
    rows.choice("platform_momentum", p.platform_momentum, "Platform momentum", {"full", "upward", "none"},
                "What is kept of a moving platform's velocity on leaving it. Upward keeps all but a descent, so a "
                "sinking lift never weakens a jump.");
    rows.flag("impulse", p.impulse, "Add as impulse",
              "Add the jump speed to the vertical speed instead of replacing it, so a jump while falling is weak.");
    rows.number("ground_ray", p.ground_ray, "Ground ray", "m", {0, 3}, not_negative,
                "Above 0, a jump needs a ray of this length from the body's centre to hit a solid tagged as ground, "
                "instead of needing to stand on something.");
    rows.choice("integration", p.integration, "Integration", {"exact", "move_first", "fall_first"},
                "Exact follows the parabola at any tick rate. Moving before gravity is applied jumps a little higher "
                "than the formula, and falling first a little lower.");
}

void describe_body(const Rows& rows, BodyParams& p) {
    constexpr Range size{0.01, 1000};
    rows.choice("kind", p.kind, "Body", {"kinematic", "rigid"},
                "Kinematic goes exactly where it is told and takes steps. Rigid is a physics body that pushes props.");
    rows.number("radius", p.radius, "Radius", "m", {0.1, 1.2}, size,
                "Half the capsule's width: how near to walls it gets, and which gaps it fits through.");
    rows.number("height", p.height, "Height", "m", {0.5, 3.5}, size,
                "The capsule's height when standing. It is never less than twice the radius.");
    rows.number("crouch_height", p.crouch_height, "Crouch height", "m", {0.4, 3.5}, size,
                "The capsule's height when crouched. At the standing height or more, there is no crouch.");
    rows.number("skin", p.skin, "Skin", "m", {0, 0.08}, {0, 1000},
                "The gap kept between the capsule and walls or roofs.");
    rows.number("max_slope", p.max_slope, "Slope limit", "°", {0, 80}, {0, 90},
                "Ground steeper than this cannot be stood on, and the character slides off it.");
    const Rows kinematic = rows.when(p.kind == BodyKind::kinematic);
    kinematic.number("step_height", p.step_height, "Step height", "m", {0, 1}, not_negative,
                     "Ledges up to this high are walked up without a jump.");
    kinematic.number(
        "snap_distance", p.snap_distance, "Ground snap", "m", {0, 1}, not_negative,
        "Drops up to this deep are walked down without leaving the ground. At 0 the body flies off crests.");
    kinematic.flag(
        "rolls_over_edges", p.rolls_over_edges, "Roll over edges",
        "Let the capsule's round bottom ride over low ledges above the step height, as it does in most engines.");
    const Rows rigid = rows.when(p.kind == BodyKind::rigid);
    rigid.number("mass", p.mass, "Mass", "kg", {1, 150}, positive, "A heavier body shoves props aside more easily.");
    rigid.number("friction", p.friction, "Surface friction", "", {0, 1.5}, not_negative,
                 "Grip against the ground while the stick is released. At 0 the body creeps down every slope.");
    rows.number("knockback_braking", p.knockback_braking, "Knock-back braking", "m/s²", {0, 80}, not_negative,
                "How quickly a push from the game, such as a hit or a blast, dies away on the ground.");
    rows.number("knockback_air_braking", p.knockback_air_braking, "Knock-back in air", "m/s²", {0, 40}, not_negative,
                "The same in the air. At 0 a launch flies its whole arc.");
}

void describe_stick(const Rows& rows, StickParams& p) {
    rows.number("dead_zone", p.dead_zone, "Dead zone", "", {0, 0.5}, {0, 0.99},
                "Stick travel that is ignored, so that a worn stick does not creep. The rest is stretched to fit.");
    rows.number("curve", p.curve, "Response curve", "", {0.5, 3}, {0.01, 100},
                "Stick travel is raised to this power. Above 1 gives finer control at low speed.");
    rows.when(!p.digital)
        .curve("response", p.response, "Response", "the stick's tilt", {0, 1}, zero_to_one,
               "The share of full speed that each tilt asks for. A level part in the middle makes a steady walk easy "
               "to hold.");
    rows.number(
        "ramp_time", p.ramp_time, "Key ramp", "s", {0, 1}, not_negative,
        "Each axis takes this long from rest to full, and restarts from rest on reversing, as Unity's keys do.");
    rows.flag("normalize", p.normalize, "Normalise diagonals",
              "Keep diagonals at the same speed. Without it, two keys together are 41% faster.");
    rows.flag("digital", p.digital, "Ignore tilt",
              "Any tilt past the dead zone counts as fully over, as in Godot's template, so there is no creeping.");
}

} // namespace

void describe(const Rows& rows, CharacterParams& params) {
    const Rows move = rows.group("move");
    describe_speeds(move.section("Speed"), params.move, params.body);
    describe_ground_model(move.section("Acceleration"), params.move);
    describe_controls(move.section("Controls"), params.move);
    describe_jump(rows.group("jump").section("Jump"), params.jump);
    // The commonest moves are the last by priority.
    for (std::size_t left = moves.size(); left > 0; --left)
        if (const auto describe_move = moves[left - 1]->describe)
            describe_move(rows, params);
    describe_body(rows.group("body").section("Body"), params.body);
    describe_stick(rows.group("stick").section("Stick"), params.stick);
}

} // namespace feelbench

#include "core/kernel/camera/camera_params.h"

#include "core/kernel/moves/input.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

constexpr Range pitches{-90, 90};

void describe_rig(const Rows& rows, CameraParams& p) {
    std::vector<std::string_view> names(rigs.size());
    std::ranges::transform(rigs, names.begin(), &RigRow::name);
    const RigRow& rig = row_of(p.rig);
    rows.choice(
        "rig", p.rig, "Rig", names,
        "A spring arm swings with the mouse; a follower is towed behind; an orbit circles at a set height; "
        "first person looks from the head; fixed keeps one angle, for top-down and isometric games; "
        "a shot stands at one place in the level; a rail runs between two; and a formula is a rig that you write.");
    rows.when(rig.outside && !rig.placed)
        .number("distance", p.distance, "Distance", "m", {0.5, 25}, not_negative,
                "How far the eye sits from the character. Near is intimate; far shows more of the level.");
    rows.number("pivot_height", p.pivot_height, "Pivot height", "m", {0, 3}, any_number,
                "The point above the feet that the camera turns about and looks at; in first person, the eye itself.");
    rows.when(rig.has_shoulder)
        .number("shoulder", p.shoulder, "Shoulder", "m", {-1.5, 1.5}, any_number,
                "Moves the arm to the right, so that the character does not hide what is ahead.");
    std::vector<std::string_view> swap_buttons{"none"};
    for (const Button& button : buttons)
        swap_buttons.push_back(button.name);
    rows.when(rig.has_shoulder)
        .choice("swap_button", p.swap_button, "Swap shoulder with", swap_buttons,
                "A press of this button takes the view over to the other shoulder.");
    rows.when(rig.has_shoulder && p.swap_button != ButtonChoice::none)
        .number("swap_time", p.swap_time, "Swap time", "s", {0, 0.5}, not_negative,
                "How gently the view crosses over.");
    rows.when(rig.has_lift)
        .number("lift", p.lift, "Lift", "m", {-1, 3}, any_number,
                "Raises the arm above the pivot, or the eye above the follower, to look over the character's head.");
    rows.when(rig.has_pitch)
        .number("pitch", p.pitch, "Pitch", "°", pitches, pitches,
                "The pitch at rest; negative looks down. -90 is top-down, and -35 with a yaw of 45 is isometric.");
    for (const RigRow* each : rigs)
        if (each->describe)
            each->describe(rows.when(each == &rig), p);
    rows.number("blend_time", p.blend_time, "Rig blend", "s", {0, 2}, not_negative,
                "How long the view takes to glide from one rig to the next when the rig is switched.");
    rows.flag("blend_changes", p.blend_changes, "Blend every change",
              "The view also glides, field of view and all, when any setting jumps or the preset is swapped.");
    rows.flag("keep_direction", p.keep_direction, "Keep held direction",
              "When the shot changes by itself, a stick that is held keeps its direction in the level until it is "
              "moved or let go.");
}

void describe_look(const Rows& rows, CameraParams& p) {
    const RigRow& rig = row_of(p.rig);
    const Rows turning = rows.when(rig.turns);
    turning.number("sensitivity", p.sensitivity, "Sensitivity", "°/count", {0.01, 1}, not_negative,
                   "How far the view turns for each count of the mouse.");
    turning.number("stick_speed", p.stick_speed, "Stick look speed", "°/s", {0, 540}, not_negative,
                   "How fast the view turns with the gamepad's right stick fully over. At 0 the stick acts as a mouse "
                   "that moves 800 counts a second.");
    turning.number("stick_ramp", p.stick_ramp, "Stick look ramp", "s", {0, 1}, not_negative,
                   "The stick takes this long to reach that speed, so that a flick aims finely and a hold turns fast.");
    turning.flag("invert_x", p.invert_x, "Invert sideways", "Moving the mouse right turns the view left.");
    rows.when(rig.tilts).flag("invert_y", p.invert_y, "Invert up and down",
                              "Pulling the mouse back looks up, as in a flight game.");
    const Rows pitching = rows.when(rig.tilts && rig.has_pitch);
    pitching.number("min_pitch", p.min_pitch, "Lowest pitch", "°", {-90, 0}, pitches,
                    "How far down the player can look.");
    pitching.number("max_pitch", p.max_pitch, "Highest pitch", "°", {0, 90}, pitches,
                    "How far up the player can look.");
    rows.when(rig.tilts).smoothing("rotation_lag", p.rotation_lag, "Rotation lag", "°/s", 90,
                                   "How the view trails the mouse. A little hides jitter; more feels sluggish.");
    const Rows recentring = rows.when(rig.recenters);
    recentring.flag("recenter", p.recenter, "Recentre",
                    "Swing back behind the character while it moves and the mouse is left alone.");
    recentring.when(p.recenter)
        .number("recenter_delay", p.recenter_delay, "Recentre after", "s", {0, 5}, not_negative,
                "How long the mouse must be still before recentring begins.");
    recentring.when(p.recenter)
        .smoothing("recenter_smoothing", p.recenter_smoothing, "Recentring", "°/s", 90,
                   "How the view swings back. Too quick, and it fights the player.");
}

void describe_framing(const Rows& rows, CameraParams& p) {
    const RigRow& rig = row_of(p.rig);
    rows.when(rig.outside)
        .number("keep_in_view", p.keep_in_view, "Keep within", "", zero_to_one, zero_to_one,
                "The view turns rather than let the head and chest leave this share of the picture, as in a long fall. "
                "0 is off.");
    describe(rows.when(rig.outside && !rig.placed).group("framing"), p.framing);
    const Rows pitching = rows.when(rig.tilts && rig.has_pitch);
    pitching.when(rig.outside)
        .curve("distance_curve", p.distance_curve, "Distance by pitch", "the way from looking down to up", {0, 2},
               {0, 100}, "Multiplies the distance. Low on the right comes close when looking up, clear of the floor.");
    pitching.curve("fov_curve", p.fov_curve, "Field of view by pitch", "the way from looking down to up", {0, 2},
                   {0, 100}, "Multiplies the field of view. High on the right shows more of what towers above.");
}

void describe_zoom(const Rows& rows, CameraParams& p) {
    rows.number("zoom_step", p.zoom_step, "Zoom step", "m/notch", {0, 3}, not_negative,
                "How far one notch of the wheel moves the eye; 0 turns zoom off.");
    const Rows zooming = rows.when(p.zoom_step > 0);
    zooming.number("min_distance", p.min_distance, "Nearest", "m", {0, 10}, not_negative,
                   "The wheel cannot bring the eye nearer than this.");
    zooming.number("max_distance", p.max_distance, "Farthest", "m", {2, 50}, not_negative,
                   "The wheel cannot take the eye further than this.");
    zooming.smoothing("zoom_smoothing", p.zoom_smoothing, "Zoom", "m/s", 2, "How the distance follows the wheel.");
}

void describe_follow(const Rows& rows, CameraParams& p) {
    const Rows outside = rows.when(row_of(p.rig).outside);
    outside.smoothing(
        "lag", p.lag, "Lag", "m/s", 2,
        "How the pivot trails the character over the ground. Some lag lets the player feel each start and stop.");
    rows.smoothing("vertical_lag", p.vertical_lag, "Vertical lag", "m/s", 2,
                   "How the pivot trails the character up and down, which softens jumps and stairs.");
    outside.flag(
        "hold_height", p.hold_height, "Hold height in jumps",
        "Stay at the height of the last ground through a jump, so that the landing spot does not move on screen.");
    rows.when(p.lag.law != Law::instant || p.vertical_lag.law != Law::instant || p.hold_height)
        .number("max_lag", p.max_lag, "Longest lag", "m", {0, 8}, not_negative,
                "The pivot is dragged along once it is this far behind, so the character stays on screen.");
    outside.number("dead_zone", p.dead_zone, "Dead zone", "m", {0, 3}, not_negative,
                   "The character can move this far before the camera follows, which calms small corrections.");
    outside.number("look_ahead", p.look_ahead, "Look-ahead", "s", {0, 1}, not_negative,
                   "The camera aims where the character will be after this long, showing more of what is coming.");
    outside.when(p.look_ahead > 0)
        .smoothing("look_ahead_smoothing", p.look_ahead_smoothing, "Look-ahead shift", "m/s", 2,
                   "How the look-ahead shifts when the character turns. Too quick, and the view whips about.");
    rows.smoothing("crouch_smoothing", p.crouch_smoothing, "Crouch", "/s", 0.5,
                   "How the pivot sinks and rises as the character crouches and stands.");
}

void describe_lens(const Rows& rows, CameraParams& p) {
    rows.number("fov", p.fov, "Field of view", "°", {20, 110}, {1, 170},
                "Vertical field of view. Wider feels faster, and makes distances harder to judge.");
    rows.number("fov_gain", p.fov_gain, "Widen with speed", "° per m/s", {0, 3}, any_number,
                "The field of view grows by this for each metre a second, which sells speed.");
    rows.when(p.fov_gain != 0)
        .smoothing("fov_smoothing", p.fov_smoothing, "Widening", "°/s", 10, "How the field of view follows the speed.");
    rows.number("landing_dip", p.landing_dip, "Landing dip", "m per m/s", {0, 0.05}, not_negative,
                "The view sinks by this for each metre a second of landing speed, which gives the body weight.");
    rows.number("landing_shake", p.landing_shake, "Landing shake", "° per m/s", {0, 0.3}, not_negative,
                "The view shakes by this for each metre a second of landing speed.");
    rows.when(p.landing_dip > 0 || p.landing_shake > 0)
        .number("landing_time", p.landing_time, "Landing time", "s", {0.1, 1}, positive,
                "How long the dip and the shake take to die away.");
}

void describe_collision(const Rows& rows, CameraParams& p) {
    const Rows movable = rows.when(!row_of(p.rig).placed);
    movable.flag("collide", p.collide, "Collide", "Pull the eye in when the level comes between it and the character.");
    const Rows colliding = movable.when(p.collide);
    colliding.number("probe_radius", p.probe_radius, "Probe radius", "m", {0, 0.6}, {0, 1000},
                     "The sphere that is swept along the arm. Under about 0.16, the near plane can cut into walls.");
    colliding.number("margin", p.margin, "Margin", "m", {0, 0.5}, not_negative,
                     "The eye stops this much short of where the probe hit.");
    const Rows shortening = colliding.when(!p.avoid.enabled);
    shortening.flag(
        "guard_pivot", p.guard_pivot, "Guard pivot",
        "Also probe from the body to the start of the arm, so that lag and shoulder offset stay out of walls.");
    shortening.smoothing("pull_in", p.pull_in, "Pull in", "m/s", 2,
                         "How the eye comes in when blocked. Anything but instant sees through walls for a moment.");
    colliding.smoothing("push_out", p.push_out, "Push out", "m/s", 2,
                        "How the eye returns once the way is clear. Slower stops it pumping past pillars.");
    rows.number("fade_distance", p.fade_distance, "Fade within", "m", {0, 3}, not_negative,
                "The character fades as the eye comes nearer than this, so that it never fills the screen.");
    rows.flag("fade_occluders", p.fade_occluders, "Fade what hides it",
              "Whatever comes between the eye and the character turns see-through.");
}

} // namespace

void describe(const Rows& all, CameraParams& params) {
    const Rows rows = all.group("camera");
    const Rows outside = rows.when(row_of(params.rig).outside);
    const Rows movable = outside.when(!row_of(params.rig).placed);
    describe_rig(rows.section("Rig"), params);
    describe_follow(rows.section("Follow"), params);
    describe_look(rows.section("Look"), params);
    describe_framing(rows.section("Framing"), params);
    describe_zoom(movable.section("Zoom"), params);
    describe_collision(outside.section("Collision"), params);
    describe(movable.when(params.collide).section("Clearing the view").group("avoid"), params.avoid);
    describe(all.section("Lock-on").group("lock_on"), params.lock_on);
    describe_lens(rows.section("Lens and impact"), params);
    describe(rows.section("Shake").group("shake"), params.shake);
}

} // namespace feelbench

#include "core/kernel/camera/avoidance.h"

#include "core/kernel/camera/escape.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

/// Faster than this, a change of distance reads as a cut.
constexpr double fastest_dolly = 28;

/// How far the whisker on the left (x) and on the right (y) reach.
Vec2 feel_with_whiskers(const RigContext& context, const SightLine& line, const Vec2& turn) {
    const double angle = context.params.avoid.whisker_angle;
    Vec2 reach(line.length());
    for (int side = 0; side < 2 && angle > 0; ++side) {
        const Vec3 direction = line.direction(turn + Vec2(side == 0 ? -angle : angle, 0));
        reach[side] = line.clear_length(line.head(), direction, line.length());
        if (context.report)
            context.report->line("camera.whisker", line.head(), line.head() + direction * reach[side]);
    }
    return reach;
}

/// The least length that the line will have, leaving out what blocks it only briefly.
double length_ahead(const RigContext& context, const SightLine& line, const Vec2& turn) {
    const AvoidanceParams& p = context.params.avoid;
    const auto length_after = [&](double seconds) {
        const Vec3 head = line.head_after(context.subject.velocity * seconds, context.subject.radius);
        return line.clear_length(head, line.direction(turn + Vec2(context.state.look.turn_rate * seconds, 0)),
                                 line.length());
    };
    double least = line.length();
    for (const double share : {0.0, 1.0 / 3, 2.0 / 3, 1.0})
        if (const double length = length_after(p.anticipation * share); length < least)
            least = std::min(least, std::max(length, length_after(p.anticipation * share + p.patience)));
    return least;
}

/// It comes in quickly, waits, and goes out at the preset's own pace.
void ease_length(const RigContext& context, double goal) {
    const CameraParams& p = context.params;
    Smoothed<double>& shortening = context.state.shortening;
    double& hold_left = context.state.avoidance.hold_left;
    const double before = shortening.value;
    const bool pulling = goal > before;
    hold_left = pulling ? p.avoid.hold_time : std::max(hold_left - context.dt, 0.0);
    if (pulling || hold_left == 0)
        smooth(shortening, goal, pulling ? Smoothing{Law::spring, p.avoid.ease_time} : p.push_out, context.dt,
               context.law());
    else
        shortening.rate = 0;
    shortening.value = std::max(before + clamp_length(shortening.value - before, fastest_dolly * context.dt), 0.0);
}

/// The eye may be behind something for a moment, but never goes into it or through it.
bool may_stay_hidden(const RigContext& context, const SightLine& line, const Vec3& eye) {
    const AvoidanceMemory& memory = context.state.avoidance;
    const double way = glm::distance(memory.eye, eye);
    return context.dt > 0 && memory.hidden_for <= context.params.avoid.patience && line.is_free(eye) &&
           (way == 0 || line.clear_length(memory.eye, (eye - memory.eye) / way, way) >= way);
}

} // namespace

void describe(const Rows& own, AvoidanceParams& p) {
    own.flag("enabled", p.enabled, "Keep the view clear",
             "Eases in before a wall arrives, rises or slides where there is no room, and ignores posts. Without it "
             "the arm only shortens.");
    const Rows rows = own.when(p.enabled);
    rows.number("anticipation", p.anticipation, "Look ahead", "s", {0, 1}, {0, 10},
                "It makes ready for where the character and the mouse will be this much later.");
    rows.number("ease_time", p.ease_time, "Ease in", "s", {0, 0.5}, not_negative,
                "How gently it comes closer. Too gentle, and it must jump the rest when the wall arrives.");
    rows.number("hold_time", p.hold_time, "Hold", "s", {0, 1.5}, not_negative,
                "It stays close this long after the way clears, so that pillars and stairs do not make it pump.");
    rows.number("whisker_angle", p.whisker_angle, "Whisker angle", "°", {0, 45}, {0, 90},
                "A probe on each side of the arm feels for walls at this angle. 0 turns them off.");
    const Rows whiskers = rows.when(p.whisker_angle > 0);
    whiskers.number("whisker_pull", p.whisker_pull, "Whisker pull", "", zero_to_one, zero_to_one,
                    "How much a wall at a whisker draws the eye in. Higher stays close in corridors.");
    whiskers.number("swing", p.swing, "Whisker swing", "°", {0, 30}, {0, 90},
                    "How far the view swings away from a wall at one whisker, while the mouse is left alone.");
    rows.number("room", p.room, "Least room", "m", {0, 3}, {0, 100},
                "With less than this behind the head, the camera turns to where there is more.");
    rows.number("rise", p.rise, "Most rise", "°", {0, 90}, {0, 180},
                "How far it may climb a wall and look down, or duck under a roof.");
    rows.number("slide", p.slide, "Most slide", "°", {0, 180}, {0, 180},
                "How far it may slide round along a wall. A stick that is held keeps its direction.");
    rows.number("turn_time", p.turn_time, "Turn time", "s", {0.05, 0.6}, not_negative,
                "How gently it rises and slides.");
    rows.number("thin", p.thin, "Ignore thinner than", "m", {0, 1}, {0, 10},
                "Posts and rails up to this wide pass in front of the character, and do not move the camera.");
    rows.number("patience", p.patience, "Ignore briefer than", "s", {0, 0.5}, {0, 10},
                "Something that hides the character for less than this is left to pass.");
}

void avoid_occlusion(const RigContext& context, const CameraProbe& probe, const Arm& arm) {
    const AvoidanceParams& p = context.params.avoid;
    const Subject& subject = context.subject;
    CameraState& state = context.state;
    AvoidanceMemory& memory = state.avoidance;
    const SightLine line(context.params, probe, subject.head(), arm.eye);
    const double full = line.length();
    if (full < 1e-6)
        return;

    const Vec2 whiskers = feel_with_whiskers(context, line, memory.escape.value);
    if (!state.look.is_in_hand())
        smooth(memory.swing, p.swing * (whiskers.y - whiskers.x) / full, {Law::spring, 4 * p.turn_time}, context.dt);
    escape_tight_place(context, line, memory.swing.value,
                       line.head_after(subject.velocity * p.anticipation, subject.radius));
    const Vec2 turn = line.limited(memory.escape.value + Vec2(memory.swing.value, 0));
    const Vec3 direction = line.direction(turn);

    const double by_whiskers = portable::lerp(full, std::min(whiskers.x, whiskers.y), p.whisker_pull);
    const double wanted =
        std::max(std::min(by_whiskers, length_ahead(context, line, turn)), line.roomy_length(direction));
    if (context.dt > 0)
        ease_length(context, full - wanted);
    else
        state.shortening = {full - wanted};
    double length = std::max(full - state.shortening.value, line.least_length(direction));
    const double clear = line.clear_length(line.head(), direction, length);
    memory.hidden_for = clear < length ? memory.hidden_for + context.dt : 0;
    if (clear < length && !may_stay_hidden(context, line, line.head() + direction * length)) {
        length = clear;
        state.shortening = {full - length};
        memory.hold_left = p.hold_time;
    }

    View& view = state.view;
    view.distance = view.wanted_distance * (length / full);
    view.eye = memory.eye = length == full && turn == Vec2(0) ? arm.eye : line.head() + direction * length;
    turn_view(turn, state);
    if (context.report) {
        context.report->line("camera.arm", line.head(), view.eye);
        context.report->number("camera.blocked", full - length);
    }
}

} // namespace feelbench

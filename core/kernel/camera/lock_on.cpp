#include "core/kernel/camera/lock_on.h"

#include "core/kernel/camera/look.h"
#include "core/kernel/params/rows.h"

#include <limits>
#include <utility>

namespace feelbench {
namespace {

constexpr double not_a_target = std::numeric_limits<double>::infinity();

/// Of the targets in range and in sight, the id of the one with the least `angle_to(point)`; or 0.
template <class Angle>
int nearest_target(const RigContext& context, const CameraProbe& probe, std::span<const LockTarget> targets,
                   Angle angle_to) {
    const LockOnParams& p = context.params.lock_on;
    const Vec3 head = context.subject.head();
    int found = 0;
    double least = p.max_angle;
    for (const LockTarget& target : targets) {
        const Vec3 point = target.feet + up * p.height;
        if (target.id == context.state.lock_on.target || glm::distance(point, head) > p.range)
            continue;
        if (const double angle = angle_to(point); angle < least && !probe.cast(head, point, 0)) {
            least = angle;
            found = target.id;
        }
    }
    return found;
}

int pick_target(const RigContext& context, const CameraProbe& probe, std::span<const LockTarget> targets) {
    const View& view = context.state.view;
    const Vec3 forward = view_direction(view.yaw, view.pitch);
    return nearest_target(context, probe, targets, [&](const Vec3& point) {
        const Vec3 way = point - view.eye;
        return -yaw_of({glm::length(glm::cross(way, forward)), -glm::dot(way, forward)});
    });
}

/// The next one to the right, or to the left if `side` is negative.
int next_target(const RigContext& context, const CameraProbe& probe, std::span<const LockTarget> targets, double side) {
    const auto bearing = [&](const Vec3& point) { return yaw_of(flat(point - context.state.view.eye)); };
    const double present = bearing(context.state.lock_on.point);
    return nearest_target(context, probe, targets, [&](const Vec3& point) {
        const double angle = wrap_degrees(present - bearing(point)) * side;
        return angle > 0 ? angle : not_a_target;
    });
}

} // namespace

void describe(const Rows& own, LockOnParams& p) {
    own.flag("enabled", p.enabled, "Lock on",
             "The lock button picks the agent nearest the middle of the view. The character then faces it and circles "
             "it, until the next press.");
    const Rows rows = own.when(p.enabled);
    rows.number("range", p.range, "Range", "m", {3, 50}, not_negative,
                "A target further away than this cannot be picked.");
    rows.number("max_angle", p.max_angle, "Widest angle", "°", {10, 180}, {0, 180},
                "Nor can one this far from the middle of the view, or from the present target.");
    rows.number("lose_range", p.lose_range, "Lose beyond", "m", {3, 60}, not_negative,
                "The lock breaks at this distance. Keep it above the range.");
    rows.number("lose_time", p.lose_time, "Lose when hidden", "s", {0, 5}, not_negative,
                "The lock breaks once the level has hidden the target this long.");
    rows.number("switch_angle", p.switch_angle, "Switch flick", "°", {2, 45}, positive,
                "A flick of the mouse or the stick that would turn this far goes to the next target on that side.");
    rows.number("height", p.height, "Target height", "m", {0, 3}, any_number,
                "The point above the target's feet that is kept in view.");
    rows.number("angle", p.angle, "Side angle", "°", {-40, 40}, {-90, 90},
                "The view stands this far round to the right, so that the character does not hide the target.");
    rows.number("turn_speed", p.turn_speed, "Fastest turn", "°/s", {90, 720}, not_negative,
                "The view turns no faster than this, as when the character dodges past the target.");
    rows.smoothing("smoothing", p.smoothing, "Tracking", "°/s", 45, "How the view turns to follow the target.");
}

void update_lock_on(const RigContext& context, const CameraProbe& probe, std::span<const LockTarget> targets,
                    bool pressed) {
    constexpr double flick_half_life = 0.15;
    constexpr double switch_seconds = 0.3;
    const LockOnParams& p = context.params.lock_on;
    LockOnMemory& lock = context.state.lock_on;
    const bool is_new = !std::exchange(lock.was_pressed, pressed) && pressed;
    if (is_new || !p.enabled)
        lock = {.target = lock.target == 0 && p.enabled ? pick_target(context, probe, targets) : 0,
                .was_pressed = pressed};
    if (lock.target == 0)
        return;
    lock.switch_wait = std::max(lock.switch_wait - context.dt, 0.0);
    lock.flick *= lock.switch_wait > 0 ? 0 : portable::exp2(-context.dt / flick_half_life);
    if (std::abs(lock.flick) > p.switch_angle) {
        const int next = next_target(context, probe, targets, lock.flick > 0 ? 1 : -1);
        lock.target = next != 0 ? next : lock.target;
        lock.switch_wait = switch_seconds;
    }
    const auto target = std::ranges::find(targets, lock.target, &LockTarget::id);
    if (target != targets.end())
        lock.point = target->feet + up * p.height;
    const Vec3 head = context.subject.head();
    lock.hidden_for = probe.cast(head, lock.point, 0) ? lock.hidden_for + context.dt : 0;
    if (target == targets.end() || lock.hidden_for > p.lose_time ||
        glm::distance(head, lock.point) > std::max(p.lose_range, p.range))
        lock = {.was_pressed = pressed};
}

void look_at_target(const RigContext& context) {
    constexpr double too_near_to_face = 0.3;
    const CameraParams& p = context.params;
    LookState& look = context.state.look;
    const RigRow& rig = row_of(p.rig);
    const Vec3 way = context.state.lock_on.point - context.subject.head();
    if (glm::length(flat(way)) < too_near_to_face)
        return;
    const double yaw = yaw_of(flat(way)) + (rig.outside ? p.lock_on.angle * context.state.side.value : 0);
    if (const double before = look.yaw.value; rig.turns) {
        smooth(look.yaw, before + wrap_degrees(yaw - before), p.lock_on.smoothing, context.dt, context.law());
        look.yaw = {move_toward(before, look.yaw.value, p.lock_on.turn_speed * context.dt),
                    clamp_length(look.yaw.rate, p.lock_on.turn_speed)};
    }
    // From outside, half of the way keeps the character in the picture too.
    const double pitch = rig.outside ? pitch_of(to_3d(Vec2(std::max(glm::length(flat(way)), 2.0), 0), way.y)) / 2
                                     : pitch_of(way) - p.pitch;
    if (rig.tilts && rig.has_pitch)
        smooth(look.pitch, clamped_offset(pitch, p.pitch, p.min_pitch, p.max_pitch), p.lock_on.smoothing, context.dt,
               context.law());
}

} // namespace feelbench

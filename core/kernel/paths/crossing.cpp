#include "core/kernel/paths/crossing.h"

namespace feelbench::paths {
namespace {

/// It aims to be over the end a little before it lands, which leaves time to make up for a slow start.
double time_to_cover(const Link& link, double air_time) {
    return std::max(0.85 * link.flight - air_time, 0.15);
}

} // namespace

bool holds_jump(const Character& character, int presses) {
    const bool wants_another =
        !character.ground.grounded && character.velocity.y <= 0 && character.motion.jump.air_jumps_used + 1 < presses;
    if (wants_another || character.ground.grounded)
        return presses > 0 && !character.input.jump;
    return character.input.jump;
}

double take_off_speed(const Link& link) {
    constexpr double slowest = 1.5;
    return std::max((glm::length(flat(link.end - link.start)) - link.run_up) / time_to_cover(link, 0), slowest);
}

Input crossing_input(const Link& link, const Crossing& crossing, const Character& character, double top_speed) {
    const Vec2 left = flat(link.end - character.position);
    const double run = glm::dot(flat(character.position - link.start), unit_or(flat(link.end - link.start)));
    const bool running_up = crossing.air_time == 0;
    const Vec2 velocity =
        running_up ? unit_or(left) * take_off_speed(link) : left / time_to_cover(link, crossing.air_time);
    return {.move = stick_for(clamp_length(velocity, top_speed), top_speed),
            .jump = (!running_up || link.run_up == 0 || run >= link.run_up) && holds_jump(character, link.presses)};
}

CrossingResult advance_crossing(const Link& link, const Character& character, double dt, Crossing& crossing) {
    constexpr double spare_time = 2.5;
    crossing.time += dt;
    const bool standing = character.ground.grounded && character.held < 0;
    crossing.air_time += standing ? 0 : dt;
    const Vec3 miss = link.end - character.position;
    const double near = std::min(0.7, glm::length(flat(link.end - link.start)) * 0.7);
    if (standing && std::abs(miss.y) < 0.25 && glm::length(flat(miss)) < near)
        return CrossingResult::landed;
    // A drop may touch its ledge again on the way over.
    const bool came_down = standing && crossing.air_time > (link.presses > 0 ? 0 : link.flight / 2);
    return came_down || crossing.time > link.flight + spare_time ? CrossingResult::failed : CrossingResult::under_way;
}

} // namespace feelbench::paths

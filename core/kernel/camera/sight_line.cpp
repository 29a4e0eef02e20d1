#include "core/kernel/camera/sight_line.h"

namespace feelbench {

SightLine::SightLine(const CameraParams& params, const CameraProbe& probe, const Vec3& head, const Vec3& eye)
    : params_(params), probe_(probe), head_(head), length_(glm::distance(head, eye)), yaw_(yaw_of(flat(head - eye))),
      pitch_(pitch_of(head - eye)) {}

Vec2 SightLine::limited(const Vec2& turn) const {
    constexpr double steepest = 88;
    return {turn.x, std::clamp(turn.y, std::min(-steepest - pitch_, 0.0), std::max(steepest - pitch_, 0.0))};
}

Vec3 SightLine::direction(const Vec2& turn) const {
    return -view_direction(yaw_ + turn.x, pitch_ + limited(turn).y);
}

double SightLine::least_length(const Vec3& direction) const {
    constexpr double share_of_room = 0.54;
    const double outward = direction.y < 0 ? std::max(glm::length(flat(direction)), 0.1) : 1;
    return std::min(share_of_room * params_.avoid.room / outward, length_);
}

double SightLine::roomy_length(const Vec3& direction) const {
    return std::min(std::max(params_.avoid.room, 1.08 * least_length(direction)), length_);
}

double SightLine::open_length(const Vec3& from, const Vec3& direction, double most) const {
    return most * probe_.clear_fraction(from, from + direction * most, params_.probe_radius);
}

bool SightLine::is_free(const Vec3& place) const {
    return !probe_.cast(place, place, params_.probe_radius);
}

/// It can be seen past on both sides, as a post can, or above and below, as a rail can.
bool SightLine::is_thin(const Vec3& from, const Vec3& point) const {
    const double width = params_.avoid.thin;
    const Vec3 along = unit_or(point - from);
    const Vec3 across = unit_or(glm::cross(along, up), Vec3(1, 0, 0));
    const auto passes = [&](const Vec3& side) {
        const Vec3 beside = point + side * width;
        return !probe_.cast(from, beside + unit_or(beside - from) * (2 * width), 0);
    };
    const Vec3 above = glm::cross(across, along);
    return (passes(across) && passes(-across)) || (passes(above) && passes(-above));
}

double SightLine::clear_length(const Vec3& from, const Vec3& direction, double most) const {
    constexpr int most_thin_things = 4;
    double start = 0;
    for (int passed = 0; start < most; ++passed) {
        const auto hit = probe_.cast(from + direction * start, from + direction * most, params_.probe_radius);
        if (!hit)
            return most;
        const double reached = start + (most - start) * hit->fraction;
        const double beyond = reached + 2 * params_.probe_radius + params_.avoid.thin;
        if (params_.avoid.thin <= 0 || passed == most_thin_things || !is_thin(from + direction * start, hit->point) ||
            !is_free(from + direction * beyond))
            return std::max(reached - params_.margin, 0.0);
        start = beyond;
    }
    return most;
}

Vec3 SightLine::head_after(const Vec3& displacement, double body_radius) const {
    if (displacement == Vec3(0))
        return head_;
    return head_ + displacement * probe_.clear_fraction(head_, head_ + displacement, body_radius);
}

} // namespace feelbench

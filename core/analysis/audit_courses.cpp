#include "core/analysis/audit_courses.h"

#include "core/levels/world.h"

namespace feelbench {
namespace {

constexpr double course_width = 40;

/// Four seconds forward, on a floor with these solids.
Playthrough walk_among(const std::vector<Solid>& solids) {
    Level level = flat_level();
    level.solids.insert(level.solids.end(), solids.begin(), solids.end());
    return {std::make_shared<const World>(std::move(level)), Tape{{{0, {.move = {0, 1}}}, {4}}}};
}

/// A ramp or stairs that begin at `start` metres ahead, a level top, and the same way down.
std::vector<Solid> hump(Shape shape, double start, double length, double height) {
    constexpr double top = 1;
    const Vec3 size(course_width, height, length);
    const auto at = [&](double distance) { return Vec3(0, height / 2, -start - distance); };
    return {{.shape = shape, .center = at(length / 2), .size = size},
            {.center = at(length + top / 2), .size = {course_width, height, top}},
            {.shape = shape, .center = at(1.5 * length + top), .rotation = {0, 180, 0}, .size = size}};
}

} // namespace

std::vector<AuditCourse> audit_courses(const BodyParams& body) {
    const double start = 1 + 2 * body.radius;
    const Solid wall{.center = {0, 10, -start - 1}, .rotation = {0, 45, 0}, .size = {2000, 20, 1}};
    const double gradient = std::tan(radians(std::min(0.8 * body.max_slope, 20.0)));
    std::vector<AuditCourse> courses{{"wall", walk_among({wall})}};
    if (gradient > 0.01)
        courses.push_back({"slope", walk_among(hump(Shape::ramp, start, 2, 2 * gradient))});
    const double riser = std::min(0.8 * body.step_height, 0.2);
    if (body.kind == BodyKind::kinematic && riser > 0.01)
        courses.push_back({"steps", walk_among(hump(Shape::stairs, start, 1.6, Solid().steps * riser))});
    return courses;
}

} // namespace feelbench

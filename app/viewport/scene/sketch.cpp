#include "app/viewport/scene/sketch.h"

namespace feelbench {

std::vector<Vec3> circle_points(const Vec3& center, double radius, const Vec3& axis) {
    constexpr int segments = 48;
    const Vec3 u = unit_or(glm::cross(axis, up), Vec3(1, 0, 0)) * radius;
    const Vec3 v = glm::cross(axis, u);
    std::vector<Vec3> points;
    for (int index = 0; index <= segments; ++index)
        points.push_back(center + u * std::cos(2 * pi * index / segments) + v * std::sin(2 * pi * index / segments));
    return points;
}

void ViewSketch::add(const Vec3& from, const Vec3& to, const SketchPen& pen, SketchStroke::Kind kind) {
    const double emphasis = kind == SketchStroke::spot ? std::sqrt(emphasis_) : emphasis_;
    strokes_.push_back({from - origin_, to - origin_, rgba(pen.color), static_cast<float>(pen.width * emphasis),
                        static_cast<float>(kind), pen.on_top ? 1.0F : 0.0F});
}

void ViewSketch::line(const Vec3& from, const Vec3& to, const SketchPen& pen) {
    if (from != to)
        add(from, to, pen, pen.dashed ? SketchStroke::dashed : SketchStroke::line);
}

void ViewSketch::polyline(const std::vector<Vec3>& points, const SketchPen& pen) {
    for (std::size_t index = 1; index < points.size(); ++index)
        line(points[index - 1], points[index], pen);
}

void ViewSketch::arrow(const Vec3& from, const Vec3& to, const SketchPen& pen) {
    if (glm::distance(from, to) < 1e-3)
        return;
    add(from, to, pen, SketchStroke::shaft);
    add(from, to, pen, SketchStroke::head);
}

void ViewSketch::dot(const Vec3& at, const SketchPen& pen) {
    add(at, at, pen, SketchStroke::spot);
}

void ViewSketch::circle(const Vec3& center, double radius, const SketchPen& pen, const Vec3& axis) {
    polyline(circle_points(center, radius, axis), pen);
}

void ViewSketch::sphere(const Vec3& center, double radius, const SketchPen& pen) {
    for (int axis = 0; axis < 3; ++axis)
        circle(center, radius, pen, glm::dmat3(1)[axis]);
}

void ViewSketch::box(const Placement& placement, const Vec3& size, const SketchPen& pen) {
    const auto corner = [&](int bits) {
        return placement.to_world((Vec3(bits & 1, bits >> 1 & 1, bits >> 2 & 1) - 0.5) * size);
    };
    for (int bits = 0; bits < 8; ++bits)
        for (const int axis_bit : {1, 2, 4})
            line(corner(bits), corner(bits | axis_bit), pen);
}

void ViewSketch::explain(const QString& name, const QColor& color, DebugShape::Kind shape) {
    if (std::ranges::find(legend_, name, &LegendEntry::name) == legend_.end())
        legend_.push_back({name, color, shape});
}

} // namespace feelbench

#include "app/viewport/edit/axes.h"

namespace feelbench {
namespace {

/// The point for a mark that is drawn over everything at `pixel`.
Vec3 before_the_eye(const Lens& lens, const Vec2& pixel) {
    return lens.unproject(pixel, 10 * lens.near_plane);
}

} // namespace

QColor axis_color(int axis) {
    // Vermilion, green and blue from the Okabe-Ito palette.
    return std::array<QRgb, 3>{0xf0702a, 0x1fc493, 0x3f9cf0}[axis];
}

QString axis_name(int axis) {
    return QChar('X' + axis);
}

void label_axis(int axis, const Vec3& base, const Vec3& tip, const Lens& lens, ViewSketch& sketch) {
    constexpr double clearance = 17;
    const std::optional<Vec2> from = lens.project(base);
    const std::optional<Vec2> to = lens.project(tip);
    if (from && to)
        sketch.label({.at = before_the_eye(lens, *to + unit_or(*to - *from) * clearance),
                      .text = axis_name(axis),
                      .centred = true});
}

void sketch_compass(const Lens& lens, ViewSketch& sketch) {
    constexpr double arm = 30;
    const Vec2 middle{lens.size.x - 2.1 * arm, 2.1 * arm};
    sketch.keep_clear({middle.x - 1.5 * arm, middle.y - 1.5 * arm, 3 * arm, 3 * arm});
    for (int axis = 0; axis < 3; ++axis) {
        const Vec2 way{lens.right()[axis], -lens.upward()[axis]};
        if (glm::length(way) < 0.2)
            continue;
        const Vec3 base = before_the_eye(lens, middle);
        const Vec3 tip = before_the_eye(lens, middle + way * arm);
        sketch.arrow(base, tip, {axis_color(axis), 2.5, false, true});
        label_axis(axis, base, tip, lens, sketch);
    }
}

} // namespace feelbench

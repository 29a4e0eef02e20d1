#include "app/viewport/scene/reach_overlay.h"

namespace feelbench {
namespace {

constexpr double pin_height = 1.5;

void sketch_reach_dots(const ReachDrawing& drawing, const Level& level, const Shot& shot, ViewSketch& sketch) {
    // There can be 100,000, so the lens is worked out once.
    const glm::dmat4 to_clip = shot.lens.view_projection(Vec3(0));
    const double pixels_a_metre = shot.lens.size.y / 2 / shot.lens.half_extent().y; // at a depth of 1
    for (const ReachDrawing::Dot& dot : drawing.dots) {
        Vec3 at = dot.at + up * 0.03;
        if (dot.carrier >= 0 && dot.carrier < std::ssize(level.solids))
            at = level.solids[dot.carrier].placement(shot.time).to_world(
                level.solids[dot.carrier].placement(0).to_local(at));
        const glm::dvec4 clip = to_clip * glm::dvec4(at, 1);
        if (std::max({std::abs(clip.x), std::abs(clip.y), -clip.z}) > clip.w)
            continue;
        if (const double width = 0.2 * pixels_a_metre / clip.w; width > 1)
            sketch.dot(at, {faded(dot.color, 0.8), std::min(width, 7.0)});
    }
}

std::vector<Vec3> drawn_points(const ReachDrawing::Path& path) {
    return path.points.size() == 1 ? std::vector{path.points[0], path.points[0] + up * pin_height} : path.points;
}

} // namespace

void sketch_reach_map(const ReachDrawing& drawing, const Level& level, const Shot& shot, ViewSketch& sketch) {
    sketch_reach_dots(drawing, level, shot, sketch);
    for (const ReachDrawing::Path& path : drawing.paths) {
        const std::vector<Vec3> points = drawn_points(path);
        const SketchPen pen{path.color, path.stressed ? 4.0 : 2.0, false, path.stressed};
        for (std::size_t index = 1; index < points.size(); ++index)
            if (!path.dashed || index % 2 == 1)
                sketch.line(points[index - 1], points[index], pen);
        sketch.dot(points.back(), {path.color, path.points.size() == 1 ? 12.0 : 3 * pen.width, false, path.stressed});
        const Vec3 top = std::ranges::max(points, {}, [](const Vec3& point) { return point.y; });
        if (!path.label.isEmpty() && shot.lens.metres_per_pixel(top) < (path.stressed ? 0.15 : 0.04))
            sketch.label({top + up * 0.2, path.label, 1, path.stressed});
    }
    for (const auto& [name, color] : drawing.legend)
        sketch.explain(name, color);
}

std::optional<int> reach_path_at(const ReachDrawing& drawing, const Lens& lens, const Vec2& pixel) {
    std::optional<int> nearest;
    double least = 6;
    for (const ReachDrawing::Path& path : drawing.paths) {
        const std::vector<Vec3> points = drawn_points(path);
        for (std::size_t index = 1; index < points.size(); ++index) {
            const std::optional<Vec2> from = lens.project(points[index - 1]);
            const std::optional<Vec2> to = lens.project(points[index]);
            if (!from || !to)
                continue;
            const Vec2 way = unit_or(*to - *from);
            const Vec2 foot = *from + way * std::clamp(glm::dot(pixel - *from, way), 0.0, glm::distance(*from, *to));
            if (glm::distance(foot, pixel) < least) {
                least = glm::distance(foot, pixel);
                nearest = path.id;
            }
        }
    }
    return nearest;
}

} // namespace feelbench

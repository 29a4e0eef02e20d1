#include "app/viewport/scene/navigation_overlay.h"

#include "app/widgets/theme.h"

namespace feelbench {
namespace {

constexpr double navigation_reach = 45;
constexpr Vec3 above_the_ground{0, 0.04, 0};

/// In a few pieces, so that it follows a ramp or a flight of stairs.
void sketch_mesh_edge(const paths::NavMesh& mesh, int polygon, const paths::Edge& edge, const SketchPen& pen,
                      ViewSketch& sketch) {
    const auto at = [&](double share) {
        return mesh.position({edge.from + (edge.to - edge.from) * share, polygon}) + above_the_ground;
    };
    const int pieces = std::abs(at(0).y - at(1).y) > 0.1 ? 6 : 1;
    for (int piece = 0; piece < pieces; ++piece)
        sketch.line(at(static_cast<double>(piece) / pieces), at((piece + 1.0) / pieces), pen);
}

void sketch_link(const paths::Link& link, const SketchPen& pen, ViewSketch& sketch) {
    const double bulge = std::abs(link.end.y - link.start.y) + (link.presses > 0 ? 2 : 0);
    const Vec3 take_off = link.start + to_3d(unit_or(flat(link.end - link.start)) * link.run_up);
    std::vector<Vec3> points{link.start + above_the_ground};
    for (int step = 0; step <= 8; ++step) {
        const double share = step / 8.0;
        points.push_back(glm::mix(take_off, link.end, share) + up * (bulge * share * (1 - share)) + above_the_ground);
    }
    sketch.polyline(points, pen);
    sketch.dot(points.back(), {pen.color, 5});
}

} // namespace

void sketch_navigation(const paths::Navigation& navigation, const Vec3& focus, ViewSketch& sketch) {
    const paths::NavMesh& mesh = navigation.mesh();
    const QColor color = theme().mark_color("navigation.mesh");
    const QColor jump = theme().mark_color("agent.link");
    const QColor drop = theme().agent_color(AgentColor::pink);
    mesh.find(Bounds{focus, focus}.grown(Vec3(navigation_reach)), [&](int polygon) {
        for (const paths::Edge& edge : mesh.edges(polygon)) {
            if (edge.neighbour < 0)
                sketch_mesh_edge(mesh, polygon, edge, {color, 2}, sketch);
            else if (edge.neighbour > polygon)
                sketch_mesh_edge(mesh, polygon, edge, {faded(color, 0.45), 1}, sketch);
        }
    });
    sketch.explain("Navigation mesh", color);
    for (const paths::Link& link : navigation.links()) {
        if (glm::distance(link.start, focus) > navigation_reach / 2)
            continue;
        sketch_link(link, {link.presses > 0 ? jump : drop, 1.2}, sketch);
        sketch.explain(link.presses > 0 ? "Jump" : "Drop", link.presses > 0 ? jump : drop);
    }
}

} // namespace feelbench

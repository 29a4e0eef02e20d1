#include "core/levels/scenery/level_mesh.h"

#include <glm/mat2x3.hpp>

namespace feelbench {
namespace {

constexpr double grid_period = 5;

double level_top_area(const Solid& solid) {
    const bool level = solid.shape == Shape::box && solid.rotation.x == 0 && solid.rotation.z == 0 && !solid.moves();
    return level ? solid.size.x * solid.size.z : 0;
}

/// Where to cut an edge, as shares of it. Floats cannot interpolate across a triangle kilometres wide, so a long face
/// is cut into tiles that are small near `origin`.
struct TileCuts {
    std::array<double, 10> shares{0};
    std::size_t tiles = 0;

    TileCuts(const Vec3& start, const Vec3& edge, const Vec3& origin) {
        if (const double length = glm::length(edge); length > 500) {
            const double nearest = glm::dot(origin - start, edge) / length;
            for (const double offset : {-5000, -1500, -400, -130, 130, 400, 1500, 5000})
                if (nearest + offset > 0 && nearest + offset < length)
                    shares.at(++tiles) = (nearest + offset) / length;
        }
        shares.at(++tiles) = 1;
    }
};

/// Shows `visit` the corners of the face's triangles.
void triangulate(const SolidFace& face, const Vec3& origin, auto visit) {
    const auto& points = face.points;
    if (face.count == 3) {
        std::ranges::for_each(face.corners(), visit);
        return;
    }
    const Vec3 u = points[1] - points[0];
    const Vec3 v = points[3] - points[0];
    const TileCuts us(points[0], u, origin);
    const TileCuts vs(points[0], v, origin);
    for (std::size_t i = 0; i < us.tiles; ++i)
        for (std::size_t j = 0; j < vs.tiles; ++j)
            for (const auto& [di, dj] : {std::pair{0, 0}, {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}})
                visit(points[0] + u * us.shares[i + di] + v * vs.shares[j + dj]);
}

/// The part of a convex polygon where `side * point[axis]` is at most `limit`.
std::vector<Vec3> clipped(const std::vector<Vec3>& polygon, int axis, double side, double limit) {
    std::vector<Vec3> kept;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec3& a = polygon[index];
        const Vec3& b = polygon[(index + 1) % polygon.size()];
        const double a_out = side * a[axis] - limit;
        const double b_out = side * b[axis] - limit;
        if (a_out <= 0)
            kept.push_back(a);
        if ((a_out <= 0) != (b_out <= 0))
            kept.push_back(glm::mix(a, b, a_out / (a_out - b_out)));
    }
    return kept;
}

} // namespace

std::vector<Solid> LevelMesh::floors_of(const Level& level) {
    constexpr std::size_t most_floors = 4;
    constexpr std::size_t most_casters = 3000;
    std::vector<Solid> floors;
    if (level.solids.size() <= most_casters)
        std::ranges::copy_if(level.solids, std::back_inserter(floors),
                             [](const Solid& solid) { return level_top_area(solid) >= 100; });
    std::ranges::stable_sort(floors, std::greater(), level_top_area);
    floors.resize(std::min(floors.size(), most_floors));
    return floors;
}

void LevelMesh::add(const Solid& solid, const Placement& placement, const glm::vec4& color, bool travels) {
    for (const SolidFace& face : faces_of(solid, placement)) {
        add_surface(face, placement, color, travels);
        if (glm::dot(face.normal, sun_direction) > 0)
            for (const Solid& floor : floors_)
                add_shadow(face, floor);
    }
}

void LevelMesh::add_surface(const SolidFace& face, const Placement& placement, const glm::vec3& color, bool travels) {
    std::array<Vec3, 4> inward{};
    for (int edge = 0; edge < face.count; ++edge)
        inward[edge] = unit_or(glm::cross(face.normal, face.points[(edge + 1) % face.count] - face.points[edge]));
    const Vec3 anchor = travels ? placement.origin : origin_;
    const auto at_anchor = [&](const Vec3& axis) {
        return axis == Vec3(0) ? 0.5 : travels ? grid_period / 2 : std::fmod(glm::dot(origin_, axis), grid_period);
    };
    const glm::dmat2x3 axes(face.grid_axes[0], face.grid_axes[1]);
    const Vec2 anchor_metres(at_anchor(axes[0]), at_anchor(axes[1]));
    triangulate(face, origin_, [&](const Vec3& point) {
        const Vec3 normal =
            face.curved ? placement.axes * unit_or(to_3d(flat(placement.to_local(point)))) : face.normal;
        glm::vec4 edges(1);
        for (int edge = 0; edge < face.count; ++edge)
            if ((face.rims >> edge & 1U) != 0)
                edges[edge] = static_cast<float>(glm::dot(point - face.points[edge], inward[edge]));
        surfaces_.push_back({point - origin_, normal, color, anchor_metres + (point - anchor) * axes, edges});
    });
}

void LevelMesh::add_shadow(const SolidFace& face, const Solid& floor) {
    const Vec3 half = floor.size / 2.0;
    const double top = floor.center.y + half.y;
    if (std::ranges::all_of(face.corners(), [&](const Vec3& point) { return point.y < top + 0.01; }))
        return;
    const Placement frame = floor.placement(0);
    std::vector<Vec3> outline = clipped({face.corners().begin(), face.corners().end()}, 1, -1, -top);
    for (Vec3& point : outline)
        point = frame.to_local(point - sun_direction * ((point.y - top) / sun_direction.y));
    for (const int axis : {0, 2})
        outline = clipped(clipped(outline, axis, 1, half[axis]), axis, -1, half[axis]);
    for (std::size_t index = 2; index < outline.size(); ++index)
        for (const Vec3& point : {outline[0], outline[index - 1], outline[index]})
            shadows_.emplace_back(frame.to_world(point) - origin_);
}

glm::vec4 solid_color(const Solid& solid, const SceneColors& colors) {
    if (!solid.color.empty())
        return hex_color(std::stoul(solid.color.substr(1), nullptr, 16));
    if (solid.moves())
        return colors.moving;
    return level_top_area(solid) >= 300 ? colors.floor : colors.solid;
}

Vec3 label_anchor(const Solid& solid, double time) {
    const double top = solid.shape == Shape::cylinder ? solid.height / 2
                       : solid.shape == Shape::box    ? solid.size.y / 2
                                                      : 0;
    return solid.placement(time).to_world(up * top) + up * 0.25;
}

} // namespace feelbench

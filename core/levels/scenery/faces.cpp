#include "core/levels/scenery/faces.h"

namespace feelbench {
namespace {

SolidFace flat_face(std::initializer_list<Vec3> corners) {
    SolidFace face{.count = static_cast<int>(corners.size())};
    std::ranges::copy(corners, face.points.begin());
    const Vec3 first_edge = unit_or(face.points[1] - face.points[0]);
    face.normal = unit_or(glm::cross(first_edge, face.points[2] - face.points[1]));
    face.grid_axes = {first_edge, glm::cross(face.normal, first_edge)};
    return face;
}

void add_box_faces(const LocalBox& box, std::vector<SolidFace>& faces) {
    const auto half = [&](int axis) { return glm::dmat3(0.5)[axis % 3] * box.size; };
    for (int axis = 0; axis < 3; ++axis) {
        for (const double side : {1.0, -1.0}) {
            const Vec3 middle = box.center + half(axis) * side;
            const Vec3 u = half(axis + 1) * side;
            const Vec3 v = half(axis + 2);
            faces.push_back(flat_face({middle - u - v, middle + u - v, middle + u + v, middle - u + v}));
        }
    }
}

std::vector<SolidFace> ramp_faces(const Vec3& size) {
    const Vec3 h = size / 2.0;
    const Vec3 toe_left{-h.x, -h.y, h.z}, heel_left{-h.x, -h.y, -h.z}, top_left{-h.x, h.y, -h.z};
    const Vec3 toe_right{h.x, -h.y, h.z}, heel_right{h.x, -h.y, -h.z}, top_right{h.x, h.y, -h.z};
    return {flat_face({toe_left, toe_right, top_right, top_left}),
            flat_face({toe_right, toe_left, heel_left, heel_right}),
            flat_face({heel_right, heel_left, top_left, top_right}), flat_face({toe_right, heel_right, top_right}),
            flat_face({heel_left, toe_left, top_left})};
}

std::vector<SolidFace> cylinder_faces(double radius, double height) {
    const int sides = radius > 2 ? 64 : 28;
    const Vec3 top = up * (height / 2);
    std::vector<SolidFace> faces;
    for (int index = 0; index < sides; ++index) {
        const Vec3 a = to_3d(heading(360.0 * index / sides) * radius);
        const Vec3 b = to_3d(heading(360.0 * (index + 1) / sides) * radius);
        SolidFace side = flat_face({a - top, b - top, b + top, a + top});
        side.grid_axes = {Vec3(0), up};
        side.rims = 0b0101;
        side.curved = true;
        faces.push_back(side);
        for (SolidFace cap : {flat_face({a + top, b + top, top}), flat_face({b - top, a - top, -top})}) {
            cap.grid_axes = {Vec3(1, 0, 0), Vec3(0, 0, 1)};
            cap.rims = 0b0001;
            faces.push_back(cap);
        }
    }
    return faces;
}

} // namespace

std::vector<SolidFace> faces_of(const Solid& solid, const Placement& placement) {
    std::vector<SolidFace> faces;
    faces.reserve(6);
    if (solid.shape == Shape::ramp)
        faces = ramp_faces(solid.size);
    else if (solid.shape == Shape::cylinder)
        faces = cylinder_faces(solid.radius, solid.height);
    for (const LocalBox& box : boxes_of(solid))
        add_box_faces(box, faces);

    for (SolidFace& face : faces) {
        for (Vec3& point : face.points)
            point = placement.to_world(point);
        for (Vec3& axis : face.grid_axes)
            axis = placement.axes * axis;
        face.normal = placement.axes * face.normal;
    }
    return faces;
}

} // namespace feelbench

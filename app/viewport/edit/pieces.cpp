#include "app/viewport/edit/pieces.h"

namespace feelbench {
namespace {

Solid new_solid(NewPiece kind) {
    switch (kind) {
    case NewPiece::ramp:
        return {.shape = Shape::ramp, .size = {2, 1.5, 4}};
    case NewPiece::stairs:
        return {.shape = Shape::stairs, .size = {2, 1.5, 3}, .steps = 8};
    case NewPiece::post:
        return {.shape = Shape::cylinder, .radius = 0.5, .height = 3};
    case NewPiece::platform:
        return {.size = {3, 0.25, 3}, .motion = {.offset = {0, 3, 0}, .period = 6}};
    default:
        return {.size = {2, 1, 2}};
    }
}

template <class Item>
PieceId appended(std::vector<Item>& items, Item item, PieceId::Kind kind) {
    items.push_back(std::move(item));
    return {kind, static_cast<int>(items.size()) - 1};
}

} // namespace

double snapped(double value, double step) {
    const double stepped = step > 0 ? std::round(value / step) * step : std::round(value * 1e3) / 1e3;
    return std::round(stepped * 1e6) / 1e6 + 0.0; // adding zero turns -0 into 0
}

Vec3 PiecePose::half_bounds() const {
    const glm::dmat3 axes = rotation_matrix(rotation);
    return (glm::abs(axes[0]) * size.x + glm::abs(axes[1]) * size.y + glm::abs(axes[2]) * size.z) / 2.0;
}

bool exists(const Level& level, const PieceId& piece) {
    if (piece.kind == PieceId::Kind::spawn)
        return true;
    const std::size_t count = piece.kind == PieceId::Kind::solid ? level.solids.size() : level.props.size();
    return piece && static_cast<std::size_t>(piece.index) < count;
}

PiecePose piece_pose(const Level& level, const PieceId& piece) {
    if (piece.kind == PieceId::Kind::spawn)
        return {.center = level.spawn.position, .rotation = up * level.spawn.yaw, .tilts = false};
    if (piece.kind == PieceId::Kind::prop) {
        const Prop& prop = level.props[piece.index];
        return {prop.center, prop.rotation, prop.size};
    }
    const Solid& solid = level.solids[piece.index];
    if (solid.shape == Shape::cylinder)
        return {solid.center, solid.rotation, {2 * solid.radius, solid.height, 2 * solid.radius}, true};
    return {solid.center, solid.rotation, solid.shape == Shape::mesh ? Vec3(0) : solid.size};
}

void set_piece_pose(Level& level, const PieceId& piece, const PiecePose& pose) {
    if (piece.kind == PieceId::Kind::spawn) {
        level.spawn = {pose.center, pose.rotation.y};
    } else if (piece.kind == PieceId::Kind::prop) {
        Prop& prop = level.props[piece.index];
        prop.center = pose.center;
        prop.rotation = pose.rotation;
        prop.size = pose.size;
    } else {
        Solid& solid = level.solids[piece.index];
        solid.center = pose.center;
        solid.rotation = pose.rotation;
        if (solid.shape == Shape::cylinder) {
            solid.radius = pose.size.x / 2;
            solid.height = pose.size.y;
        } else if (solid.shape != Shape::mesh) {
            solid.size = pose.size;
        }
    }
}

PieceId add_piece(Level& level, NewPiece kind, const Vec3& ground, double yaw) {
    const PieceId piece = kind == NewPiece::crate ? appended(level.props, Prop{.mass = 10}, PieceId::Kind::prop)
                                                  : appended(level.solids, new_solid(kind), PieceId::Kind::solid);
    PiecePose pose = piece_pose(level, piece);
    pose.center = ground + up * (pose.size.y / 2);
    pose.rotation.y = kind == NewPiece::ramp || kind == NewPiece::stairs ? yaw : 0;
    set_piece_pose(level, piece, pose);
    return piece;
}

PieceId duplicate_piece(Level& level, const PieceId& piece, double grid) {
    if (piece.kind == PieceId::Kind::spawn)
        return piece;
    PiecePose pose = piece_pose(level, piece);
    const Vec3 half = pose.half_bounds();
    const int axis = half.x <= half.z ? 0 : 2;
    pose.center[axis] += snapped(2 * half[axis] + std::max(grid, 1.0), grid);
    const PieceId copy = piece.kind == PieceId::Kind::prop
                             ? appended(level.props, level.props[piece.index], piece.kind)
                             : appended(level.solids, level.solids[piece.index], piece.kind);
    set_piece_pose(level, copy, pose);
    return copy;
}

void remove_piece(Level& level, const PieceId& piece) {
    if (piece.kind == PieceId::Kind::solid)
        level.solids.erase(level.solids.begin() + piece.index);
    else if (piece.kind == PieceId::Kind::prop)
        level.props.erase(level.props.begin() + piece.index);
}

void set_mesh_scale(Level& level, int solid, double scale) {
    Solid& mesh = level.solids[solid];
    if (level.solids.size() == 1)
        level.spawn.position = mesh.center + (level.spawn.position - mesh.center) * (scale / mesh.scale);
    mesh.scale = scale;
}

} // namespace feelbench

#include "app/viewport/edit/pieces.h"

#include "core/io/round_numbers.h"

#include <utility>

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

Volume new_volume(const Level& level, NewPiece piece) {
    const auto kind = static_cast<std::size_t>(piece) - static_cast<std::size_t>(NewPiece::zone);
    const std::array<Vec3, volume_kind_names.size()> sizes{
        {{4, 2, 4}, {5, 2.5, 5}, {1, 3, 0.5}, {2, 0.5, 2}, {2, 3, 2}}};
    Volume volume{.name = std::string(volume_kind_names[kind]), .size = sizes[kind]};
    for (int number = 2; std::ranges::count(level.volumes, volume.name, &Volume::name) > 0; ++number)
        volume.name = std::string(volume_kind_names[kind]) + '_' + std::to_string(number);
    set_volume_kind(volume, static_cast<VolumeKind>(kind));
    return volume;
}

template <class Item>
PieceId appended(std::vector<Item>& items, Item item, PieceId::Kind kind) {
    items.push_back(std::move(item));
    return {kind, static_cast<int>(items.size()) - 1};
}

/// Calls `use` with the level's list of that kind, which is not the spawn.
auto with_list(auto& level, PieceId::Kind kind, const auto& use) {
    return kind == PieceId::Kind::prop     ? use(level.props)
           : kind == PieceId::Kind::volume ? use(level.volumes)
                                           : use(level.solids);
}

/// The vector in the world that goes with a piece, if it has one.
Vec3* way_of(Level& level, const PieceId& piece) {
    if (piece.kind == PieceId::Kind::volume)
        return &level.volumes[piece.index].launch;
    return piece.kind == PieceId::Kind::solid ? &level.solids[piece.index].motion.offset : nullptr;
}

Vec3 without_dust(const Vec3& v) {
    return {snapped(v.x, 1e-6), snapped(v.y, 1e-6), snapped(v.z, 1e-6)};
}

int count_of(const Level& level, PieceId::Kind kind) {
    if (kind == PieceId::Kind::none || kind == PieceId::Kind::spawn)
        return kind == PieceId::Kind::spawn ? 1 : 0;
    return with_list(level, kind, [](const auto& items) { return static_cast<int>(items.size()); });
}

} // namespace

double snapped(double value, double step) {
    return step > 0 ? rounded_to(std::round(value / step) * step, 6) : rounded_to(value, 3);
}

Vec3 PiecePose::half_bounds() const {
    const glm::dmat3 axes = rotation_matrix(rotation);
    return (glm::abs(axes[0]) * size.x + glm::abs(axes[1]) * size.y + glm::abs(axes[2]) * size.z) / 2.0;
}

Pieces all_pieces(const Level& level) {
    Pieces pieces;
    for (const PieceId::Kind kind :
         {PieceId::Kind::spawn, PieceId::Kind::solid, PieceId::Kind::prop, PieceId::Kind::volume})
        for (int index = 0; index < count_of(level, kind); ++index)
            pieces.push_back({kind, index});
    return pieces;
}

bool exists(const Level& level, const PieceId& piece) {
    return piece.index >= 0 && piece.index < count_of(level, piece.kind);
}

PiecePose piece_pose(const Level& level, const PieceId& piece) {
    if (piece.kind == PieceId::Kind::spawn)
        return {.center = level.spawn.position, .rotation = up * level.spawn.yaw, .tilts = false};
    if (piece.kind != PieceId::Kind::solid)
        return with_list(level, piece.kind, [&](const auto& boxes) {
            return PiecePose{boxes[piece.index].center, boxes[piece.index].rotation, boxes[piece.index].size};
        });
    const Solid& solid = level.solids[piece.index];
    if (solid.shape == Shape::cylinder)
        return {solid.center, solid.rotation, {2 * solid.radius, solid.height, 2 * solid.radius}, true};
    return {solid.center, solid.rotation, solid.shape == Shape::mesh ? Vec3(0) : solid.size};
}

void set_piece_pose(Level& level, const PieceId& piece, const PiecePose& pose) {
    if (piece.kind == PieceId::Kind::spawn) {
        level.spawn = {pose.center, pose.rotation.y};
    } else if (piece.kind != PieceId::Kind::solid) {
        with_list(level, piece.kind, [&](auto& boxes) {
            boxes[piece.index].center = pose.center;
            boxes[piece.index].rotation = pose.rotation;
            boxes[piece.index].size = pose.size;
        });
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
    const PieceId piece = kind >= NewPiece::zone
                              ? appended(level.volumes, new_volume(level, kind), PieceId::Kind::volume)
                          : kind == NewPiece::crate ? appended(level.props, Prop{.mass = 10}, PieceId::Kind::prop)
                                                    : appended(level.solids, new_solid(kind), PieceId::Kind::solid);
    PiecePose pose = piece_pose(level, piece);
    pose.center = ground + up * (pose.size.y / 2);
    pose.rotation.y = kind == NewPiece::ramp || kind == NewPiece::stairs || kind == NewPiece::ladder ? yaw : 0;
    set_piece_pose(level, piece, pose);
    return piece;
}

void lean_ladder(Volume& ladder, const PiecePose& box, const Vec3& toward) {
    const Vec3 local = toward * box.placement().axes;
    const int axis = std::abs(local.x) > std::abs(local.z) ? 0 : 2;
    const double side = local[axis] < 0 ? -1 : 1;
    ladder.size.y = box.size.y;
    ladder.center =
        without_dust(box.center + box.placement().axes[axis] * (side * (box.size[axis] + ladder.size.z) / 2));
    ladder.rotation = {0, snapped(wrap_degrees(box.rotation.y + (axis == 0 ? 90 : 0)), 1e-6), 0};
}

void set_volume_kind(Volume& volume, VolumeKind kind) {
    if (std::exchange(volume.kind, kind) != kind)
        volume.launch = kind == VolumeKind::pad ? up * 12.0 : Vec3(0);
}

Pieces duplicate_pieces(Level& level, Pieces pieces, double grid) {
    std::erase(pieces, PieceId{PieceId::Kind::spawn});
    if (pieces.empty())
        return {};
    for (PieceId& piece : pieces)
        piece =
            with_list(level, piece.kind, [&](auto& items) { return appended(items, items[piece.index], piece.kind); });
    PiecePose pose = joint_pose(level, pieces);
    const Vec3 half = pose.half_bounds();
    const int axis = half.x <= half.z ? 0 : 2;
    pose.center[axis] += snapped(2 * half[axis] + std::max(grid, 1.0), grid);
    set_joint_pose(level, pieces, pose);
    return pieces;
}

void remove_pieces(Level& level, Pieces pieces) {
    std::erase(pieces, PieceId{PieceId::Kind::spawn});
    std::ranges::sort(pieces, std::greater());
    for (const PieceId& piece : pieces)
        with_list(level, piece.kind, [&](auto& items) { items.erase(items.begin() + piece.index); });
}

PiecePose joint_pose(const Level& level, const Pieces& pieces) {
    if (pieces.size() == 1)
        return piece_pose(level, pieces.front());
    Vec3 low(std::numeric_limits<double>::infinity());
    Vec3 high = -low;
    for (const PieceId& piece : pieces) {
        const PiecePose pose = piece_pose(level, piece);
        low = glm::min(low, pose.center - pose.half_bounds());
        high = glm::max(high, pose.center + pose.half_bounds());
    }
    return {.center = (low + high) / 2.0, .size = high - low, .tilts = false};
}

void set_joint_pose(Level& level, const Pieces& pieces, const PiecePose& pose) {
    if (pieces.size() == 1)
        return set_piece_pose(level, pieces.front(), pose);
    const Vec3 pivot = joint_pose(level, pieces).center;
    const Placement placement = pose.placement();
    for (const PieceId& piece : pieces) {
        PiecePose own = piece_pose(level, piece);
        own.center = without_dust(placement.to_world(own.center - pivot));
        if (pose.rotation.y != 0)
            own.rotation.y = snapped(wrap_degrees(own.rotation.y + pose.rotation.y), 1e-6);
        set_piece_pose(level, piece, own);
        if (Vec3* way = way_of(level, piece))
            *way = without_dust(placement.axes * *way);
    }
}

void set_mesh_scale(Level& level, int solid, double scale) {
    Solid& mesh = level.solids[solid];
    if (level.solids.size() == 1)
        level.spawn.position = mesh.center + (level.spawn.position - mesh.center) * (scale / mesh.scale);
    mesh.scale = scale;
}

} // namespace feelbench

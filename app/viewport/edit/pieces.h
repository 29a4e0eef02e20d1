#pragma once

#include "core/levels/level.h"

// The things in a level that can be picked, seen alike so that one gizmo serves them all.
namespace feelbench {

struct PieceId {
    enum class Kind { none, spawn, solid, prop, volume };

    Kind kind = Kind::none;
    int index = 0;

    explicit operator bool() const { return kind != Kind::none; }
    auto operator<=>(const PieceId&) const = default;
};

using Pieces = std::vector<PieceId>;

struct PiecePose {
    Vec3 center{0};
    Vec3 rotation{0};
    Vec3 size{0};       ///< zero for what cannot be resized: a mesh, the spawn
    bool round = false; ///< its width and depth are one diameter
    bool tilts = true;

    Placement placement() const { return {rotation_matrix(rotation), center}; }
    /// Half the size of the box round it that is square to the world.
    Vec3 half_bounds() const;
    bool operator==(const PiecePose&) const = default;
};

/// The volumes come last, in the order of VolumeKind.
enum class NewPiece { box, ramp, stairs, post, platform, crate, zone, water, ladder, pad, goal };

inline constexpr double thinnest_piece = 0.01;

/// The spawn, then each kind in turn.
Pieces all_pieces(const Level& level);
bool exists(const Level& level, const PieceId& piece);
PiecePose piece_pose(const Level& level, const PieceId& piece);
void set_piece_pose(Level& level, const PieceId& piece, const PiecePose& pose);

/// Stands it on `ground`, rising toward `yaw`.
PieceId add_piece(Level& level, NewPiece kind, const Vec3& ground, double yaw);
/// Stands a ladder against that side of an upright box which best faces `toward`, from its foot to its top.
void lean_ladder(Volume& ladder, const PiecePose& box, const Vec3& toward);
/// A volume that becomes a pad gets a launch, and one that ceases to be loses it.
void set_volume_kind(Volume& volume, VolumeKind kind);
/// The copies stand beside them, a whole number of `grid` steps away. The spawn cannot be copied or removed.
Pieces duplicate_pieces(Level& level, Pieces pieces, double grid);
void remove_pieces(Level& level, Pieces pieces);

/// One piece's own pose. For several, the box round them all that is square to the world.
PiecePose joint_pose(const Level& level, const Pieces& pieces);
/// Several pieces move and turn about Y as one body, the ways that they travel or launch included, and keep their
/// sizes.
void set_joint_pose(Level& level, const Pieces& pieces, const PiecePose& pose);

/// Sets a mesh's unit scale. If the level is that mesh alone, the spawn keeps its place on it.
void set_mesh_scale(Level& level, int solid, double scale);

/// To the nearest multiple of `step`, without the dust that multiplying leaves. A step of 0 rounds to a millimetre.
double snapped(double value, double step);

} // namespace feelbench

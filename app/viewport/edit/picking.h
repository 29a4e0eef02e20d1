#pragma once

#include "app/viewport/edit/pieces.h"
#include "app/viewport/scene/lens.h"
#include "core/levels/world.h"

// What the pointer means in a level as it starts.
namespace feelbench {

inline constexpr double spawn_ring_radius = 0.6;

struct PiecePick {
    PieceId piece;
    Vec3 point{0};
};

/// What is seen at `pixel`: the nearest first, and nothing behind the first that is opaque.
std::vector<PiecePick> pieces_at(const Level& level, const World& world, const Lens& lens, const Vec2& pixel);
/// Those that are seen wholly inside the rectangle between two pixels.
Pieces pieces_within(const Level& level, const Lens& lens, const Vec2& from, const Vec2& to);

/// Where to stand for a click at `pixel`: on the ground there, or on top of the solid whose side it is. A view from the
/// side has no depth, so there `focus` gives it.
std::optional<Vec3> standing_place_at(const World& world, const Lens& lens, const Vec2& pixel, const Vec3& focus);

/// Ground for a new piece with bounds of `size`: a few metres from `anchor`, as nearly ahead of it as is free and in
/// view.
Vec3 free_ground_near(const World& world, const Lens& lens, const Spawn& anchor, const Vec3& size, double grid);

bool is_in_view(const Lens& lens, const Vec3& point);

} // namespace feelbench

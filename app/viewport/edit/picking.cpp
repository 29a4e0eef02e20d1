#include "app/viewport/edit/picking.h"

#include "app/viewport/edit/gizmo.h"
#include "app/viewport/scene/interpolation.h"

namespace feelbench {
namespace {

/// How far from an edge or a wall a character is put.
constexpr double footing = 0.5;

std::optional<Vec3> top_near(const World& world, const PiecePose& pose, const Vec3& point) {
    const Placement placement = pose.placement();
    const Vec3 room = glm::max(pose.size / 2.0 - footing, 0.0);
    const Vec3 within = placement.to_world(glm::clamp(placement.to_local(point), -room, room));
    return ground_under(world, to_3d(flat(within), pose.center.y + pose.half_bounds().y), 0.01, 0);
}

bool is_seen_within(const Lens& lens, const Vec3& point, const Vec2& low, const Vec2& high) {
    const std::optional<Vec2> pixel = lens.project(point);
    return pixel && glm::clamp(*pixel, low, high) == *pixel;
}

bool overlaps_a_piece(const Level& level, const Pieces& pieces, const Vec3& center, const Vec3& half) {
    return std::ranges::any_of(pieces, [&](const PieceId& piece) {
        const PiecePose pose = piece_pose(level, piece);
        return glm::all(glm::lessThan(glm::abs(pose.center - center), pose.half_bounds() + half - 0.01));
    });
}

} // namespace

bool is_in_view(const Lens& lens, const Vec3& point) {
    return is_seen_within(lens, point, lens.size * 0.05, lens.size * 0.95);
}

std::vector<PiecePick> pieces_at(const Level& level, const World& world, const Lens& lens, const Vec2& pixel) {
    const Ray ray = lens.ray(pixel);
    const Vec3& spawn = level.spawn.position;
    const std::optional<Vec3> beside_spawn = ray.on_plane(spawn, lens.is_elevation() ? lens.forward() : up);
    if (beside_spawn &&
        glm::distance(*beside_spawn, spawn) < std::max(spawn_ring_radius, 10 * lens.metres_per_pixel(spawn)))
        return {{{PieceId::Kind::spawn}, *beside_spawn}};

    std::vector<PiecePick> picks;
    for (const PieceId& piece : all_pieces(level))
        if (piece.kind != PieceId::Kind::solid && piece.kind != PieceId::Kind::spawn)
            if (const std::optional<double> distance = distance_to_box(ray, piece_pose(level, piece)))
                picks.push_back({piece, ray.at(*distance - 1e-6)});
    // The world can trail the level for a moment.
    if (const auto hit = world.cast(ray.origin, ray.at(lens.far_plane), 0, 0);
        hit && hit->solid < std::ssize(level.solids))
        picks.push_back({{PieceId::Kind::solid, hit->solid}, hit->point});
    std::ranges::stable_sort(picks, {}, [&](const PiecePick& pick) { return lens.depth_of(pick.point); });
    const auto is_opaque = [](const PiecePick& pick) { return pick.piece.kind != PieceId::Kind::volume; };
    if (const auto last = std::ranges::find_if(picks, is_opaque); last != picks.end())
        picks.erase(last + 1, picks.end());
    return picks;
}

Pieces pieces_within(const Level& level, const Lens& lens, const Vec2& from, const Vec2& to) {
    Pieces pieces = all_pieces(level);
    std::erase_if(pieces, [&](const PieceId& piece) {
        const PiecePose pose = piece_pose(level, piece);
        const Placement placement = pose.placement();
        for (int bits = 0; bits < 8; ++bits)
            if (!is_seen_within(lens, placement.to_world((Vec3(bits & 1, bits >> 1 & 1, bits >> 2) - 0.5) * pose.size),
                                glm::min(from, to), glm::max(from, to)))
                return true;
        // A model's size is not known here, and it is usually the whole level.
        return piece.kind == PieceId::Kind::solid && pose.size == Vec3(0);
    });
    return pieces;
}

std::optional<Vec3> standing_place_at(const World& world, const Lens& lens, const Vec2& pixel, const Vec3& focus) {
    const Ray ray = lens.ray(pixel);
    const Vec3 end = lens.is_elevation() ? lens.unproject(pixel, lens.depth_of(focus)) : ray.at(lens.far_plane);
    const auto pose_of = [&](int solid) { return piece_pose(world.level(), {PieceId::Kind::solid, solid}); };
    // No ray meets a solid that it starts inside, as the rays of a side view do the floor.
    for (int solid = 0; lens.is_elevation() && solid < std::ssize(world.level().solids); ++solid)
        if (const PiecePose pose = pose_of(solid);
            glm::all(glm::lessThan(glm::abs(pose.placement().to_local(end)), pose.size / 2.0)))
            return top_near(world, pose, end);
    const std::optional<Hit> hit = world.cast(ray.origin, end, 0, 0);
    if (!hit)
        return lens.is_elevation() ? ground_under(world, end, 0, 0) : std::nullopt;
    if (hit->normal.y > 0.5)
        return hit->point;
    const PiecePose pose = pose_of(hit->solid);
    // The top of a model's wall may be its roof.
    return pose.size == Vec3(0) ? ground_under(world, hit->point + hit->normal * footing, 0, 0)
                                : top_near(world, pose, hit->point - hit->normal * footing);
}

Vec3 free_ground_near(const World& world, const Lens& lens, const Spawn& anchor, const Vec3& size, double grid) {
    constexpr double most_rise = 1;
    Pieces pieces = all_pieces(world.level());
    // There may be no ground near that is outside the pool or the zone that the character is in.
    std::erase_if(pieces, [&](const PieceId& piece) {
        return piece.kind == PieceId::Kind::volume &&
               overlaps_a_piece(world.level(), {piece}, anchor.position, Vec3(0.1));
    });
    const auto place = [&](double beyond, double turn) {
        const Vec2 point = flat(anchor.position) + heading(anchor.yaw + turn) * (glm::length(flat(size)) / 2 + beyond);
        return Vec3(snapped(point.x, grid), snapped(anchor.position.y, 0), snapped(point.y, grid));
    };
    for (const double beyond : {1.5, 3.0, 4.5, 6.0})
        for (const double turn : {0, -45, 45, -90, 90, -135, 135, 180}) {
            const Vec3 over = place(beyond, turn);
            const std::optional<Vec3> ground = ground_under(world, over, most_rise, 0);
            if (ground && std::abs(ground->y - over.y) < most_rise && is_in_view(lens, *ground) &&
                !world.cast(anchor.position + up * most_rise, over + up * most_rise, 0, 0) &&
                !overlaps_a_piece(world.level(), pieces, *ground + up * (size.y / 2), size / 2.0 + Vec3(0.25, 0, 0.25)))
                return to_3d(flat(over), snapped(ground->y, 0));
        }
    return place(1.5, 0);
}

} // namespace feelbench

#include "core/kernel/collision/mover.h"
#include "core/levels/world.h"

namespace feelbench {
namespace {

/// A person-sized body, with a little room to spare.
constexpr MoverRules spawned_body{.radius = 0.45, .length = 1.1, .min_up = 0.7};
constexpr int spawn_columns = 600;
constexpr int most_surfaces_in_column = 64;
/// Floors within this height of each other are one storey.
constexpr double storey_tolerance = 0.75;

/// Finds where a body could stand, along vertical lines through a level.
class FloorFinder {
public:
    explicit FloorFinder(const World& world) : world_(world), bounds_(world.bounds()) {}

    /// The floors of the rooms at a place, from the lowest up. Where there is no room, the floor in the open.
    std::vector<Hit> floors_at(const Vec2& place) {
        const std::vector<Hit> surfaces = surfaces_at(place);
        std::vector<Hit> rooms;
        std::optional<Hit> open;
        for (std::size_t index = surfaces.size(); index-- > 0;) {
            const Hit& surface = surfaces[index];
            // A surface that is alone is ground whichever way it faces. Otherwise a face's back is inside something.
            if ((surfaces.size() > 1 && !faces(surface.point, up)) || !has_room_for_body(surface))
                continue;
            const bool has_ceiling = index > 0 && faces(surfaces[index - 1].point, -up);
            if (has_ceiling && is_walled_in(surface.point))
                rooms.push_back(surface);
            else if (index == 0 || has_ceiling)
                open = surface;
        }
        return rooms.empty() && open ? std::vector{*open} : rooms;
    }

private:
    /// From the top down.
    std::vector<Hit> surfaces_at(const Vec2& place) const {
        std::vector<Hit> surfaces;
        for (Vec3 from = to_3d(place, bounds_.high.y + 1); surfaces.size() < most_surfaces_in_column;) {
            const auto hit = world_.cast(from, to_3d(place, bounds_.low.y - 1), 0, 0);
            if (!hit)
                break;
            surfaces.push_back(*hit);
            from.y = hit->point.y - 0.002;
        }
        return surfaces;
    }

    /// Whether the surface at a point has its front toward `direction`. Queries meet a triangle from either side.
    bool faces(const Vec3& point, const Vec3& direction) {
        constexpr double near = 0.003;
        nearby_.gather({world_}, Capsule{point, 0, near}.bounds());
        return std::ranges::any_of(nearby_.pieces(), [&](const Piece& piece) {
            const auto* triangle = std::get_if<TrianglePiece>(&piece.shape);
            return gap_to(piece, point, 0).distance < near &&
                   (!triangle || glm::dot(triangle->normal, direction) > 0.01);
        });
    }

    bool has_room_for_body(const Hit& floor) {
        if (!spawned_body.is_walkable(floor.normal) || world_.level().solids[floor.solid].moves())
            return false;
        const Capsule body =
            spawned_body.at(floor.point + up * (spawned_body.radius * (1 / floor.normal.y - 1) + 0.02));
        nearby_.gather({world_}, body.bounds());
        return !nearby_.deepest(body);
    }

    /// Tells a room from the ground under a bridge or a floating island.
    bool is_walled_in(const Vec3& feet) const {
        const Vec3 chest = feet + up * 1.5;
        const double across = glm::length(flat(bounds_.high - bounds_.low));
        int walls = 0;
        for (int turn = 0; turn < 8; ++turn)
            walls += world_.cast(chest, chest + to_3d(heading(45 * turn + 10) * across), 0, 0).has_value();
        return walls >= 5;
    }

    const World& world_;
    Bounds bounds_;
    Nearby nearby_;
};

/// Level ground with more of the same all round is where one would want to start.
bool is_roomy(const World& world, const Hit& floor) {
    for (int turn = 0; turn < 4; ++turn) {
        const Vec3 beside = floor.point + to_3d(heading(90 * turn));
        const auto ground = world.cast(beside + up * 2.0, beside - up * 0.3, 0, 0);
        if (!ground || ground->point.y > floor.point.y + 0.3)
            return false;
    }
    return floor.normal.y > 0.97;
}

} // namespace

Vec3 find_spawn(const World& world) {
    constexpr double golden_angle = 137.50776405;
    const Bounds& all = world.bounds();
    const Vec2 middle = flat(all.low + all.high) / 2.0;
    FloorFinder finder(world);
    std::vector<Hit> floors;
    // A sunflower spiral covers the level evenly, from its middle outward.
    for (int index = 0; index < spawn_columns; ++index) {
        const Vec2 offset = heading(golden_angle * index) * std::sqrt(0.5 * index / spawn_columns);
        std::ranges::copy(finder.floors_at(middle + offset * flat(all.high - all.low)), std::back_inserter(floors));
    }

    std::vector<double> heights(floors.size());
    std::ranges::transform(floors, heights.begin(), [](const Hit& floor) { return floor.point.y; });
    std::ranges::sort(heights);
    const auto storey_area = [&](double height) {
        return std::ranges::upper_bound(heights, height + storey_tolerance) -
               std::ranges::lower_bound(heights, height - storey_tolerance);
    };
    std::ptrdiff_t largest = 0;
    for (const double height : heights)
        largest = std::max(largest, storey_area(height));
    std::erase_if(floors, [&](const Hit& floor) { return 4 * storey_area(floor.point.y) < largest; });

    const auto roomy = std::ranges::find_if(floors, [&](const Hit& floor) { return is_roomy(world, floor); });
    return roomy != floors.end() ? roomy->point : floors.empty() ? to_3d(middle, all.high.y) : floors.front().point;
}

} // namespace feelbench

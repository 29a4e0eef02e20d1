#include "core/world/world.h"

#include "core/world/geometry.h"
#include "core/world/sweep.h"

namespace feelbench {
namespace {

/// Long enough to see that one is falling, and short enough not to wait.
constexpr double fatal_drop = 25;

/// Floors, kerbs and long walls are no use to hide behind.
bool gives_cover(const Bounds& bounds, double floor_height) {
    const Vec3 size = bounds.high - bounds.low;
    return bounds.high.y > floor_height + 0.8 && size.y > 0.8 && std::max(size.x, size.z) < 12;
}

std::optional<Hit> deepest_overlap(const World& world, const Capsule& sphere, double time) {
    std::optional<Hit> hit;
    double least = sphere.radius - 2 * sweep_slop;
    world.geometry().find(world.level(), {sphere.bounds()}, time, [&](const Piece& piece) {
        if (const Gap gap = gap_to(piece, sphere.base, 0); gap.distance < least) {
            least = gap.distance;
            hit = Hit{0, gap.point, gap.normal, piece.solid};
        }
    });
    return hit;
}

} // namespace

World::World(Level level) : level_(std::move(level)), geometry_(std::make_unique<Geometry>(level_)) {
    kill_height_ = std::min(geometry_->tree.bounds().low.y, level_.spawn.position.y) - fatal_drop;
    for (const Geometry::Part& part : geometry_->parts) {
        const Bounds& bounds = part.piece.bounds;
        if (part.moves || !gives_cover(bounds, level_.spawn.position.y))
            continue;
        const Solid& solid = level_.solids[part.solid];
        const double radius = solid.shape == Shape::cylinder ? solid.radius
                              : solid.shape == Shape::box    ? glm::length(flat(solid.size)) / 2
                                                             : glm::length(flat(bounds.high - bounds.low)) / 2;
        obstacles_.push_back({flat(bounds.low + bounds.high) / 2.0, radius, bounds.low.y, bounds.high.y});
    }
}

World::~World() = default;

std::optional<Hit> World::cast(const Vec3& from, const Vec3& to, double radius, double time) const {
    const Capsule sphere{from, 0, radius};
    if (from == to)
        return deepest_overlap(*this, sphere, time);
    Sweep sweep(sphere, to - from);
    geometry_->find(level_, {sphere.bounds().grown(Vec3(sweep_slop)), to - from}, time,
                    [&](const Piece& piece) { sweep.test(piece); });
    return sweep.result();
}

std::optional<Hit> World::cast_fixed(const Vec3& from, const Vec3& to, double radius) const {
    const Capsule sphere{from, 0, radius};
    Sweep sweep(sphere, to - from);
    geometry_->find(level_, {sphere.bounds().grown(Vec3(sweep_slop)), to - from}, 0, [&](const Piece& piece) {
        if (!level_.solids[piece.solid].moves())
            sweep.test(piece);
    });
    return sweep.result();
}

} // namespace feelbench

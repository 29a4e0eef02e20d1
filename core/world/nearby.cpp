#include "core/world/nearby.h"

#include "core/world/geometry.h"

namespace feelbench {

Piece prop_piece(const Scene& scene, std::size_t index) {
    const Level& level = scene.world.level();
    const Vec3 half = level.props[index].size / 2.0;
    const Placement& placement = scene.props[index].placement;
    return {Bounds{-half, half}.placed(placement), static_cast<int>(level.solids.size() + index),
            BoxPiece{placement, half}};
}

void Nearby::gather(const Scene& scene, const Bounds& bounds) {
    pieces_.clear();
    scene.world.geometry().find(scene.world.level(), {bounds}, scene.time,
                                [&](const Piece& piece) { pieces_.push_back(piece); });
    for (std::size_t index = 0; index < scene.props.size(); ++index) {
        const Vec3& center = scene.props[index].placement.origin;
        const Vec3& size = scene.world.level().props[index].size;
        if (bounds.grown(Vec3((size.x + size.y + size.z) / 2)).overlaps({center, center}))
            pieces_.push_back(prop_piece(scene, index));
    }
}

void Nearby::forget(int solid) {
    std::erase_if(pieces_, [&](const Piece& piece) { return piece.solid == solid; });
}

void Nearby::forget_moving(const World& world) {
    const std::vector<Solid>& solids = world.level().solids;
    std::erase_if(pieces_,
                  [&](const Piece& piece) { return piece.solid >= std::ssize(solids) || solids[piece.solid].moves(); });
}

std::optional<Hit> Nearby::sweep(const Capsule& capsule, const Vec3& displacement) const {
    Sweep sweep(capsule, displacement);
    for (const Piece& piece : pieces_)
        sweep.test(piece);
    return sweep.result();
}

std::optional<Gap> Nearby::deepest(const Capsule& capsule) const {
    const Capsule inner{capsule.base, capsule.length, capsule.radius - 2 * sweep_slop};
    const Bounds axis = inner.axis();
    std::optional<Gap> deepest;
    for (const Piece& piece : pieces_) {
        if (!may_touch(piece, inner, Vec3(0), axis))
            continue;
        const Gap gap = gap_to(piece, inner.base, inner.length);
        if (gap.distance < (deepest ? deepest->distance : inner.radius))
            deepest = gap;
    }
    return deepest;
}

} // namespace feelbench

#include "core/kernel/collision/nearby.h"

namespace feelbench {

void Nearby::gather(const Scene& scene, const Bounds& bounds) {
    pieces_.clear();
    scene.world.find(
        {bounds}, scene.time, [&](const Piece& piece) { pieces_.push_back(piece); }, true);
    if (scene.props)
        scene.props->gather(bounds, pieces_);
}

void Nearby::forget(int solid) {
    std::erase_if(pieces_, [&](const Piece& piece) { return piece.solid == solid; });
}

void Nearby::forget_pushers(const Capsule& capsule) {
    const auto pushes = [&](const Piece& piece) { return piece.moves && gap_within(piece, capsule, -sweep_slop); };
    for (auto found = std::ranges::find_if(pieces_, pushes); found != pieces_.end();
         found = std::ranges::find_if(pieces_, pushes))
        forget(found->solid);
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

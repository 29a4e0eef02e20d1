#include "core/kernel/collision/nearby.h"

namespace feelbench {

namespace {

template <class Wanted>
void collect(const Scene& scene, const Bounds& bounds, Wanted wanted, std::vector<Piece>& pieces) {
    const auto keep = [&](const Piece& piece) {
        if (wanted(piece))
            pieces.push_back(piece);
    };
    pieces.clear();
    scene.world.find({bounds}, scene.time, keep, true);
    if (scene.props)
        scene.props->gather(bounds, pieces);
}

void collect(const Scene& scene, const Bounds& bounds, std::vector<Piece>& pieces) {
    collect(
        scene, bounds, [](const Piece&) { return true; }, pieces);
}

} // namespace

void Nearby::gather(const Scene& scene, const Bounds& bounds) {
    rest_.reset();
    collect(scene, bounds, pieces_);
}

void Nearby::gather(const Scene& scene, const Bounds& bounds, const Capsule& capsule, const Vec3& likely_motion) {
    constexpr double up_and_down = 0.03; // enough for the look for ground that ends a walk
    constexpr double rounding = 1e-9;
    const Bounds axis = capsule.axis().swept(likely_motion).grown({rounding, up_and_down, rounding});
    rest_.emplace(Rest{scene, bounds, axis, capsule.radius});
    collect(
        scene, axis.grown(Vec3(capsule.radius)),
        [&](const Piece& piece) { return piece.bounds.is_within(capsule.radius, axis); }, pieces_);
}

void Nearby::gather_rest() const {
    if (!rest_)
        return;
    collect(rest_->scene, rest_->bounds, pieces_);
    rest_.reset();
}

const std::vector<Piece>& Nearby::pieces_near(const Bounds& axis, double radius) const {
    return !rest_ || (radius <= rest_->radius && rest_->axis.holds(axis)) ? pieces_ : pieces();
}

void Nearby::forget(int solid) {
    gather_rest();
    std::erase_if(pieces_, [&](const Piece& piece) { return piece.solid == solid; });
}

void Nearby::forget_pushers(const Capsule& capsule) {
    const auto pushes = [&](const Piece& piece) { return piece.moves && gap_within(piece, capsule, -sweep_slop); };
    gather_rest();
    for (auto found = std::ranges::find_if(pieces_, pushes); found != pieces_.end();
         found = std::ranges::find_if(pieces_, pushes))
        forget(found->solid);
}

std::optional<Hit> Nearby::sweep(const Capsule& capsule, const Vec3& displacement) const {
    Sweep sweep(capsule, displacement);
    for (const Piece& piece : pieces_near(sweep.swept_axis(), capsule.radius))
        sweep.test(piece);
    return sweep.result();
}

std::optional<Gap> Nearby::deepest(const Capsule& capsule) const {
    const Capsule inner{capsule.base, capsule.length, capsule.radius - 2 * sweep_slop};
    const Bounds axis = inner.axis();
    std::optional<Gap> deepest;
    for (const Piece& piece : pieces_near(axis, capsule.radius)) {
        if (!may_touch(piece, inner, Vec3(0), axis))
            continue;
        const Gap gap = gap_to(piece, inner.base, inner.length);
        if (gap.distance < (deepest ? deepest->distance : inner.radius))
            deepest = gap;
    }
    return deepest;
}

} // namespace feelbench

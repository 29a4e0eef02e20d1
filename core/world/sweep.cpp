#include "core/world/sweep.h"

namespace feelbench {
namespace {

/// A ray is a very small sphere, so it needs no code of its own and cannot slip between triangles.
constexpr double ray_radius = 1e-6;
constexpr double converged = 1e-8;
constexpr int most_advances = 40;

} // namespace

Sweep::Sweep(const Capsule& capsule, const Vec3& displacement)
    : thinned_{capsule.base, capsule.length, std::max(capsule.radius - sweep_slop, ray_radius)},
      slop_(capsule.radius - thinned_.radius), displacement_(displacement),
      bounds_(thinned_.bounds().merged(thinned_.moved(displacement).bounds())),
      least_approach_(1e-9 * (std::abs(displacement.x) + std::abs(displacement.y) + std::abs(displacement.z))) {}

// The distance to a convex piece is convex in time, so Newton's method never steps past the first touch.
void Sweep::advance_to(const Piece& piece) {
    double fraction = 0;
    for (int advance = 0;; ++advance) {
        const Gap gap = gap_to(piece, thinned_.base + displacement_ * fraction, thinned_.length);
        const double approach = -glm::dot(gap.normal, displacement_);
        if (approach <= least_approach_ || (advance == 0 && gap.distance <= 0))
            return;
        const double room = gap.distance - thinned_.radius;
        if (room <= converged || advance == most_advances) {
            if (first_.solid < 0 || fraction < first_.fraction) {
                first_ = {fraction, gap.point, gap.normal, piece.solid};
                depth_ = slop_ - room;
            }
            return;
        }
        if (room > (first_.fraction - fraction) * approach)
            return;
        fraction += room / approach;
    }
}

std::optional<Hit> Sweep::result() const {
    if (first_.solid < 0)
        return std::nullopt;
    Hit hit = first_;
    hit.fraction = std::clamp(hit.fraction + depth_ / glm::dot(hit.normal, displacement_), 0.0, 1.0);
    return hit;
}

} // namespace feelbench

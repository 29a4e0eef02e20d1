#include "core/kernel/collision/sweep.h"

namespace feelbench {
namespace {

constexpr double converged = 1e-8;
constexpr int most_advances = 40;

} // namespace

// The distance to a convex piece is convex in time, so Newton's method never steps past the first touch.
void Sweep::advance_to(const Piece& piece) {
    const double least_approach =
        1e-9 * (std::abs(displacement_.x) + std::abs(displacement_.y) + std::abs(displacement_.z));
    double fraction = 0;
    for (int advance = 0;; ++advance) {
        const Gap gap = gap_to(piece, thinned_.base + displacement_ * fraction, thinned_.length);
        const double approach = -glm::dot(gap.normal, displacement_);
        if (approach <= least_approach || (advance == 0 && gap.distance <= 0))
            return;
        const double room = gap.distance - thinned_.radius;
        if (room <= converged || advance == most_advances) {
            if (first_.solid < 0 || fraction < first_.fraction) {
                first_ = {fraction, gap.point, gap.normal, piece.solid};
                depth_ = slop_ - room;
                unblocked_ = displacement_ * fraction;
                swept_axis_ = thinned_.axis().swept(unblocked_);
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

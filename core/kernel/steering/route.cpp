#include "core/kernel/steering/route.h"

namespace feelbench::steering {

double Route::length() const {
    double total = 0;
    for (std::size_t i = 1; i < corners.size(); ++i)
        total += glm::distance(corners[i - 1], corners[i]);
    return total;
}

Vec2 Route::point_at(double progress) const {
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const double leg = glm::distance(corners[i - 1], corners[i]);
        if (progress < leg)
            return corners[i - 1] + (corners[i] - corners[i - 1]) * (progress / leg);
        progress -= leg;
    }
    return corners.back();
}

double Route::progress_nearest(const Vec2& position) const {
    double best = 0;
    double nearest = glm::distance(corners.front(), position);
    double passed = 0;
    for (std::size_t i = 1; i < corners.size(); ++i) {
        const double leg = glm::distance(corners[i - 1], corners[i]);
        const Vec2 direction = unit_or(corners[i] - corners[i - 1]);
        const double along = std::clamp(glm::dot(position - corners[i - 1], direction), 0.0, leg);
        const double distance = glm::distance(corners[i - 1] + direction * along, position);
        // Where a path runs over itself, rounding must not choose the later pass.
        if (distance < nearest - 1e-6) {
            best = passed + along;
            nearest = distance;
        }
        passed += leg;
    }
    return best;
}

double Route::advance(double progress, const Vec2& position, double lead) const {
    if (progress < 0)
        progress = progress_nearest(position);
    progress += std::max(0.0, lead - glm::distance(point_at(progress), position));
    const double total = length();
    return loops && total > 0 ? std::fmod(progress, total) : std::min(progress, total);
}

} // namespace feelbench::steering

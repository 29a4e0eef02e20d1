#include "core/kernel/math/smoothing.h"

#include <limits>

namespace feelbench {
namespace {

/// The root of (1 + x) exp(-x) = 1/2: a spring at rest halves its gap after this many times 1 / omega.
constexpr double spring_halving = 1.6783469900166605;

} // namespace

double time_to_halve(const Smoothing& smoothing, double dt, double gap) {
    constexpr double never = std::numeric_limits<double>::infinity();
    switch (smoothing.law) {
    case Law::instant:
        return 0;
    case Law::half_life:
    case Law::formula:
        return smoothing.amount;
    case Law::constant:
        return smoothing.amount > 0 ? gap / 2 / smoothing.amount : never;
    case Law::spring:
        return smoothing.amount / 2 * spring_halving;
    default:
        const double closed = closed_per_tick(smoothing, dt);
        if (closed <= 0)
            return never;
        return closed >= 1 ? 0 : -dt / portable::log2(1 - closed);
    }
}

Smoothing converted(const Smoothing& smoothing, Law law, double dt, double gap) {
    if (law == smoothing.law)
        return smoothing;
    const double halving = std::min(time_to_halve(smoothing, dt, gap), 1e5);
    const double closed = closed_per_tick({Law::half_life, halving}, dt);
    switch (law) {
    case Law::instant:
        return {};
    case Law::fraction:
        return {law, closed};
    case Law::rate:
        return {law, closed / dt};
    case Law::half_life:
    case Law::formula:
        return {law, halving};
    case Law::constant:
        return {law, gap / std::max(2 * halving, dt)};
    default:
        return {law, 2 * halving / spring_halving};
    }
}

} // namespace feelbench

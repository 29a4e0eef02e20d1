#pragma once

#include "core/kernel/math/vectors.h"

namespace feelbench {

enum class Law {
    instant,
    fraction,  ///< `amount` of the gap each tick, whatever the tick rate
    rate,      ///< `amount * dt` of the gap each tick
    half_life, ///< the gap halves every `amount` seconds
    constant,  ///< `amount` units a second
    spring,    ///< critically damped, trailing a moving goal by `amount` seconds
};

/// How a value approaches its goal.
struct Smoothing {
    Law law = Law::instant;
    double amount = 0;

    bool operator==(const Smoothing&) const = default;
};

/// A smoothed value. Only the spring uses `rate`, its change per second.
template <class T>
struct Smoothed {
    T value{};
    T rate{};

    bool operator==(const Smoothed&) const = default;
};

/// The share of the gap that one tick closes. The constant law and the spring have none, and give 1.
inline double closed_per_tick(const Smoothing& smoothing, double dt) {
    switch (smoothing.law) {
    case Law::fraction:
        return smoothing.amount;
    case Law::rate:
        return smoothing.amount * dt;
    case Law::half_life:
        return smoothing.amount > 0 ? 1 - portable::exp2(-dt / smoothing.amount) : 1;
    default:
        return 1;
    }
}

/// Past twice the gap, each tick ends further from the goal than it began.
inline bool diverges(const Smoothing& smoothing, double dt) {
    return closed_per_tick(smoothing, dt) > 2;
}

template <class T>
void smooth(Smoothed<T>& current, const T& goal, const Smoothing& smoothing, double dt) {
    if (smoothing.law == Law::spring && smoothing.amount > 1e-9) {
        // The exact solution of x'' = -2 w x' - w² x, so it is stable at any tick rate.
        const double omega = 2 / smoothing.amount;
        const double decay = portable::exp(-omega * dt);
        const T gap = current.value - goal;
        const T drift = (current.rate + gap * omega) * dt;
        current.value = goal + (gap + drift) * decay;
        current.rate = (current.rate - drift * omega) * decay;
        return;
    }
    current.rate = T(0);
    if (smoothing.law == Law::constant) {
        current.value = move_toward(current.value, goal, smoothing.amount * dt);
        return;
    }
    // The cap keeps a diverging law finite; find_divergence() is what reports it.
    const double closed = std::min(closed_per_tick(smoothing, dt), 2.0);
    current.value = closed == 1 ? goal : current.value + (goal - current.value) * closed;
}

/// How long `smoothing` takes to close half of a gap of `gap` units, at a tick of `dt`.
double time_to_halve(const Smoothing& smoothing, double dt, double gap = 1);

/// The smoothing of another law that takes as long to close half of the gap.
Smoothing converted(const Smoothing& smoothing, Law law, double dt, double gap = 1);

} // namespace feelbench

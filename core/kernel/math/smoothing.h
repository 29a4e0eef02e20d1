#pragma once

#include "core/kernel/math/vectors.h"

namespace feelbench {

class Rule;
struct Report;

enum class Law {
    instant,
    fraction,  ///< `amount` of the gap each tick, whatever the tick rate
    rate,      ///< `amount * dt` of the gap each tick
    half_life, ///< the gap halves every `amount` seconds
    constant,  ///< `amount` units a second
    spring,    ///< critically damped, trailing a moving goal by `amount` seconds
    formula,   ///< the preset's written law
};

/// How a value approaches its goal.
struct Smoothing {
    Law law = Law::instant;
    double amount = 0;

    bool operator==(const Smoothing&) const = default;
};

/// A smoothed value. `rate` is the spring's change per second, or the step that a written law remembers.
template <class T>
struct Smoothed {
    T value{};
    T rate{};

    bool operator==(const Smoothed&) const = default;
};

/// What a smoothing needs if its law is `formula`.
struct WrittenLaw {
    const Rule* rule = nullptr;
    Report* report = nullptr;

    /// Of values with `size` parts.
    void apply(Smoothed<Vec3>& current, const Vec3& goal, int size, double amount, double dt) const;
};

/// The share of the gap that one tick closes. The laws that have no such share give 1.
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

/// smooth(), for the laws that take time.
template <class T>
void smooth_gradually(Smoothed<T>& current, const T& goal, const Smoothing& smoothing, double dt,
                      const WrittenLaw& law) {
    if (smoothing.law == Law::formula) {
        const auto widened = [](const T& value) {
            if constexpr (std::is_same_v<T, double>)
                return Vec3(value, 0, 0);
            else if constexpr (std::is_same_v<T, Vec2>)
                return Vec3(value, 0);
            else
                return value;
        };
        Smoothed<Vec3> wide{widened(current.value), widened(current.rate)};
        law.apply(wide, widened(goal),
                  std::is_same_v<T, double> ? 1
                  : std::is_same_v<T, Vec2> ? 2
                                            : 3,
                  smoothing.amount, dt);
        if constexpr (std::is_same_v<T, double>)
            current = {wide.value.x, wide.rate.x};
        else
            current = {T(wide.value), T(wide.rate)};
        return;
    }
    if (smoothing.law == Law::spring && smoothing.amount > 1e-9) {
        // The exact solution of x'' = -2 w x' - w² x, so it is stable at any tick rate.
        const double omega = 2 / smoothing.amount;
        const T gap = current.value - goal;
        const double decay = gap == T(0) && current.rate == T(0) ? 1 : portable::exp(-omega * dt);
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

template <class T>
inline void smooth(Smoothed<T>& current, const T& goal, const Smoothing& smoothing, double dt,
                   const WrittenLaw& law = {}) {
    if (smoothing.law == Law::instant)
        current = {goal, T(0)};
    else
        smooth_gradually(current, goal, smoothing, dt, law);
}

/// How long `smoothing` takes to close half of a gap of `gap` units, at a tick of `dt`. A written law's amount is
/// taken for a half-life, as it is in the law that a preset starts with.
double time_to_halve(const Smoothing& smoothing, double dt, double gap = 1);

/// The smoothing of another law that takes as long to close half of the gap.
Smoothing converted(const Smoothing& smoothing, Law law, double dt, double gap = 1);

} // namespace feelbench

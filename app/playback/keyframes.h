#pragma once

#include "core/runs/state.h"

#include <memory>

namespace feelbench {

/// Evenly spaced states of a run, to rewind from. When they outgrow their budget, every second one is dropped.
class Keyframes {
public:
    /// A run and its ghost share 64 MB.
    static constexpr std::size_t usual_budget = std::size_t{32} << 20;
    /// Small states are quick to step too, so an hour of play keeps 5 MB of them and not the whole budget.
    static constexpr std::size_t most_frames = 1024;

    Keyframes() = default;
    explicit Keyframes(std::size_t budget) : budget_(budget) {}

    /// Keeps the state if one is due at its tick.
    void offer(const State& state);
    /// The latest from before `time`, or null.
    std::shared_ptr<const State> before(double time) const;
    void drop_after(double time);

    std::size_t bytes() const { return bytes_; }

private:
    std::vector<std::shared_ptr<const State>> frames_;
    std::size_t budget_ = usual_budget;
    std::size_t bytes_ = 0;
    std::int64_t spacing_ = 30; ///< in ticks
};

} // namespace feelbench

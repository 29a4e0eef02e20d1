#pragma once

#include "core/analysis/limits.h"
#include "core/analysis/reach/driver.h"
#include "core/analysis/reach/jump.h"

namespace feelbench {

/// Tries jumps by stepping the simulation. It never changes, so threads can share one.
class Jumper {
public:
    enum class Effort { full, as_before }; ///< the second tries only the line and the technique that the jump has

    /// The survey must outlive it.
    Jumper(const Preset& preset, const Survey& survey);

    const Preset& preset() const { return preset_; }
    const Handling& handling() const { return handling_; }
    /// About the widest gap that any technique crosses to a ledge `rise` higher. Negative if none gets so high.
    double range(double rise) const;
    double highest_ledge() const { return highest_ledge_; }

    /// Finds the easiest way to make the jump, and fills in its result. A result that it has is tried first.
    void solve(Jump& jump, Effort effort = Effort::full) const;
    /// Makes a solved jump for real, from where the driver stands, and records it. If that cannot be done, it returns
    /// false and changes nothing.
    bool perform(const Jump& jump, Driver& driver, Tape& tape) const;
    /// Records the attempt that came nearest.
    void perform_miss(const Jump& jump, Driver& driver, Tape& tape) const;

private:
    std::vector<Technique> techniques_for(const Jump& jump, const Approach& approach) const;
    Anchor run_up_start(const Approach& approach) const;

    Preset preset_; ///< with only what moves the character
    const Survey& survey_;
    Handling handling_;
    std::vector<LongJumps> long_jumps_; ///< as it is, and under each volume's modifier
    double run_up_ = 0;
    double highest_ledge_ = 0;
};

} // namespace feelbench

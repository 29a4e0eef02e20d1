#pragma once

#include "core/analysis/reach/driver.h"
#include "core/analysis/reach/jump.h"

namespace feelbench {

struct AttemptResult {
    bool arrived = false;
    int landing = -1;
    double miss = largest_value; ///< how near it came
    std::vector<Vec3> path;
    std::string moves;
};

/// The ticks of a run-up on which the first press can come.
struct PressWindow {
    int first = 0;
    int last = 0;
    int seen = 0; ///< one that was seen to work
    bool is_open = false;

    int ticks() const { return last - first + 1; }
};

/// One run-up along an approach, and the jumps that can be made from it.
class Attempts {
public:
    /// Runs from where the driver stands. `surface` is the one to land on.
    Attempts(const Survey& survey, const Approach& approach, int surface, const Driver& driver, bool run);

    /// Looks for a press that works, and then for the ends of its window by bisection.
    std::optional<PressWindow> find_window(const Technique& technique);
    /// The one in the middle, if that works.
    int safest_press(const Technique& technique, const PressWindow& window);
    /// The press that came nearest, of those that failed, and by how much it missed.
    int nearest_press() const { return nearest_press_; }
    const Technique& nearest_technique() const { return nearest_technique_; }
    double nearest_miss() const { return nearest_miss_; }

    /// Plays the run-up and one jump again on `driver`, which stands where the run-up began.
    AttemptResult play(const Technique& technique, int press, Driver& driver, Tape* tape) const;

private:
    Intent running(const Driver& driver) const;
    Vec3 target(const Driver& driver, double seconds_ahead) const;
    AttemptResult fly(const Technique& technique, Driver& driver, Tape* tape, bool described) const;
    bool come_to_rest(int spot, Driver& driver, Tape* tape) const;
    bool works(const Technique& technique, int press);

    const Survey& survey_;
    const Approach& approach_;
    int surface_;
    bool run_;
    std::vector<Driver> run_up_; ///< before each tick on which it could still jump
    Technique nearest_technique_;
    int nearest_press_ = 0;
    double nearest_miss_ = largest_value;
};

} // namespace feelbench

#pragma once

#include "core/kernel/moves/character_state.h"

#include <vector>

namespace feelbench {

/// Each press of one button in a run, and what the character made of it.
class PressLog {
public:
    struct Press {
        double start = 0; ///< of the first tick that saw it
        double end = 0;
    };

    const std::vector<Press>& presses() const { return presses_; }
    /// The last word on a press, by its place in presses().
    PressNote note_on(std::size_t press) const;

    /// Takes in the tick from `start` to `end`.
    void append(double start, double end, bool held, const PressNote& note);
    void drop_after(double time);

private:
    struct Noted {
        double time = 0; ///< the start of its tick
        PressNote note;
    };

    std::vector<Press> presses_;
    std::vector<Noted> notes_;
};

/// "40 ms after coyote time ended"
std::string note_text(const PressNote& note);

} // namespace feelbench

#pragma once

#include "app/playback/history.h"

#include <map>

namespace feelbench {

/// A history's states and events as short lists, so that drawing them costs by the pixel and not by the tick.
class Phases {
public:
    struct Phase {
        double start = 0;
        double end = 0;
        Mode mode = Mode::idle;
    };
    struct Event {
        double time = 0;
        const EventKind* kind = nullptr;
    };

    /// Reads only what was appended since the last call, unless the history was rewritten.
    void follow(const History& history);

    /// Those that touch `from` to `to`. One shorter than `grain` seconds stands for the others in that time.
    std::vector<Phase> phases(double from, double to, double grain) const;
    std::vector<Event> events(double from, double to, double grain) const;

    /// How often the first state has led straight to the second.
    const std::map<std::pair<Mode, Mode>, int>& transitions() const { return transitions_; }
    /// The state before the one that holds at `time`; or that one, if it is the first.
    Mode mode_before(double time) const;

    /// The nearest change of state after `time`, or before it if `direction` is negative; else that end of the take.
    double next_change(double time, int direction) const;

private:
    std::vector<Phase> phases_;
    std::vector<Event> events_;
    std::map<std::pair<Mode, Mode>, int> transitions_;
    std::uint64_t revision_ = 0;
    std::size_t read_ = 0;
};

} // namespace feelbench

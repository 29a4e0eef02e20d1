#include "app/playback/phases.h"

namespace feelbench {

void Phases::follow(const History& history) {
    if (history.revision() != revision_ || history.size() < read_)
        *this = {};
    revision_ = history.revision();
    for (; read_ < history.size(); ++read_) {
        const History::Sample& sample = history.samples()[read_];
        if (!phases_.empty())
            phases_.back().end = sample.time;
        if (!phases_.empty() && phases_.back().mode != sample.mode)
            ++transitions_[{phases_.back().mode, sample.mode}];
        if (phases_.empty() || phases_.back().mode != sample.mode)
            phases_.push_back({sample.time, sample.time, sample.mode});
        if (sample.events == Events{})
            continue;
        for (const EventKind& kind : event_kinds)
            if (sample.events.*kind.happened)
                events_.push_back({sample.time, &kind});
    }
}

std::vector<Phases::Phase> Phases::phases(double from, double to, double grain) const {
    std::vector<Phase> found;
    auto phase = std::ranges::upper_bound(phases_, from, {}, &Phase::end);
    while (phase != phases_.end() && phase->start < to) {
        const double start = found.empty() ? phase->start : found.back().end;
        const double end = std::min(std::max(phase->end, start + grain), phases_.back().end);
        found.push_back({start, end, phase->mode});
        phase = std::ranges::upper_bound(std::next(phase), phases_.end(), end, {}, &Phase::end);
    }
    return found;
}

std::vector<Phases::Event> Phases::events(double from, double to, double grain) const {
    std::vector<Event> found;
    auto event = std::ranges::lower_bound(events_, from, {}, &Event::time);
    while (event != events_.end() && event->time <= to) {
        found.push_back(*event);
        event = std::ranges::lower_bound(std::next(event), events_.end(), event->time + grain, {}, &Event::time);
    }
    return found;
}

Mode Phases::mode_before(double time) const {
    const auto after = std::ranges::upper_bound(phases_, time + 1e-6, {}, &Phase::start);
    return phases_.empty() ? Mode::idle : phases_[std::max<std::ptrdiff_t>(after - phases_.begin() - 2, 0)].mode;
}

double Phases::next_change(double time, int direction) const {
    constexpr double slack = 1e-6;
    if (phases_.empty())
        return 0;
    const auto after = std::ranges::lower_bound(phases_, time + slack * direction, {}, &Phase::start);
    if (direction < 0)
        return after == phases_.begin() ? 0 : std::prev(after)->start;
    return after == phases_.end() ? phases_.back().end : after->start;
}

} // namespace feelbench

#include "app/playback/press_log.h"

#include <fmt/format.h>

namespace feelbench {

PressNote PressLog::note_on(std::size_t press) const {
    const auto after = press + 1 < presses_.size()
                           ? std::ranges::lower_bound(notes_, presses_[press + 1].start, {}, &Noted::time)
                           : notes_.end();
    if (after == notes_.begin() || after[-1].time < presses_[press].start)
        return {};
    return after[-1].note;
}

void PressLog::append(double start, double end, bool held, const PressNote& note) {
    if (held && (presses_.empty() || presses_.back().end != start))
        presses_.push_back({start, end});
    else if (held)
        presses_.back().end = end;
    if (note.verdict != Verdict::none)
        notes_.push_back({start, note});
}

void PressLog::drop_after(double time) {
    std::erase_if(presses_, [&](const Press& press) { return press.start >= time; });
    std::erase_if(notes_, [&](const Noted& noted) { return noted.time >= time; });
    if (!presses_.empty())
        presses_.back().end = std::min(presses_.back().end, time);
}

std::string note_text(const PressNote& note) {
    const std::string time = fmt::format("{} ms", std::max(std::lround(note.seconds * 1000), 1L));
    return fmt::format(fmt::runtime(verdict_texts.at(static_cast<std::size_t>(note.verdict))), time);
}

} // namespace feelbench

#include "app/playback/keyframes.h"

namespace feelbench {

void Keyframes::offer(const State& state) {
    const bool is_new = state.tick > (frames_.empty() ? 0 : frames_.back()->tick);
    if (!is_new || state.tick % spacing_ != 0)
        return;
    frames_.push_back(std::make_shared<const State>(state));
    bytes_ += size_in_bytes(*frames_.back());
    while (bytes_ > budget_ || frames_.size() > most_frames) {
        spacing_ *= 2;
        std::erase_if(frames_, [&](const auto& frame) { return frame->tick % spacing_ != 0; });
        bytes_ = 0;
        for (const auto& frame : frames_)
            bytes_ += size_in_bytes(*frame);
    }
}

std::shared_ptr<const State> Keyframes::before(double time) const {
    const auto later = std::ranges::lower_bound(frames_, time, {}, [](const auto& frame) { return frame->time; });
    return later == frames_.begin() ? nullptr : *std::prev(later);
}

void Keyframes::drop_after(double time) {
    while (!frames_.empty() && frames_.back()->time > time) {
        bytes_ -= size_in_bytes(*frames_.back());
        frames_.pop_back();
    }
}

} // namespace feelbench

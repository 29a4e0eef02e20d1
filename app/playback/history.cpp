#include "app/playback/history.h"

#include <atomic>
#include <limits>

namespace feelbench {
namespace {

constexpr float no_value = std::numeric_limits<float>::quiet_NaN();

std::uint64_t next_revision() {
    static std::atomic<std::uint64_t> last = 0;
    return ++last;
}

Events either(Events a, const Events& b) {
    for (const EventKind& kind : event_kinds)
        a.*kind.happened = a.*kind.happened || b.*kind.happened;
    return a;
}

} // namespace

History::History() : columns_(channels().size()), revision_(next_revision()) {}

std::optional<std::size_t> History::column(std::string_view channel_key) {
    const Channel* channel = find_channel(channel_key);
    return channel ? std::optional<std::size_t>(channel - channels().data()) : std::nullopt;
}

std::size_t History::index_at(double time) const {
    constexpr double slack = 1e-9;
    const auto after = std::ranges::upper_bound(samples_, time + slack, {}, &Sample::time);
    return after == samples_.begin() ? 0 : after - samples_.begin() - 1;
}

void History::append(const State& state, Watched watched) {
    const int agent = watched.agent;
    const bool exists = agent >= 0 && agent < std::ssize(state.crowd.agents);
    for (std::size_t button = 0; button < buttons.size() && !empty(); ++button)
        presses_[button].append(samples_.back().time, state.time, state.input.*buttons[button].held,
                                state.player.press_notes[button]);
    append({state.time, state.player.position, state.camera.view.eye,
            exists ? glm::vec3(state.crowd.agents[agent].position) : glm::vec3(no_value), state.player.mode,
            state.player.events});
    float* value = &values_[values_.size() - columns_];
    for (const Channel& channel : channels())
        *value++ = static_cast<float>(channel.read(state, watched));
}

void History::append(const Sample& sample) {
    if (size() == capacity)
        thin();
    samples_.push_back(sample);
    values_.resize(values_.size() + columns_, no_value);
}

void History::set_last(std::size_t column, double value) {
    values_.at(values_.size() - columns_ + column) = static_cast<float>(value);
}

void History::drop_after(double time) {
    if (empty() || index_at(time) + 1 == size())
        return;
    samples_.resize(index_at(time) + 1);
    values_.resize(size() * columns_);
    for (PressLog& log : presses_)
        log.drop_after(samples_.back().time);
    revision_ = next_revision();
}

void History::forget_agent() {
    for (Sample& sample : samples_)
        sample.agent = glm::vec3(no_value);
    revision_ = next_revision();
}

void History::thin() {
    std::size_t kept = 0;
    for (std::size_t index = 0; index < size(); ++index) {
        if (index < size() / 2 && index % 2 == 1) {
            samples_[kept - 1].events = either(samples_[kept - 1].events, samples_[index].events);
            continue;
        }
        samples_[kept] = samples_[index];
        if (kept != index)
            std::copy_n(&values_[index * columns_], columns_, &values_[kept * columns_]);
        ++kept;
    }
    samples_.resize(kept);
    values_.resize(kept * columns_);
    revision_ = next_revision();
}

} // namespace feelbench

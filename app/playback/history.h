#pragma once

#include "app/playback/press_log.h"
#include "core/runs/channels.h"

#include <optional>

namespace feelbench {

/// Every channel of a run, tick by tick, for graphs and trails. When it is full, its older half is thinned.
class History {
public:
    struct Sample {
        double time = 0;
        glm::vec3 player{0}; ///< its feet
        glm::vec3 eye{0};
        glm::vec3 agent{0}; ///< the watched agent's feet, or NaN
        Mode mode = Mode::idle;
        Events events;
    };

    /// 72 minutes at 60 Hz, in about 35 MB.
    static constexpr std::size_t capacity = 1 << 18;

    History();

    /// A channel's place in channels(), and so its column here.
    static std::optional<std::size_t> column(std::string_view channel_key);

    bool empty() const { return samples_.empty(); }
    std::size_t size() const { return samples_.size(); }
    /// In order of time, but not evenly spaced.
    const std::vector<Sample>& samples() const { return samples_; }
    /// NaN where a channel has no value.
    double value(std::size_t sample, std::size_t column) const { return values_[sample * columns_ + column]; }
    /// The last sample at or before `time`, or else the first.
    std::size_t index_at(double time) const;
    /// By its place in `buttons`. It is never thinned.
    const PressLog& presses_of(std::size_t button) const { return presses_[button]; }
    /// While this stays the same, samples have only been appended. No two histories share one, copies apart.
    std::uint64_t revision() const { return revision_; }

    void append(const State& state, Watched watched = 0);
    /// With every channel NaN, until set_last() gives it a value.
    void append(const Sample& sample);
    void set_last(std::size_t column, double value);
    void drop_after(double time);
    /// Blanks the trail of the agent that was watched until now.
    void forget_agent();

private:
    void thin();

    std::vector<Sample> samples_;
    std::vector<float> values_;
    std::array<PressLog, buttons.size()> presses_;
    std::size_t columns_;
    std::uint64_t revision_;
};

} // namespace feelbench

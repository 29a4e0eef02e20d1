#include "core/sharing/ab_report.h"

#include "core/analysis/audit.h"
#include "core/levels/world.h"
#include "core/runs/channels.h"
#include "core/runs/run.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

/// A line has about this many stretches, each drawn by its two extremes, so a long take keeps its peaks.
constexpr std::int64_t line_stretches = 500;

class PeakKeeper {
public:
    void add(const Vec2& point) {
        if (!std::isfinite(point.y))
            return;
        low_ = low_ && low_->y <= point.y ? low_ : point;
        high_ = high_ && high_->y >= point.y ? high_ : point;
    }
    void end_stretch(std::vector<Vec2>& line) {
        if (low_ && high_) {
            line.push_back(low_->x < high_->x ? *low_ : *high_);
            if (low_ != high_)
                line.push_back(low_->x < high_->x ? *high_ : *low_);
        }
        *this = {};
    }

private:
    std::optional<Vec2> low_;
    std::optional<Vec2> high_;
};

/// Fills one side of the path from above, and of a graph for each channel after it.
void trace_side(const Preset& preset, const Playthrough& take, std::span<const Channel* const> shown, std::size_t side,
                std::span<AbReport::Graph> graphs, const Progress& progress) {
    const std::int64_t ticks = take.tape.tick_count(preset.tick_rate);
    const std::int64_t stretch = 1 + ticks / line_stretches;
    const std::int64_t path_stride = 1 + stretch / 10;
    std::vector<PeakKeeper> peaks(shown.size());
    Scratch scratch;
    State state = start_state(preset, *take.world, scratch);
    for (std::int64_t tick = 0; tick <= ticks; ++tick) {
        if (tick > 0)
            step(preset, *take.world, next_input(take.tape, preset, state), state, scratch);
        std::vector<Vec2>& path = graphs[0].lines[side];
        if (state.player.events.respawned)
            path.emplace_back(std::numeric_limits<double>::quiet_NaN());
        if (tick % path_stride == 0 || tick == ticks)
            path.emplace_back(state.player.position.x, -state.player.position.z);
        for (std::size_t index = 0; index < shown.size(); ++index) {
            peaks[index].add({state.time, shown[index]->read(state, 0)});
            if (tick % stretch == 0 || tick == ticks)
                peaks[index].end_stretch(graphs[1 + index].lines[side]);
        }
        if (tick % 64 == 0 && !progress(static_cast<double>(tick) / static_cast<double>(ticks + 1)))
            return;
    }
}

} // namespace

double AbReport::Outcome::gap() const {
    const auto [a, b] = values;
    if (std::isnan(a) || std::isnan(b))
        return std::isnan(a) == std::isnan(b) ? 0 : 1;
    return std::round(a * 1e4) == std::round(b * 1e4) ? 0 : std::abs(a - b) / std::max(std::abs(a), std::abs(b));
}

AbReport compare_presets(const Preset& a, const Preset& b, const Playthrough* take,
                         std::span<const std::string> channel_keys, const Progress& progress) {
    const Playthrough played = take ? *take : audit_moves();
    const std::string& level = played.world->level().name;
    AbReport report{.names = {a.name, b.name},
                    .take = fmt::format("Both played {} of {:.1f} s{}.", take ? "the same take" : "standard moves",
                                        played.tape.duration(),
                                        !take           ? " on flat ground"
                                        : level.empty() ? ""
                                                        : fmt::format(" on the level “{}”", excerpt(level))),
                    .differences = differences(a, b),
                    .graphs = {{"Height in a held jump (m)", "Distance (m)", {}, true},
                               {"The path from above: -Z (m)", "X (m)", {}, true}}};
    std::vector<const Channel*> shown;
    for (const std::string& key : channel_keys)
        if (const Channel* channel = find_channel(key); channel && std::ranges::count(shown, channel) == 0) {
            shown.push_back(channel);
            const std::string unit = channel->unit.empty() ? "" : fmt::format(" ({})", channel->unit);
            report.graphs.push_back({std::string(channel->label) + unit, "Time (s)"});
        }
    for (const Metric& metric : all_metrics())
        if (metric.applies(a) || metric.applies(b))
            report.outcomes.push_back({&metric});

    for (std::size_t side = 0; side < 2; ++side) {
        const Preset& preset = side == 0 ? a : b;
        if (const auto fault = find_divergence(preset))
            throw Error(fmt::format("{}: {}: {}", "AB"[side], fault -> key, fault -> cause));
        const Progress part = part_of(progress, side == 0 ? 0 : 0.5, side == 0 ? 0.5 : 1);
        report.graphs[0].lines[side] = jump_reach(preset).held;
        trace_side(preset, played, shown, side, std::span(report.graphs).subspan(1), part_of(part, 0, 0.5));
        if (!part(0.5))
            return report;
        const std::vector<double> values = measure_all(preset, &played);
        for (AbReport::Outcome& outcome : report.outcomes)
            outcome.values[side] = outcome.metric->applies(preset) ? values[outcome.metric - all_metrics().data()]
                                                                   : std::numeric_limits<double>::quiet_NaN();
    }
    std::erase_if(report.outcomes, [](const AbReport::Outcome& outcome) {
        return std::isnan(outcome.values[0]) && std::isnan(outcome.values[1]);
    });
    std::ranges::stable_sort(report.outcomes, std::greater(),
                             [](const AbReport::Outcome& outcome) { return outcome.differs() ? outcome.gap() : 0; });
    std::erase_if(report.graphs,
                  [](const AbReport::Graph& graph) { return graph.lines[0].empty() && graph.lines[1].empty(); });
    report.graphs.resize(std::min(report.graphs.size(), report_graph_limit));
    return report;
}

} // namespace feelbench

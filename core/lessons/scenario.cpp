#include "core/lessons/scenario.h"

#include "core/io/round_numbers.h"
#include "core/lessons/evaluate.h"
#include "core/runs/run.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

constexpr int most_agents = 300;
constexpr double most_body_ticks = 500'000;

/// Boils the ticks of a run down to one measure's value.
class MeasureAccumulator {
public:
    void add(const Measure& measure, const SymbolValues& values) {
        using enum Measure::Reduction;
        const Quantity sample = evaluate(measure.of, values);
        if (!sample.known() || (measure.when && !evaluate(*measure.when, values).is_true())) {
            count_ = measure.reduction == settled ? 0 : count_;
            return;
        }
        const double number = sample.number();
        if (++count_ == 1 || measure.reduction == last)
            value_ = number;
        else if (measure.reduction == max || measure.reduction == min)
            value_ = measure.reduction == max ? std::max(value_, number) : std::min(value_, number);
        else if (measure.reduction == mean || measure.reduction == sum)
            value_ += measure.reduction == sum ? number : (number - value_) / count_;
    }

    double value(const Measure& measure) const {
        return count_ > 0 ? value_ : measure.reduction == Measure::Reduction::sum ? 0 : Quantity::unknown().number();
    }

private:
    double value_ = 0;
    int count_ = 0;
};

int agents_in(const Preset& preset) {
    int agents = 0;
    for (const AgentGroup& group : preset.agents)
        agents += group.count;
    return agents;
}

} // namespace

const World& Worlds::of(const Level& level) {
    const auto found = std::ranges::find(built_, level, &World::level);
    return found != built_.end() ? *found : built_.emplace_back(level);
}

Preset preset_for(Preset preset, const Scenario& scenario) {
    for (const auto& [key, value] : scenario.settings)
        set_value(preset, key, value);
    return preset;
}

Preset challenge_start(const Lesson& lesson) {
    return preset_for(lesson.start, lesson.challenge().scenario);
}

double body_ticks(const Preset& preset, const Tape& tape) {
    return static_cast<double>(tape.tick_count(preset.tick_rate)) * (agents_in(preset) + 1);
}

void require_within_limits(const Preset& preset, const Tape& tape) {
    const int agents = agents_in(preset);
    if (agents > most_agents)
        throw Error(fmt::format("{} agents pass a lesson's limit of {}", agents, most_agents));
    if (body_ticks(preset, tape) > most_body_ticks)
        throw Error(fmt::format("{} ticks for each of {} bodies pass a lesson's limit of {} in all",
                                tape.tick_count(preset.tick_rate), agents + 1, most_body_ticks));
}

void run_scenario(const Symbols& symbols, const Preset& preset, const Scenario& scenario,
                  const std::function<void(const SymbolValues&)>& watch, Worlds* worlds) {
    require_within_limits(preset, *scenario.tape);
    Worlds own;
    const World& world = (worlds ? *worlds : own).of(*scenario.level);
    SymbolReader reader(symbols, preset);
    Scratch scratch;
    Report report{.agent = scenario.agent};
    State state = start_state(preset, world, scratch);
    State before;
    for (const std::int64_t ticks = scenario.tape->tick_count(preset.tick_rate); state.tick < ticks;) {
        before = state;
        step(preset, world, next_input(*scenario.tape, preset, state), state, scratch, &report);
        watch(reader.read(before, state, report));
    }
}

std::vector<double> run_measures(const Symbols& symbols, const Preset& preset, std::span<const Measure> measures,
                                 Worlds* worlds) {
    std::vector<MeasureAccumulator> accumulators(measures.size());
    std::vector<double> values;
    for (std::size_t index = 0; index < measures.size(); ++index) {
        // Measures of the same scenario share the run of the first of them.
        const Scenario& scenario = measures[index].scenario;
        if (std::ranges::count(measures.first(index), scenario, &Measure::scenario) == 0)
            run_scenario(
                symbols, preset_for(preset, scenario), scenario,
                [&](const SymbolValues& tick) {
                    for (std::size_t other = index; other < measures.size(); ++other)
                        if (measures[other].scenario == scenario)
                            accumulators[other].add(measures[other], tick);
                },
                worlds);
        values.push_back(accumulators[index].value(measures[index]));
    }
    return values;
}

double round_as_shown(const Measure& measure, double value) {
    return rounded_to(value, measure.decimals);
}

double miss_of(const Measure& measure, double value) {
    constexpr double far = std::numeric_limits<double>::infinity();
    return std::isnan(value) ? far
                             : std::max(measure.at_least.value_or(-far) - value, value - measure.at_most.value_or(far));
}

bool is_met(const Measure& measure, double value) {
    const double shown = round_as_shown(measure, value);
    return shown >= measure.at_least.value_or(shown) && shown <= measure.at_most.value_or(shown);
}

std::string measured_text(const Measure& measure, double value) {
    return std::isnan(value) ? "never"
                             : with_unit(decimal_text(round_as_shown(measure, value), measure.decimals), measure.unit);
}

std::string wanted_text(const Measure& measure) {
    const auto text = [](double bound) { return short_decimal_text(bound, 6); };
    if (measure.at_least && measure.at_most)
        return with_unit(text(*measure.at_least) + " to " + text(*measure.at_most), measure.unit);
    if (measure.at_least)
        return with_unit("at least " + text(*measure.at_least), measure.unit);
    return measure.at_most ? with_unit("at most " + text(*measure.at_most), measure.unit) : "";
}

std::string advice_for(const Measure& measure, double value) {
    if (is_met(measure, value))
        return "";
    if (std::isnan(value))
        return measure.never;
    return measure.at_least && round_as_shown(measure, value) < *measure.at_least ? measure.too_low : measure.too_high;
}

} // namespace feelbench

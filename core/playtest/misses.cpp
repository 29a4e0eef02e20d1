#include "core/playtest/misses.h"

#include "core/io/counted.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

struct MissKind {
    Mishap::Kind kind;
    std::string_view key;
    double JumpParams::*value;
    std::string_view setting;
    std::string_view when;
    std::string_view off;
};

constexpr std::array miss_kinds{
    MissKind{Mishap::Kind::late, "jump.coyote_time", &JumpParams::coyote_time, "coyote time", "after an edge", "late"},
    MissKind{Mishap::Kind::early, "jump.buffer_time", &JumpParams::buffer_time, "jump buffer", "before landing",
             "early"}};

constexpr std::array tried_seconds{0.05, 0.08, 0.1, 0.12, 0.15, 0.2, 0.25, 0.3};

using Misses = std::vector<TroubleSpot::Case>;

/// A very long time feels loose, so one that gains four fifths as much is preferred.
std::optional<Remedy::Trial> advised_trial(const std::vector<Remedy::Trial>& trials) {
    const int now = trials.front().saved;
    const int gain = std::ranges::max(trials, {}, &Remedy::Trial::saved).saved - now;
    if (gain == 0)
        return std::nullopt;
    return *std::ranges::find_if(trials,
                                 [&](const Remedy::Trial& trial) { return 5 * (trial.saved - now) >= 4 * gain; });
}

/// "11 of 14 were under 80 ms late."
std::string timing_text(const MissKind& kind, const Misses& misses) {
    std::vector<double> milliseconds;
    for (const auto& miss : misses)
        milliseconds.push_back(std::round(1000 * miss.mishap->off_by));
    std::ranges::sort(milliseconds);
    const double bound = 10 * (std::floor(milliseconds[(3 * misses.size() - 1) / 4] / 10) + 1);
    const auto under = std::ranges::lower_bound(milliseconds, bound) - milliseconds.begin();
    return fmt::format("{} of {} {} under {} ms {}.", under, misses.size(), under == 1 ? "was" : "were", bound,
                       kind.off);
}

std::string remedy_text(const MissKind& kind, const Misses& misses, const Remedy& remedy) {
    const Remedy::Trial& now = remedy.trials.front();
    std::string text = fmt::format("{} came just {}, and did nothing. {} The present {} of {} s saves {}.",
                                   misses.size() == 1 ? "1 press" : message(misses.size(), " presses"), kind.when,
                                   timing_text(kind, misses), kind.setting, now.value, now.saved);
    if (!remedy.advised)
        return text + (now.saved < remedy.misses ? " A longer one saves no more." : "");
    text += fmt::format(" A {} of {} s saves {}", kind.setting, remedy.advised->value, remedy.advised->saved);
    if (const auto most = std::ranges::max(remedy.trials, {}, &Remedy::Trial::saved);
        most.saved > remedy.advised->saved)
        text += fmt::format(", and {} s saves {}", most.value, most.saved);
    return text + '.';
}

Misses misses_of(const Results& results, Mishap::Kind kind, std::optional<std::size_t> variant) {
    Misses misses = results.mishaps(variant);
    std::erase_if(misses, [&](const auto& miss) { return miss.mishap->kind != kind; });
    return misses;
}

int count_saved(const Preset& preset, const Results& results, const Misses& misses) {
    return static_cast<int>(std::ranges::count_if(misses, [&](const TroubleSpot::Case& miss) {
        return saves(preset, *results.world, miss.row->response.takes[miss.take].tape, *miss.mishap);
    }));
}

Remedy short_jump_remedy(const Preset& preset, const Results& results, const Misses& misses) {
    const int saved = count_saved(preset, results, misses);
    return {.misses = static_cast<int>(misses.size()),
            .trials = {{.saved = saved}},
            .text = fmt::format("{} fell short. From the same run-up and speed, this preset carries {} across.",
                                counted(misses.size(), "jump"), saved)};
}

} // namespace

bool saves(const Preset& preset, const World& world, const Tape& tape, const Mishap& mishap) {
    constexpr double longest_flight = 10;
    State state = mishap.start;
    Scratch scratch;
    FlightWatch flight(state.player.position);
    const auto advance = [&] {
        if (is_supported(state.player))
            flight = FlightWatch(state.player.position);
        step(preset, world, next_input(tape, preset, state), state, scratch);
        flight.follow(state);
    };
    // Only a buffer may jump later than the press, and only until the next. A short jump's may be buffered already.
    const double deadline = state.time + 2 * near_miss_seconds;
    int presses = 0;
    do {
        const bool was_held = state.input.jump;
        if (state.time > deadline || (presses > 0 && mishap.kind == Mishap::Kind::late))
            return false;
        advance();
        presses += state.input.jump && !was_held ? 1 : 0;
        if (presses > 1)
            return false;
    } while (!state.player.events.jumped || (presses == 0 && mishap.kind != Mishap::Kind::fell_short));
    while (!is_supported(state.player) && !state.player.events.respawned && state.time < deadline + longest_flight)
        advance();
    return is_supported(state.player) && !state.player.events.respawned && !flight.ended_in_gap(world, state);
}

std::vector<Remedy> find_remedies(const Results& results, const Preset& preset, std::optional<std::size_t> variant,
                                  const ResultsProgress& progress) {
    std::vector<Remedy> remedies;
    Preset current = playable(preset);
    // Agents never touch the character, so they are not worth their time.
    current.agents.clear();
    double done = 0;
    for (const MissKind& kind : miss_kinds) {
        const Misses misses = misses_of(results, kind.kind, variant);
        if (misses.empty())
            continue;
        Preset tried = current;
        double& value = tried.character.jump.*kind.value;
        Remedy remedy{kind.key, kind.setting, static_cast<int>(misses.size()), {{value}}};
        for (const double longer : tried_seconds)
            if (longer > value)
                remedy.trials.push_back({longer});
        for (Remedy::Trial& trial : remedy.trials) {
            if (progress && !progress(done++ / (miss_kinds.size() * (tried_seconds.size() + 1))))
                return {};
            value = trial.value;
            trial.saved = count_saved(tried, results, misses);
        }
        remedy.advised = advised_trial(remedy.trials);
        remedy.text = remedy_text(kind, misses, remedy);
        remedies.push_back(std::move(remedy));
    }
    if (const Misses misses = misses_of(results, Mishap::Kind::fell_short, {}); !variant && !misses.empty())
        remedies.push_back(short_jump_remedy(current, results, misses));
    return remedies;
}

} // namespace feelbench

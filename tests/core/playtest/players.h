#pragma once

#include "core/playtest/packing.h"
#include "core/playtest/results.h"
#include "core/runs/preset_file.h"

#include <nlohmann/json.hpp>

// Playtests and their results files, made without a browser.
namespace feelbench::testing {

/// Two floors over a pit, with a goal on the far one. `plain` can jump 3.5 m.
inline Level gap_level(double gap = 2) {
    return {
        .solids = {{.center = {0, -0.5, 0}, .size = {8, 1, 6}}, {.center = {0, -0.5, -8 - gap}, .size = {8, 1, 10}}},
        .volumes = {{.kind = VolumeKind::goal, .center = {0, 1, -11 - gap}, .size = {8, 2, 1}}}};
}

inline Playtest gap_playtest(double gap = 2) {
    Warnings warnings;
    Playtest playtest{{{"Stiff", load_preset("plain", warnings)}, {"Springy", load_preset("plain", warnings)}},
                      gap_level(gap)};
    playtest.variants[1].preset.character.jump.speed = 8;
    return playable(playtest, warnings);
}

/// Runs forward, and taps jump at each of these ticks.
inline Tape run_and_jump(const std::vector<int>& presses, int ticks = 160) {
    Tape tape;
    for (int tick = 0; tick < ticks; ++tick)
        tape.record(tick / 60.0, (tick + 1) / 60.0, {.move = {0, 1}, .jump = std::ranges::count(presses, tick) > 0});
    return tape;
}

/// The first tick that starts in the air, for a player who runs off the edge.
inline int first_tick_off_edge(const Playtest& playtest) {
    int tick = 0;
    run_tape(playtest.variants[0].preset, World(playtest.level), run_and_jump({}, 60),
             [&](const State& state) { tick += state.player.ground.grounded ? 1 : 0; });
    return tick;
}

/// What the page saves for a player who plays this tape under each variant.
inline Json results_json(const Playtest& playtest, const std::string& player, std::optional<int> choice,
                         const Tape& tape) {
    Json json = {{"format", results_format}, {"version", 1}, {"player", player}, {"saved", 1000}, {"name", player}};
    if (choice)
        json["choice"] = *choice;
    for (std::size_t variant = 0; variant < playtest.variants.size(); ++variant) {
        const TakeReplay replay = replay_take(playtest.variants[variant].preset, World(playtest.level), tape);
        json["takes"].push_back({{"variant", variant},
                                 {"falls", replay.falls},
                                 {"finished", replay.finished},
                                 {"frame_rate", 60},
                                 {"checksum", replay.checksum},
                                 {"tape", packed(tape_text(tape))}});
    }
    json["playtest"] = sealed(playtest);
    return json;
}

} // namespace feelbench::testing

#pragma once

#include "core/io/error.h"
#include "core/kernel/moves/input.h"

#include <cstdint>

namespace feelbench {

/// Input over time. A row holds until the next, and the last row's time ends the run.
struct Tape {
    struct Row {
        double time = 0;
        Input input;

        bool operator==(const Row&) const = default;
    };

    std::vector<Row> rows;

    double duration() const { return rows.empty() ? 0 : rows.back().time; }
    std::int64_t tick_count(double tick_rate) const;
    /// The row that holds at that instant. A tick needs tick_input(), which loses nothing between two instants.
    const Input& input_at(double time) const;
    /// The input of the tick that starts at `time`, after a tick that was given `previous`. It is the row at that
    /// instant, with a press for each button pressed since the last tick. Look and zoom are averaged over a tick that
    /// has a row shorter than 1/15 s or than a tick in it; a change between two longer rows waits for the next tick.
    Input tick_input(double time, double dt, const Input& previous) const;
    /// Makes `input` the last thing on the tape, from `start` to `end`. What came after `start` is dropped.
    void record(double start, double end, const Input& input);

    /// Moves the last press of a button that began by `time`, with its release. It stops `gap` short of that button's
    /// other presses and of the end. Returns how far it went.
    double move_press(bool Input::*button, double time, double seconds, double gap);

    bool operator==(const Tape&) const = default;
};

inline constexpr double tape_limit_seconds = 24 * 3600;

Tape parse_tape(std::string_view text, const std::string& source, Warnings& warnings);
Tape read_tape(const Path& file, Warnings& warnings);
/// CSV that reads back exactly.
std::string tape_text(const Tape& tape);

} // namespace feelbench

#include "core/runs/tape.h"

namespace feelbench {
namespace {

/// Row times are typed or rounded, so one counts from just before its time.
constexpr double time_slack = 1e-6;
/// Recorded mouse motion has a row for each frame, and a game draws more than 15 frames a second.
constexpr double shortest_hold = 1.0 / 15;

using RowIterator = std::vector<Tape::Row>::const_iterator;

/// The first row that has not begun at `time`.
RowIterator row_after(const Tape& tape, double time) {
    return std::ranges::upper_bound(tape.rows, time + time_slack, {}, &Tape::Row::time);
}

const Input& input_before(const Tape& tape, RowIterator row) {
    static const Input nothing;
    return row == tape.rows.begin() ? nothing : std::prev(row)->input;
}

/// Whether a button goes down in these rows. One that the next replaces in the same instant never held.
bool is_pressed_in(const Tape& tape, RowIterator first, RowIterator end, bool Input::*button) {
    bool down = input_before(tape, first).*button;
    for (auto row = first; row != end; ++row) {
        if (row + 1 != end && row[1].time - row->time <= 2 * time_slack)
            continue;
        if (row->input.*button && !down)
            return true;
        down = row->input.*button;
    }
    return false;
}

/// Whether the row before `next` is too short to be a hold. The stretch before the first row and the ending row are
/// long, and a row that never held does not count.
bool follows_short_row(const Tape& tape, RowIterator next, double dt) {
    if (next == tape.rows.begin() || next == tape.rows.end())
        return false;
    const double length = next->time - std::prev(next)->time;
    return length > 2 * time_slack && length < std::max(shortest_hold, dt) - 2 * time_slack;
}

/// The row before `next`, which holds at the tick's start. If a short row is in the tick, look and zoom are averaged
/// over the tick, and past the tape's end nothing moves.
Input sample_tick(const Tape& tape, RowIterator next, double start, double dt) {
    const Input& held = input_before(tape, next);
    Input averaged = held;
    bool has_short_row = follows_short_row(tape, next, dt);
    for (const double end = start + dt; next != tape.rows.end() && next->time < end - time_slack; ++next) {
        const Input& before = input_before(tape, next);
        const Input after = next + 1 == tape.rows.end() ? Input{} : next->input;
        const double share = (end - next->time) / dt;
        averaged.look += (after.look - before.look) * share;
        averaged.zoom += (after.zoom - before.zoom) * share;
        has_short_row = has_short_row || follows_short_row(tape, next + 1, dt);
    }
    return has_short_row ? averaged : held;
}

struct HeldSpan {
    double start = 0;
    double end = 0;
};

std::vector<HeldSpan> spans_of(const Tape& tape, bool Input::*button) {
    std::vector<HeldSpan> spans;
    bool down = false;
    for (const Tape::Row& row : tape.rows) {
        if (down)
            spans.back().end = row.time;
        else if (row.input.*button)
            spans.push_back({row.time, row.time});
        down = row.input.*button;
    }
    return spans;
}

void set_button(Tape& tape, bool Input::*button, const HeldSpan& span, bool held) {
    const auto row_at = [&](double time) {
        const auto next = row_after(tape, time);
        const bool exists = next != tape.rows.begin() && std::prev(next)->time > time - time_slack;
        const RowIterator row = exists ? std::prev(next) : tape.rows.insert(next, {time, input_before(tape, next)});
        return row - tape.rows.cbegin();
    };
    const auto first = row_at(span.start);
    for (auto row = row_at(span.end); row > first; --row)
        tape.rows[row - 1].input.*button = held;
}

} // namespace

double Tape::move_press(bool Input::*button, double time, double seconds, double gap) {
    const std::vector<HeldSpan> spans = spans_of(*this, button);
    const auto next = std::ranges::upper_bound(spans, time + time_slack, {}, &HeldSpan::start);
    if (next == spans.begin())
        return 0;
    const HeldSpan span = next[-1];
    const double earliest = next - spans.begin() > 1 ? next[-2].end + gap - span.start : -span.start;
    const double latest = next != spans.end() ? next->start - gap - span.end : duration() - gap - span.start;
    const double shift = std::clamp(seconds, std::min(earliest, 0.0), std::max(latest, 0.0));
    const bool to_the_end = span.end == duration();
    set_button(*this, button, span, false);
    set_button(*this, button, {span.start + shift, to_the_end ? span.end : std::min(span.end + shift, duration())},
               true);
    return shift;
}

std::int64_t Tape::tick_count(double tick_rate) const {
    return static_cast<std::int64_t>(std::ceil((duration() - time_slack) * tick_rate));
}

const Input& Tape::input_at(double time) const {
    return input_before(*this, row_after(*this, time));
}

Input Tape::tick_input(double time, double dt, const Input& previous) const {
    const auto next = row_after(*this, time);
    const auto since_last_tick = row_after(*this, time - dt);
    const auto since_tick_before = row_after(*this, time - 2 * dt);
    Input input = sample_tick(*this, next, time, dt);
    for (const Button& each : buttons) {
        const auto button = each.held;
        // A button that is still down must come up for a tick before it can press again, so that press waits a tick.
        const bool pressed = is_pressed_in(*this, since_last_tick, next, button);
        input.*button = previous.*button ? input.*button && !pressed
                                         : input.*button || pressed ||
                                               is_pressed_in(*this, since_tick_before, since_last_tick, button);
    }
    return input;
}

void Tape::record(double start, double end, const Input& input) {
    const Input kept = input; // `input` may be one of the rows
    if (!rows.empty() && duration() < start - time_slack) {
        // The row that marked the end is about to last a while, so it gets the motion that the tick across it saw.
        const auto ending = std::prev(rows.cend());
        const Input seen = follows_short_row(*this, ending, end - start) ? Input{} : input_before(*this, ending);
        rows.back().input.look = seen.look;
        rows.back().input.zoom = seen.zoom;
    }
    while (!rows.empty() && rows.back().time >= start - time_slack)
        rows.pop_back();
    if (rows.empty() || rows.back().input != kept)
        rows.push_back({start, kept});
    rows.push_back({end, kept});
}

} // namespace feelbench

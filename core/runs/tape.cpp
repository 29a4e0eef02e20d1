#include "core/runs/tape.h"

#include "core/io/csv.h"
#include "core/io/memory.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

/// Row times are typed or rounded, so one counts from just before its time.
constexpr double time_slack = 1e-6;
/// Recorded mouse motion has a row for each frame, and a game draws more than 15 frames a second.
constexpr double shortest_hold = 1.0 / 15;
constexpr std::size_t tape_limit_mb = 2048;

struct TapeColumn {
    std::string_view name;
    double largest;
    double& (*number)(Input&);
    bool Input::*button;
    const Units* units; ///< null for a plain number
};

const std::vector<TapeColumn> tape_columns = [] {
    std::vector<TapeColumn> columns{
        {"move_x", 1, [](Input& i) -> double& { return i.move.x; }},
        {"move_y", 1, [](Input& i) -> double& { return i.move.y; }},
        {"look_x", 1e9, [](Input& i) -> double& { return i.look.x; }, nullptr, &units::mouse_speed},
        {"look_y", 1e9, [](Input& i) -> double& { return i.look.y; }, nullptr, &units::mouse_speed},
        {"zoom", 1e9, [](Input& i) -> double& { return i.zoom; }, nullptr, &units::wheel_speed},
        {"target_x", 1e7, [](Input& i) -> double& { return i.target.x; }, nullptr, &units::length},
        {"target_z", 1e7, [](Input& i) -> double& { return i.target.y; }, nullptr, &units::length},
        {"cursor_x", 1e7, [](Input& i) -> double& { return i.cursor.x; }, nullptr, &units::length},
        {"cursor_z", 1e7, [](Input& i) -> double& { return i.cursor.y; }, nullptr, &units::length},
        {"look_stick_x", 100, [](Input& i) -> double& { return i.look_stick.x; }},
        {"look_stick_y", 100, [](Input& i) -> double& { return i.look_stick.y; }},
    };
    // Release 1's columns keep their places, so buttons after crouch go at the end.
    for (const Button& button : buttons)
        columns.insert(button_number(button.held) <= button_number(&Input::crouch)
                           ? std::ranges::find(columns, "target_x", &TapeColumn::name)
                           : columns.end(),
                       {button.name, 1, nullptr, button.held});
    return columns;
}();

void warn_of_unknown_columns(const CsvReader& csv, Warnings& warnings) {
    std::vector<std::string> known{"time"};
    for (const TapeColumn& column : tape_columns)
        known.emplace_back(column.name);
    for (const std::string& name : csv.columns())
        if (!name.empty() && std::ranges::count(known, name) == 0 && warnings.size() < 50)
            warnings.push_back(fmt::format("{}: unknown column '{}' is not used; did you mean {}?", csv.place(),
                                           excerpt(name), nearest_word(name, known)));
}

double read_time(const CsvReader& csv, std::size_t column, double previous) {
    const double time = csv.number(column);
    if (time < 0)
        csv.fail(fmt::format("time: {} is negative", time));
    if (time < previous)
        csv.fail(fmt::format("time: {} is before the previous row's {}", time, previous));
    if (time > tape_limit_seconds)
        csv.fail(fmt::format("time: {} s is past the limit of 24 hours", time));
    return time;
}

void read_cell(const CsvReader& csv, std::size_t index, const TapeColumn& column, Input& input) {
    const double value = csv.number(index);
    // A stick recorded in 32 bits can land a hair past 1.
    if (std::abs(value) > column.largest * 1.001)
        csv.fail(fmt::format("{}: {} is outside the limit of -{} to {}", column.name, value, column.largest,
                             column.largest));
    if (column.button)
        input.*column.button = value >= 0.5;
    else
        column.number(input) = clamp_length(value, column.largest);
}

/// The empty cells of one column. They are read as 0, but may have been meant to repeat the row above.
struct EmptyCells {
    std::string first_place;
    std::size_t count = 0;
    bool in_latest_row = false;
};

struct PresentColumn {
    std::size_t index;
    const TapeColumn& column;
    EmptyCells empty;
};

void warn_of_empty_cells(const PresentColumn& present, Warnings& warnings) {
    // The last row only marks the end.
    const std::size_t count = present.empty.count - (present.empty.in_latest_row ? 1 : 0);
    if (count > 0)
        warnings.push_back(fmt::format("{}: {}: the cell is empty{}, and is read as 0, not as the value above it",
                                       present.empty.first_place, present.column.name,
                                       count > 1 ? fmt::format(" (as are {} more below)", count - 1) : ""));
}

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
    for (const TapeColumn& column : tape_columns) {
        const auto button = column.button;
        if (!button)
            continue;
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

Tape parse_tape(std::string_view text, const std::string& source, Warnings& warnings) {
    CsvReader csv(text, source, "time");
    warn_of_unknown_columns(csv, warnings);
    const std::size_t time_column = *csv.column("time");
    csv.convert_column(time_column, units::time);
    std::vector<PresentColumn> present;
    for (const TapeColumn& column : tape_columns)
        if (const auto index = csv.column(column.name)) {
            present.push_back({*index, column});
            if (column.units)
                csv.convert_column(*index, *column.units);
        }
    const bool has_cursor = csv.column("cursor_x") || csv.column("cursor_z");

    Tape tape;
    while (csv.next_row()) {
        Tape::Row row{read_time(csv, time_column, tape.duration())};
        for (auto& [index, column, empty] : present) {
            empty.in_latest_row = csv.cell(index).empty();
            if (!empty.in_latest_row)
                read_cell(csv, index, column, row.input);
            else if (empty.count++ == 0)
                empty.first_place = csv.place();
        }
        if (!has_cursor)
            row.input.cursor = row.input.target;
        tape.rows.push_back(row);
    }
    if (tape.rows.empty())
        csv.fail("there are no rows under the header");
    for (const PresentColumn& column : present)
        warn_of_empty_cells(column, warnings);
    return tape;
}

Tape read_tape(const Path& file, Warnings& warnings) {
    return read_within_memory(file,
                              [&] { return parse_tape(read_text(file, tape_limit_mb), to_text(file), warnings); });
}

std::string tape_text(const Tape& tape) {
    std::string text = "time";
    for (const TapeColumn& column : tape_columns)
        text.append(",").append(column.name);
    const std::vector<Tape::Row> only_the_start(1);
    for (Tape::Row row : tape.rows.empty() ? only_the_start : tape.rows) {
        fmt::format_to(std::back_inserter(text), "\n{}", row.time);
        for (const TapeColumn& column : tape_columns)
            fmt::format_to(std::back_inserter(text), ",{}",
                           column.button ? (row.input.*column.button ? 1.0 : 0.0) : column.number(row.input));
    }
    return text + '\n';
}

} // namespace feelbench

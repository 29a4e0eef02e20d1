#include "core/sim/tape.h"

#include "core/io/csv.h"
#include "core/io/text.h"

#include <fmt/format.h>

#include <array>

namespace feelbench {
namespace {

/// Row times are typed or rounded, so one counts from just before its time.
constexpr double time_slack = 1e-6;
constexpr std::size_t tape_limit_mb = 2048;

struct TapeColumn {
    std::string_view name;
    double largest;
    double& (*number)(Input&);
    bool Input::*button;
};

const std::array<TapeColumn, 13> tape_columns{{
    {"move_x", 1, [](Input& i) -> double& { return i.move.x; }},
    {"move_y", 1, [](Input& i) -> double& { return i.move.y; }},
    {"look_x", 1e9, [](Input& i) -> double& { return i.look.x; }},
    {"look_y", 1e9, [](Input& i) -> double& { return i.look.y; }},
    {"zoom", 1e9, [](Input& i) -> double& { return i.zoom; }},
    {"jump", 1, nullptr, &Input::jump},
    {"run", 1, nullptr, &Input::run},
    {"dash", 1, nullptr, &Input::dash},
    {"crouch", 1, nullptr, &Input::crouch},
    {"target_x", 1e7, [](Input& i) -> double& { return i.target.x; }},
    {"target_z", 1e7, [](Input& i) -> double& { return i.target.y; }},
    {"cursor_x", 1e7, [](Input& i) -> double& { return i.cursor.x; }},
    {"cursor_z", 1e7, [](Input& i) -> double& { return i.cursor.y; }},
}};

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
    if (csv.cell(column).empty())
        csv.fail("time: the cell is empty");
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
        column.number(input) = limited(value, column.largest);
}

} // namespace

std::int64_t Tape::tick_count(double tick_rate) const {
    return static_cast<std::int64_t>(std::ceil((duration() - time_slack) * tick_rate));
}

const Input& Tape::input_at(double time) const {
    static const Input nothing;
    const auto after = std::ranges::upper_bound(rows, time + time_slack, {}, &Row::time);
    return after == rows.begin() ? nothing : std::prev(after)->input;
}

void Tape::record(double start, double end, const Input& input) {
    const Input kept = input; // `input` may be one of the rows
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
    std::vector<std::pair<std::size_t, const TapeColumn*>> present;
    for (const TapeColumn& column : tape_columns)
        if (const auto index = csv.column(column.name))
            present.emplace_back(*index, &column);
    const bool has_cursor = csv.column("cursor_x") || csv.column("cursor_z");

    Tape tape;
    while (csv.next_row()) {
        Tape::Row row{read_time(csv, time_column, tape.duration())};
        for (const auto& [index, column] : present)
            read_cell(csv, index, *column, row.input);
        if (!has_cursor)
            row.input.cursor = row.input.target;
        tape.rows.push_back(row);
    }
    if (tape.rows.empty())
        csv.fail("there are no rows under the header");
    return tape;
}

Tape read_tape(const Path& file, Warnings& warnings) {
    return parse_tape(read_text(file, tape_limit_mb), to_text(file), warnings);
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

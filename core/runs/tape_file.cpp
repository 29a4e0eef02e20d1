// A take as CSV.
#include "core/runs/tape.h"

#include "core/io/csv.h"
#include "core/io/memory.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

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

} // namespace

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

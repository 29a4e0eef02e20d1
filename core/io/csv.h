#pragma once

#include "core/io/error.h"
#include "core/io/units.h"

#include <optional>
#include <string_view>

namespace feelbench {

/// Reads a table as spreadsheets and people save one: separated by commas, semicolons, tabs, bars or spaces, quoted or
/// not, with decimal commas, a title above the header, units below it, comment lines and empty rows.
class CsvReader {
public:
    /// The header is the first line with a column named `key_column`. `text` must outlive the reader.
    CsvReader(std::string_view text, std::string source, std::string_view key_column);

    /// In lower case, with underscores for spaces and without a unit in brackets: "Move X (m)" is "move_x".
    const std::vector<std::string>& columns() const { return columns_; }
    std::optional<std::size_t> column(std::string_view name) const;
    /// Makes number() convert the column from the unit that the header gives it, if any, to the first of `known`.
    /// Throws if that unit is not one of them.
    void convert_column(std::size_t column, Units known);

    /// Moves to the next row that holds anything.
    bool next_row();
    std::string_view cell(std::size_t column) const;
    /// TRUE and FALSE are 1 and 0. Throws for an empty cell, and for a number that could mean two things.
    double number(std::size_t column) const;

    /// "take.csv, line 4"
    std::string place() const;
    [[noreturn]] void fail(std::string_view cause) const;

private:
    void read_record(bool within_line);
    void find_header(std::string_view key_column);
    void read_units_row(std::size_t key_column);
    double number_as_written(std::size_t column) const;
    bool is_decimal_mark(char mark) const;

    std::string_view body_; ///< all that is under the header
    std::string_view rest_;
    std::string source_;
    char separator_ = ',';
    mutable std::optional<std::string> decimal_marks_; ///< those that the file uses, found when first in doubt
    int body_line_ = 0;
    int line_ = 0;
    int next_line_ = 1;
    std::vector<std::string> columns_;
    std::vector<std::string> unit_names_;
    std::vector<Unit> units_;
    std::vector<std::string> cells_;
};

/// `text` as one cell that a spreadsheet shows as it is, and never runs as a formula.
std::string csv_text(std::string_view text);

} // namespace feelbench

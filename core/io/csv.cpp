#include "core/io/csv.h"

#include "core/io/counted.h"
#include "core/io/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

namespace feelbench {
namespace {

constexpr std::size_t column_limit = 20'000;
constexpr std::string_view csv_separators = ",;\t|";

std::string column_name(std::string_view heading) {
    if (heading.starts_with('#'))
        heading.remove_prefix(1);
    std::string name = lowered(trimmed(heading.substr(0, heading.find_first_of("(["))));
    std::ranges::replace_if(
        name, [](char letter) { return letter == ' ' || letter == '-' || letter == '\n'; }, '_');
    return name;
}

/// "ms" from "Time (ms)", "Time [ms]" or "(ms)". Without brackets, nothing.
std::string unit_in_brackets(std::string_view text) {
    const auto open = text.find_first_of("([");
    if (open == std::string_view::npos)
        return "";
    text.remove_prefix(open + 1);
    return std::string(trimmed(text.substr(0, text.find_first_of(")]"))));
}

/// "1,200.5", "1.200,5" and "1 200,5" as "1200.5". Any other text is returned as it is.
std::string without_thousands(const std::string& text) {
    const auto mark = text.find_last_of(".,");
    if (mark == std::string::npos)
        return text;
    for (const std::string_view gap : {text[mark] == '.' ? "," : ".", " ", "'", "\u00a0", "\u202f"}) {
        std::string whole = text.substr(0, mark);
        std::string groups;
        while (whole.size() > gap.size() + 3 && whole.compare(whole.size() - 3 - gap.size(), gap.size(), gap) == 0) {
            groups.insert(0, whole, whole.size() - 3);
            whole.resize(whole.size() - 3 - gap.size());
        }
        if (!groups.empty())
            return whole.append(groups).append(".").append(text, mark + 1);
    }
    return text;
}

std::optional<double> parse_with_either_mark(std::string_view cell) {
    if (const auto value = parse_number(cell))
        return value;
    std::string text = without_thousands(std::string(cell));
    std::ranges::replace(text, ',', '.');
    return parse_number(text);
}

/// Whether the only mark in a number stands where a thousands separator would: "1.200" or "-12,500", but not "0.125".
bool could_be_thousands(std::string_view number) {
    constexpr std::string_view digits = "0123456789";
    number.remove_prefix(std::min(number.find_first_of("0123456789.,"), number.size()));
    const auto mark = number.find_first_not_of(digits);
    return mark >= 1 && mark <= 3 && number.size() == mark + 4 && number[0] != '0' &&
           (number[mark] == '.' || number[mark] == ',') &&
           number.find_first_not_of(digits, mark + 1) == std::string_view::npos;
}

/// A header that was split at spaces, with each unit in brackets joined to its name again. Nothing if it has another
/// separator, since its spaces are then within the names.
std::vector<std::string> spaced_headings(const std::vector<std::string>& words) {
    std::vector<std::string> headings;
    for (const std::string& word : words) {
        if (trimmed(word).find_first_of(csv_separators) != std::string_view::npos)
            return {};
        if (!headings.empty() && (word.starts_with('(') || word.starts_with('[')))
            headings.back() += word;
        else
            headings.push_back(word);
    }
    return headings;
}

} // namespace

CsvReader::CsvReader(std::string_view text, std::string source, std::string_view key_column)
    : rest_(text), source_(std::move(source)) {
    find_header(key_column);
    for (auto name = columns_.begin(); name != columns_.end(); ++name)
        if (!name->empty() && std::find(columns_.begin(), name, *name) != name)
            fail(fmt::format("the column '{}' appears twice", excerpt(*name)));
    unit_names_.resize(columns_.size());
    std::ranges::transform(cells_, unit_names_.begin(), unit_in_brackets);
    units_.resize(columns_.size());
    read_units_row(*column(key_column));
    body_ = rest_;
    body_line_ = next_line_;
}

/// A logger's second header line: "s", "m/s", "-".
void CsvReader::read_units_row(std::size_t key_column) {
    CsvReader ahead = *this;
    ahead.read_record(true);
    const auto unit_under = [&](std::size_t column) {
        const std::string_view cell = ahead.cell(column);
        return cell.starts_with('(') || cell.starts_with('[') ? unit_in_brackets(cell) : std::string(cell);
    };
    const auto is_number = [](const std::string& cell) { return parse_with_either_mark(cell).has_value(); };
    if ((unit_under(key_column) != "-" && !unit_named(unit_under(key_column), units::time)) ||
        std::ranges::any_of(ahead.cells_, is_number))
        return;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
        std::string& name = ahead.unit_names_[column];
        if (const std::string under = unit_under(column); !under.empty() && under != "-")
            name = name.empty() || lowered(name) == lowered(under) ? under : fmt::format("{} or {}", name, under);
    }
    *this = std::move(ahead);
}

void CsvReader::convert_column(std::size_t column, Units known) {
    const std::string& name = unit_names_[column];
    if (name.empty() || name == "-")
        return;
    const std::optional<Unit> unit = unit_named(name, known);
    if (!unit) {
        std::vector<std::string_view> names;
        for (const Unit& each : known)
            names.push_back(each.names.substr(0, each.names.find(' ')));
        fail(fmt::format("{}: '{}' is not a unit that can be converted; use one of: {}", excerpt(columns_[column]),
                         excerpt(name), fmt::join(names, ", ")));
    }
    units_[column] = *unit;
}

void CsvReader::find_header(std::string_view key_column) {
    const std::string_view text = rest_;
    const auto starts_with_key = [&](const std::string& name) {
        return name.starts_with(std::string(key_column) + '_');
    };
    std::string near_miss;
    // A title may hold the key column's name as a word, so the loosest readings are tried last.
    const std::initializer_list<std::pair<std::string_view, std::size_t>> readings{
        {csv_separators, 2}, {",", 1}, {" ", 2}};
    for (const auto& [separators, fewest_columns] : readings) {
        std::string_view from = text;
        for (int line = 1; line <= 100 && !from.empty(); ++line, from = rest_) {
            for (const char separator : separators) {
                separator_ = separator;
                rest_ = from;
                next_line_ = line;
                read_record(true);
                if (separator == ' ')
                    cells_ = spaced_headings(cells_);
                columns_.resize(cells_.size());
                std::ranges::transform(cells_, columns_.begin(), column_name);
                // Words after a lone column's unit are further columns, with spaces between them.
                if (columns_.size() < fewest_columns ||
                    (columns_.size() == 1 && cell(0).find_first_of(")]") < cell(0).size() - 1))
                    continue;
                if (column(key_column))
                    return;
                if (const auto like = std::ranges::find_if(columns_, starts_with_key);
                    like != columns_.end() && near_miss.empty())
                    near_miss = fmt::format("; line {} has '{}', but a unit goes in brackets, as in '{} (ms)'", line,
                                            excerpt(cell(like - columns_.begin())), key_column);
            }
        }
    }
    throw Error(
        fmt::format("{}, line 1: no header row with a column named '{}' was found{}", source_, key_column, near_miss));
}

void CsvReader::read_record(bool within_line) {
    line_ = next_line_++;
    cells_.assign(1, "");
    bool quoted = false;
    std::size_t at = 0;
    for (; at < rest_.size() && (rest_[at] != '\n' || (quoted && !within_line)); ++at) {
        const char letter = rest_[at];
        std::string& current = cells_.back();
        if (letter == '"' && quoted && rest_.substr(at).starts_with("\"\""))
            current += rest_[++at];
        else if (letter == '"' && (quoted || current.empty()))
            quoted = !quoted;
        else if (letter == ' ' && current.empty())
            continue;
        else if (letter == separator_ && !quoted)
            cells_.emplace_back();
        else
            current += letter;
        next_line_ += letter == '\n' ? 1 : 0;
        if (cells_.size() > column_limit)
            fail(fmt::format("more than the limit of {} columns", column_limit));
    }
    if (quoted && !within_line)
        fail("a quotation mark is opened and never closed");
    rest_.remove_prefix(std::min(at + 1, rest_.size()));
}

std::optional<std::size_t> CsvReader::column(std::string_view name) const {
    const auto found = std::ranges::find(columns_, name);
    return found == columns_.end() ? std::nullopt : std::optional<std::size_t>(found - columns_.begin());
}

bool CsvReader::next_row() {
    while (!rest_.empty()) {
        const bool comment =
            rest_.starts_with("# ") || rest_.starts_with("#\n") || rest_.starts_with("//") || rest_.starts_with("```");
        read_record(comment);
        while (!cells_.empty() && trimmed(cells_.back()).empty())
            cells_.pop_back();
        if (comment || cells_.empty())
            continue;
        if (cells_.size() > columns_.size())
            fail(fmt::format("{} values for {}{}", cells_.size(), counted(columns_.size(), "column"),
                             separator_ == ',' ? "; numbers with decimal commas need semicolons between them" : ""));
        return true;
    }
    return false;
}

std::string_view CsvReader::cell(std::size_t column) const {
    return column < cells_.size() ? trimmed(cells_[column]) : "";
}

double CsvReader::number(std::size_t column) const {
    const double value = units_[column].convert(number_as_written(column));
    if (!std::isfinite(value))
        fail(fmt::format("{}: '{}' is past the limit of a number", excerpt(columns_[column]), excerpt(cell(column))));
    return value;
}

double CsvReader::number_as_written(std::size_t column) const {
    const std::string_view text = cell(column);
    const auto refuse = [&](std::string_view cause) { fail(fmt::format("{}: {}", excerpt(columns_[column]), cause)); };
    if (text.empty())
        refuse("the cell is empty");
    const auto value = parse_with_either_mark(text);
    if (!value && lowered(text) != "true" && lowered(text) != "false")
        refuse(fmt::format("'{}' is not a finite number", excerpt(text)));
    if (!value)
        return lowered(text) == "true" ? 1 : 0;
    if (could_be_thousands(text) && !is_decimal_mark(text[text.size() - 4]))
        refuse(fmt::format("'{}' could mean {} or {:.0f}; write it with no thousands separator, or with one more "
                           "decimal place",
                           excerpt(text), *value, *value * 1000));
    return *value;
}

/// Goes by the numbers that can be read only one way. If there are none, semicolons go with decimal commas.
bool CsvReader::is_decimal_mark(char mark) const {
    if (!decimal_marks_) {
        std::string marks;
        CsvReader all = *this;
        all.rest_ = body_;
        all.next_line_ = body_line_;
        while (all.next_row())
            for (const std::string& cell : all.cells_)
                if (const auto last = cell.find_last_of(".,");
                    last != std::string::npos && marks.find(cell[last]) == std::string::npos &&
                    !could_be_thousands(trimmed(cell)) && parse_with_either_mark(cell))
                    marks += cell[last];
        decimal_marks_ = !marks.empty() ? marks : separator_ == ';' ? "," : ".";
    }
    return *decimal_marks_ == std::string_view(&mark, 1);
}

std::string CsvReader::place() const {
    return fmt::format("{}, line {}", source_, line_);
}

void CsvReader::fail(std::string_view cause) const {
    throw Error(fmt::format("{}: {}", place(), cause));
}

std::string csv_text(std::string_view text) {
    const auto first = text.find_first_not_of(" \t\r\n");
    const bool formula =
        first != std::string_view::npos && std::string_view("=+-@").find(text[first]) != std::string_view::npos;
    std::string cell = formula ? "'" : "";
    for (const char letter : text)
        cell.append(letter == '"' ? 2 : 1, letter);
    return cell.find_first_of(",;\"\t\r\n") == std::string::npos ? cell : '"' + cell + '"';
}

} // namespace feelbench

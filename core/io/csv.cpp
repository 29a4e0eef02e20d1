#include "core/io/csv.h"

#include "core/io/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace feelbench {
namespace {

constexpr std::size_t column_limit = 20'000;

std::string column_name(std::string_view heading) {
    if (heading.starts_with('#'))
        heading.remove_prefix(1);
    std::string name = lowered(trimmed(heading.substr(0, heading.find_first_of("(["))));
    std::ranges::replace_if(
        name, [](char letter) { return letter == ' ' || letter == '-' || letter == '\n'; }, '_');
    return name;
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

/// A logger's second header line: "s", "m/s", "-".
bool is_unit(std::string_view cell) {
    return cell.find_first_of("0123456789") == std::string_view::npos;
}

} // namespace

CsvReader::CsvReader(std::string_view text, std::string source, std::string_view key_column)
    : rest_(text), source_(std::move(source)) {
    if (!find_header(key_column))
        throw Error(fmt::format("{}, line 1: no header row with a column named '{}' was found", source_, key_column));
    for (auto name = columns_.begin(); name != columns_.end(); ++name)
        if (!name->empty() && std::find(columns_.begin(), name, *name) != name)
            fail(fmt::format("the column '{}' appears twice", excerpt(*name)));
    has_decimal_points_ = separator_ != ';' && rest_.find('.') != std::string_view::npos;
    skip_units(*column(key_column));
}

void CsvReader::skip_units(std::size_t key_column) {
    CsvReader ahead = *this;
    ahead.read_record(true);
    constexpr std::array<std::string_view, 7> plain_units{"-", "s", "(s)", "[s]", "sec", "secs", "seconds"};
    if (std::ranges::count(plain_units, lowered(ahead.cell(key_column))) > 0 &&
        std::ranges::all_of(ahead.cells_, is_unit))
        *this = std::move(ahead);
}

bool CsvReader::find_header(std::string_view key_column) {
    const std::string_view text = rest_;
    // A title may hold the key column's name as a word, so the loosest readings are tried last.
    const std::initializer_list<std::pair<std::string_view, std::size_t>> readings{{",;\t|", 2}, {",", 1}, {" ", 2}};
    for (const auto& [separators, fewest_columns] : readings) {
        std::string_view from = text;
        for (int line = 1; line <= 100 && !from.empty(); ++line, from = rest_) {
            for (const char separator : separators) {
                separator_ = separator;
                rest_ = from;
                next_line_ = line;
                read_record(true);
                columns_.resize(cells_.size());
                std::ranges::transform(cells_, columns_.begin(), column_name);
                if (columns_.size() >= fewest_columns && column(key_column))
                    return true;
            }
        }
    }
    return false;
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
            fail(fmt::format("{} values for {} columns{}", cells_.size(), columns_.size(),
                             separator_ == ',' ? "; numbers with decimal commas need semicolons between them" : ""));
        return true;
    }
    return false;
}

std::string_view CsvReader::cell(std::size_t column) const {
    return column < cells_.size() ? trimmed(cells_[column]) : "";
}

double CsvReader::number(std::size_t column) const {
    if (cell(column).empty())
        return 0;
    if (const auto value = parse_number(cell(column)))
        return *value;
    std::string text = without_thousands(lowered(cell(column)));
    if (text == "true" || text == "false")
        return text == "true" ? 1 : 0;

    const auto comma = text.find(',');
    const bool could_be_thousands = (separator_ == ',' || has_decimal_points_) && comma != std::string::npos &&
                                    comma + 4 == text.size() && !text.starts_with("0,") && !text.starts_with("-0,");
    std::ranges::replace(text, ',', '.');
    const auto value = parse_number(text);
    if (!value)
        fail(fmt::format("{}: '{}' is not a finite number", excerpt(columns_[column]), excerpt(cell(column))));
    if (could_be_thousands)
        fail(fmt::format("{}: '{}' could mean {} or {}; write it with a decimal point and no thousands separator",
                         excerpt(columns_[column]), excerpt(cell(column)), *value, *value * 1000));
    return *value;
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

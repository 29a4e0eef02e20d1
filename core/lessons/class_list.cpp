#include "core/lessons/class_list.h"

#include "core/io/csv.h"
#include "core/io/names.h"
#include "core/io/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace feelbench {
namespace {

constexpr std::size_t class_list_limit = 5000;
constexpr std::size_t most_title_lines = 5;

using Headings = std::initializer_list<std::string_view>;
const Headings whole_name_headings{"name", "full_name", "student", "student_name"};
const Headings first_name_headings{"first_name", "firstname", "given_name"};
const Headings last_name_headings{"last_name", "lastname", "surname", "family_name"};
const Headings id_headings{"id_number", "student_id", "student_number", "sis_user_id",   "id",   "identifier",
                           "username",  "user_name",  "sis_login_id",   "email_address", "email"};

std::vector<std::string> pieces_of(std::string_view text, std::string_view separators) {
    std::vector<std::string> pieces;
    for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size()))) {
        end = std::min(text.find_first_of(separators), text.size());
        std::string piece(text.substr(0, end));
        std::erase(piece, '"');
        if (!trimmed(piece).empty())
            pieces.emplace_back(trimmed(piece));
    }
    return pieces;
}

/// The first of the line's cells that is a heading which we know, spelled as CsvReader spells it.
std::optional<std::string> known_heading(std::string_view line) {
    for (const std::string& cell : pieces_of(line, ",;\t")) {
        std::string heading = lowered(cell);
        std::ranges::replace(heading, ' ', '_');
        for (const Headings& known : {whole_name_headings, first_name_headings, last_name_headings, id_headings})
            if (std::ranges::count(known, heading) > 0)
                return heading;
    }
    return std::nullopt;
}

/// A cell with a digit or an @ is an ID, and the others are the name.
ListedStudent student_on_line(std::string_view line) {
    ListedStudent student;
    for (const std::string& cell : pieces_of(line, ",;\t")) {
        if (cell.find_first_of("0123456789@") != std::string::npos)
            student.ids.push_back(cell);
        else
            student.name += (student.name.empty() ? "" : ", ") + cell;
    }
    return student;
}

std::vector<std::string> cells_under(const CsvReader& table, const Headings& headings) {
    std::vector<std::string> cells;
    for (const std::string_view heading : headings)
        if (const auto column = table.column(heading); column && !trimmed(table.cell(*column)).empty())
            cells.emplace_back(trimmed(table.cell(*column)));
    return cells;
}

ListedStudent student_in_row(const CsvReader& table) {
    const std::vector<std::string> whole = cells_under(table, whole_name_headings);
    const std::string both = joined(cells_under(table, first_name_headings), " ") + " " +
                             joined(cells_under(table, last_name_headings), " ");
    ListedStudent student{whole.empty() ? std::string(trimmed(both)) : whole[0], cells_under(table, id_headings)};
    // Moodle's sheet has "Participant 101" for the number in its folders' names.
    constexpr std::string_view participant = "Participant ";
    for (std::string& id : student.ids)
        id.erase(0, id.starts_with(participant) ? participant.size() : 0);
    return student;
}

} // namespace

NameKeys name_keys(std::string_view name) {
    constexpr std::size_t most_words = 12;
    std::vector<std::string> words = name_words(name);
    NameKeys keys;
    for (std::size_t turn = 0; turn < std::min(words.size(), most_words); ++turn) {
        keys.insert(joined(words, ""));
        std::ranges::rotate(words, words.begin() + 1);
    }
    return keys;
}

bool share_a_key(const NameKeys& a, const NameKeys& b) {
    return std::ranges::any_of(a, [&](const std::string& key) { return b.contains(key); });
}

std::vector<ListedStudent> parse_class_list(std::string_view text, const std::string& source) {
    std::vector<ListedStudent> students;
    const auto add = [&](ListedStudent student) {
        if (student.name.empty() && !student.ids.empty())
            student.name = student.ids[0];
        // Canvas adds these two rows to its gradebook.
        if (!student.name.empty() && student.name != "Points Possible" && student.name != "Student, Test")
            students.push_back(std::move(student));
        if (students.size() > class_list_limit)
            throw Error(fmt::format("{}: more than the limit of {} students", source, class_list_limit));
    };
    const std::vector<std::string> lines = pieces_of(text, "\n");
    // A title may stand above the headings.
    std::optional<std::string> heading;
    std::size_t read = 0;
    while (!heading && read < std::min(lines.size(), most_title_lines + 1))
        heading = known_heading(lines[read++]);
    if (heading && pieces_of(lines[read - 1], ",;\t").size() > 1) {
        for (CsvReader table(text, source, *heading); table.next_row();)
            add(student_in_row(table));
    } else {
        for (std::size_t index = heading ? read : 0; index < lines.size(); ++index)
            add(student_on_line(lines[index]));
    }
    if (students.empty())
        throw Error(fmt::format("{}: the class list has no students; put a name or an ID on each line", source));
    return students;
}

std::vector<ListedStudent> read_class_list(const Path& file) {
    constexpr std::size_t limit_mb = 4;
    return parse_class_list(read_text(file, limit_mb), to_text(file));
}

} // namespace feelbench

#include "core/lessons/marks_table.h"

#include "core/io/csv.h"
#include "core/io/text.h"
#include "core/lessons/scenario.h"
#include "core/lessons/student_numbers.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

MarkColumn goal_column(const Measure& goal, std::size_t index) {
    const auto cell = [index, decimals = goal.decimals](const StudentMark& mark) -> std::string {
        if (index >= mark.attempt.measured.size())
            return "";
        const double value = mark.attempt.measured[index];
        return std::isnan(value) ? "never" : fmt::format("{:.{}f}", value, decimals);
    };
    return {fmt::format("{} ({})", goal.label, wanted_text(goal)), cell, true, static_cast<int>(index)};
}

/// Semicolons part a rule's lines as well as line breaks do, but a comment would run on over them.
std::string on_one_line(std::string_view rule) {
    std::vector<std::string_view> lines;
    for (std::size_t end = 0; !rule.empty(); rule.remove_prefix(std::min(end + 1, rule.size()))) {
        end = std::min(rule.find_first_of("\r\n"), rule.size());
        if (const std::string_view line = trimmed(rule.substr(0, std::min(end, rule.find('#')))); !line.empty())
            lines.push_back(line);
    }
    return joined(lines, "; ");
}

MarkColumn value_column(const Lesson& lesson, std::size_t index) {
    const LessonControl& control = lesson.challenge().controls[index];
    Preset start = lesson.start;
    const Param param = parameters(start).at(control.key);
    const auto cell = [index](const StudentMark& mark) {
        return index < mark.attempt.values.size() ? on_one_line(value_text(mark.attempt.values[index].second)) : "";
    };
    return {control.key, cell, param.is_numeric(), -1, control.label.empty() ? param.label : control.label};
}

std::string notes_text(const StudentMark& mark) {
    std::vector<std::string> notes = mark.notes;
    if (!mark.attempt.problem.empty() || !mark.attempt.warnings.empty())
        notes.insert(notes.begin(), mark.attempt.problem.empty() ? mark.attempt.warnings[0] : mark.attempt.problem);
    return joined(notes, "; ");
}

} // namespace

std::vector<MarkColumn> mark_columns(const Lesson& lesson) {
    using Mark = const StudentMark&;
    std::vector<MarkColumn> columns{{"file", [](Mark m) { return m.attempt.name; }},
                                    {"result", [](Mark m) { return std::string(m.result()); }},
                                    {"goals met", [](Mark m) { return std::to_string(m.attempt.goals_met); }, true}};
    for (std::size_t index = 0; index < lesson.challenge().measures.size(); ++index)
        columns.push_back(goal_column(lesson.challenge().measures[index], index));
    for (std::size_t index = 0; index < lesson.challenge().controls.size(); ++index)
        columns.push_back(value_column(lesson, index));
    columns.insert(
        columns.end(),
        {{"other changes (ignored)", [](Mark m) { return key_list(m.attempt.other_changes); }},
         {"notes", notes_text},
         {"student", &StudentMark::student},
         {"id", &StudentMark::id},
         {"points", [](Mark m) { return fmt::format("{:g}", m.points); }, true},
         {"out of", [](Mark m) { return fmt::format("{:g}", full_points(*m.lesson)); }, true},
         {"flags", flags_text},
         {"handed in", [](Mark m) { return m.handed_in ? timestamp_text(*m.handed_in) : ""; }},
         {"saved as", &StudentMark::saved_as},
         {"numbers", [](Mark m) { return m.attempt.measured.empty() ? "" : numbers_text(m.lesson->numbers); }}});
    return columns;
}

std::string marks_csv(const Lesson& lesson, std::span<const StudentMark> marks) {
    const std::vector<MarkColumn> columns = mark_columns(lesson);
    // Without the byte-order mark, Excel reads a name such as Zoë in the wrong encoding.
    std::string text = "\xEF\xBB\xBF";
    const auto ending = [&](const MarkColumn& column) { return &column == &columns.back() ? "\n" : ","; };
    for (const MarkColumn& column : columns)
        text += csv_text(column.heading) + ending(column);
    for (const StudentMark& mark : marks)
        for (const MarkColumn& column : columns)
            text += (column.is_number ? column.cell(mark) : csv_text(column.cell(mark))) + ending(column);
    return text;
}

std::string flags_text(const StudentMark& mark) {
    std::vector<std::string_view> names(mark.flags.size());
    std::ranges::transform(mark.flags, names.begin(), flag_name);
    return joined(names, ", ");
}

std::string flag_counts(std::span<const StudentMark> marks) {
    std::map<MarkFlag, int> counts;
    for (const StudentMark& mark : marks)
        for (const MarkFlag flag : mark.flags)
            ++counts[flag];
    std::vector<std::string> parts;
    parts.reserve(counts.size());
    for (const auto& [flag, count] : counts)
        parts.push_back(fmt::format("{} {}", count, flag_name(flag)));
    return joined(parts, ", ");
}

} // namespace feelbench

#pragma once

#include "core/lessons/class_marks.h"

namespace feelbench {

/// A column of the marks, which the CSV file and the dialog share.
struct MarkColumn {
    std::string heading;
    std::function<std::string(const StudentMark&)> cell;
    bool is_number = false; ///< if not, it is text even where it looks like a number
    int goal = -1;          ///< the goal that it measures, if any
    std::string label;      ///< a parameter's name for people, where the heading is its key
};

/// Release 1's columns, in their order, and then the newer ones.
std::vector<MarkColumn> mark_columns(const Lesson& lesson);

std::string marks_csv(const Lesson& lesson, std::span<const StudentMark> marks);

/// "late, copied".
std::string flags_text(const StudentMark& mark);
/// "2 missing, 1 late", or nothing.
std::string flag_counts(std::span<const StudentMark> marks);

} // namespace feelbench

#pragma once

#include "core/lessons/marking.h"
#include "core/lessons/students.h"

namespace feelbench {

/// Something for the teacher to look at. None of these changes the points by itself.
enum class MarkFlag { missing, late, copied, perhaps_copied, wrong_lesson, no_name, other_name, not_listed };

std::string_view flag_name(MarkFlag flag);

/// One student's row.
struct StudentMark {
    std::string student;
    std::string id;
    Attempt attempt;                      ///< of the file that counts
    std::shared_ptr<const Lesson> lesson; ///< with the numbers that it was marked on
    double points = 0;
    std::set<MarkFlag> flags;
    std::vector<std::string> notes;
    std::optional<Timestamp> handed_in;
    std::string saved_as; ///< the name in the file

    /// "pass", "fail", "error" or "missing".
    std::string_view result() const { return flags.contains(MarkFlag::missing) ? "missing" : attempt.result(); }
};

struct MarkingRules {
    std::vector<ListedStudent> class_list;
    std::optional<Timestamp> due;
};

/// A mark for each student. `progress` is told the share that is done, and stops the marking by returning false.
std::vector<StudentMark> mark_class(const Lesson& lesson, std::span<const HandedFile> files, const MarkingRules& rules,
                                    const std::function<bool(double)>& progress = {});

/// What a teacher's marking would make of this one file.
StudentMark mark_file(const Lesson& lesson, const Path& file);

/// The sum of the goals' points.
double full_points(const Lesson& lesson);

} // namespace feelbench

#pragma once

#include "core/lessons/class_marks.h"

namespace feelbench {

/// Flags both sides of each copy, since the files do not show who gave and who took. The three lists run side by side,
/// and `files` has the file that counts for each student, or null.
void flag_copies(const Lesson& lesson, std::span<const StudentWork> students, std::span<const HandedFile* const> files,
                 std::span<StudentMark> marks);

} // namespace feelbench

#pragma once

#include "core/lessons/lesson.h"

namespace feelbench {

enum class Copy {
    student, ///< room for predictions and measurements, and only the formulas of a step after its prediction
    teacher, ///< the whole lesson, with the answers, the measured values, the hints and a solution
};

/// A PDF in black on white, on the paper usual in the user's country. Throws if it cannot be written.
void write_worksheet(const Lesson& lesson, Copy copy, const Path& file);

} // namespace feelbench

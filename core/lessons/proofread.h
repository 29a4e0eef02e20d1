#pragma once

#include "core/lessons/lesson.h"

namespace feelbench {

/// The mistakes that only running a lesson shows, each with its file and line: a formula that the simulation
/// contradicts or that never applies, a step's measure outside its bounds, a start that passes the challenge, a
/// solution.json that does not, and a student's numbers that cannot be met. `lesson` has its plain numbers.
Warnings proofread(const Lesson& lesson);

} // namespace feelbench

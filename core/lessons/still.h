#pragma once

#include "core/lessons/drawing.h"
#include "core/lessons/lesson.h"

namespace feelbench {

/// The tick of a step that its prediction is asked over, and that the worksheet draws.
struct Still {
    double time = 0; ///< at the end of that tick
    FigureMoment moment;
};

Still find_still(const Lesson& lesson, const LessonStep& step, bool answered);

/// What the step's figure is drawn from, given the symbols' values on a tick.
FigureMoment figure_moment(const Symbols& symbols, const LessonStep& step, const SymbolValues& values,
                           const View& camera, bool answered);

/// Adds each shape that never appears, each handle that its symbols do not move, and each label that gives away the
/// answer to the prediction.
void proofread_figure(const Lesson& lesson, const LessonStep& step, Warnings& mistakes);

} // namespace feelbench

#pragma once

#include "core/lessons/json_fields.h"
#include "core/lessons/lesson.h"

namespace feelbench {

/// `view`, with those of the scene's keys that say how it is shown.
StepView read_view(const JsonField& field, StepView view);

/// Whether an entry of "sliders" names a free symbol.
bool names_free_symbol(const JsonField& slider, const Symbols& symbols);

/// Reads "figure", "values", "still" and "before_answer" into a step whose view and controls have been read, and gives
/// it a control for all that can be dragged. `named` is the lesson's "figures".
void read_step_figure(const JsonField& field, const JsonField& named, const Lesson& lesson, LessonStep& step);

/// What is shown until the prediction has its answer, unless the lesson says otherwise: `view`, less the velocities.
StepView usual_still_view(StepView view);

} // namespace feelbench

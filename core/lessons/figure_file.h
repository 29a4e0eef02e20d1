#pragma once

#include "core/lessons/json_fields.h"
#include "core/lessons/lesson.h"

namespace feelbench {

FigurePlane read_plane(const JsonField& field);

/// The shapes of a "figure" that is seen in `view`. A text among them names a list in `named`.
FigureShapes read_figure(const JsonField& field, const JsonField& named, const Symbols& symbols, const StepView& view);

} // namespace feelbench

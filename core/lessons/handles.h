#pragma once

#include "core/lessons/drawing.h"
#include "core/lessons/label_layout.h"
#include "core/lessons/lesson.h"

namespace feelbench {

/// What changes when a student moves a symbol.
enum class DragTarget { free_symbol, parameter, target, stick };

/// Nothing for a symbol that cannot be moved.
std::optional<DragTarget> drag_target(const Symbol& symbol);

/// For each part of a symbol that can be moved in that step.
Range drag_range(const Symbol& symbol, const LessonStep& step, const ParamTable& table);

/// The values of the shape's dragged symbols that bring its handle nearest to `pointer`, each within its one of
/// `ranges`. Of several that do so, it takes the nearest to their present values.
SymbolSettings drag_handle(const FigureShape& shape, const Symbols& symbols, std::span<const Range> ranges,
                           const FigureMoment& moment, const Projection& project, const Vec2& pointer);

/// On the symbol's own grid, and within its range. Not for a parameter.
Quantity snapped(const Quantity& value, const Symbol& symbol);

/// `tape`, with the target or the stick at `value` from `time` to its end.
Tape with_input_from(Tape tape, double time, DragTarget input, const Vec2& value);

} // namespace feelbench

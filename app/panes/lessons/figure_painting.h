#pragma once

#include "app/document/view_figure.h"
#include "app/widgets/math_box.h"
#include "core/lessons/drawing.h"
#include "core/lessons/lesson.h"

namespace feelbench {

/// A figure's label on a plate of that colour. A number on an axis is smaller, and has no plate.
Lettering lettering_of(const Drawing::Label& label, double em, const SymbolColors& colors, const QColor& plate);

/// A drawing for paper, in black, seen as the view's camera sees it but without perspective. It is `width` wide.
Lettering printed_figure(const Drawing& drawing, const StepView& view, double width);

} // namespace feelbench

#pragma once

#include "core/kernel/params/param.h"

#include <QString>

namespace feelbench {

class Document;

/// The value one notch above (`direction` 1) or below (-1). A number moves by a round hundredth or so of its slider
/// and stops at the slider's ends; a choice goes round; a flag goes on or off.
Value nudged(const Param& param, int direction);

/// Selects the next or the previous parameter that applies and can be nudged.
void select_neighbour(Document& document, int direction);

/// Nudges the selected parameter, as part of a drag.
void nudge_selected(Document& document, int direction);

/// "Jump › Gravity: 20 m/s²", or nothing.
QString selection_text(const Document& document);

} // namespace feelbench

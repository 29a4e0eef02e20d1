#pragma once

#include "core/runs/preset.h"

#include <QStringList>

class QLabel;

namespace feelbench {

/// One for each parameter that differs: "Jump speed 7 m/s → 8.9 m/s".
QStringList change_phrases(const Preset& before, const Preset& after);

/// Shows `text` in a label made by text_label(), as a warning or not. A label with no text is hidden.
void show_message(QLabel& label, const QString& text, bool warning = false);

} // namespace feelbench

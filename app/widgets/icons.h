#pragma once

#include <QIcon>

class QToolButton;

namespace feelbench {

/// resources/icons/NAME.svg, with `currentColor` drawn in the theme's colour at any size and pixel ratio.
QIcon icon(const QString& name);

/// A flat button that shows an icon alone. `text` is its tooltip, and its name for screen readers.
QToolButton* icon_button(const QString& name, const QString& text, QWidget* parent = nullptr);

} // namespace feelbench

#pragma once

#include <QIcon>

class QToolButton;

namespace feelbench {

/// resources/icons/NAME.svg, at any size and pixel ratio. One that has no colours of its own takes the theme's.
QIcon icon(const QString& name);

/// A flat button that shows an icon alone. `text` is its tooltip, and its name for screen readers.
QToolButton* icon_button(const QString& name, const QString& text, QWidget* parent = nullptr);

} // namespace feelbench

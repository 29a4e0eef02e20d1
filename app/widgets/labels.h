#pragma once

#include <QString>

class QColor;
class QLabel;
class QWidget;

namespace feelbench {

enum class TextRole { body, muted, heading, title, warning };

/// Makes a label's colour and type follow the theme. It may be given another role later, unless it is a title.
void set_text_role(QWidget& label, TextRole role);
/// For a colour that no role has. Call it again when the theme changes.
void set_text_color(QWidget& label, const QColor& color);

/// Keeps a widget at least as wide as `text` and `margin`, in the theme's size of type.
void keep_room_for(QWidget& widget, const QString& text, int margin = 0);

/// A label of plain text that follows the theme. All but headings wrap.
QLabel* text_label(const QString& text, TextRole role = TextRole::body, QWidget* parent = nullptr);

} // namespace feelbench

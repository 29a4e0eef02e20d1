#pragma once

#include <QString>

#include <functional>

class QLabel;
class QWidget;

namespace feelbench {

/// A dialog that shows `message` as plain text. It does not block the caller.
void show_error(QWidget* parent, const QString& title, const QString& message);

/// Runs `action`. If it throws, shows the message under `title` and returns false.
bool try_or_show_error(QWidget* parent, const QString& title, const std::function<void()>& action);

enum class TextRole { body, muted, heading, title, warning };

/// A label of plain text that follows the theme. All but headings wrap.
QLabel* text_label(const QString& text, TextRole role = TextRole::body, QWidget* parent = nullptr);

} // namespace feelbench

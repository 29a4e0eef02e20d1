#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace feelbench {

/// A dialog that shows `message` as plain text. It does not block the caller.
void show_error(QWidget* parent, const QString& title, const QString& message);

/// Runs `action`. If it throws, shows the message under `title` and returns false.
bool try_or_show_error(QWidget* parent, const QString& title, const std::function<void()>& action);

} // namespace feelbench

#pragma once

#include "core/io/error.h"

#include <QString>

#include <functional>

class QWidget;

namespace feelbench {

/// Asks for a file of the same type as `suggestion`, and gives it to `write`. Any Error is shown. It does not block.
void ask_to_save(QWidget* parent, const QString& title, const QString& suggestion,
                 const std::function<void(const Path&)>& write);

/// The same, for a file that exists.
void ask_for_file(QWidget* parent, const QString& title, const QString& filter,
                  const std::function<void(const Path&)>& use);

/// The same, for a folder that exists.
void ask_for_folder(QWidget* parent, const QString& title, const std::function<void(const Path&)>& use);

} // namespace feelbench

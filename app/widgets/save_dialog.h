#pragma once

#include "core/io/error.h"

#include <QStringList>

#include <functional>

class QWidget;

namespace feelbench {

/// Asks where to save, and waits. The file has a type of the `filters`, such as "Picture (*.png)". Empty if cancelled.
Path ask_where_to_save(QWidget* parent, const QString& title, const QStringList& filters, const QString& suggestion,
                       const QString& folder = {});

/// "JSON (*.json)" for "json".
QString filter_for(const QString& type);

/// Asks for a file of the same type as `suggestion`, and gives it to `write`. Any Error is shown. It does not block.
void ask_to_save(QWidget* parent, const QString& title, const QString& suggestion,
                 const std::function<void(const Path&)>& write);

/// The same, for a file that exists.
void ask_for_file(QWidget* parent, const QString& title, const QString& filter,
                  const std::function<void(const Path&)>& use);

/// The same, for a folder that exists.
void ask_for_folder(QWidget* parent, const QString& title, const std::function<void(const Path&)>& use);

} // namespace feelbench

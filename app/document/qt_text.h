#pragma once

#include "core/io/text.h"

#include <QString>

namespace feelbench {

inline QString qt_text(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QString qt_path(const Path& path) {
    return qt_text(to_text(path));
}

inline Path path_of(const QString& text) {
    return to_path(text.toStdString());
}

inline QString capitalised(const QString& text) {
    return text.left(1).toUpper() + text.mid(1);
}

/// A tooltip that wraps, and shows `text` as it is even if it looks like HTML.
inline QString plain_tooltip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

} // namespace feelbench

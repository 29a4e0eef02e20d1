#pragma once

#include "core/io/error.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <optional>

namespace feelbench {

/// Tells when another program changes what a file holds, whether it writes in place or replaces the file.
class FileWatch : public QObject {
    Q_OBJECT
public:
    explicit FileWatch(QObject* parent = nullptr);

    /// Takes the file as it is now for unchanged. An empty path watches nothing.
    void watch(const Path& file);
    const Path& file() const { return file_; }

signals:
    void changed();
    void removed();

private:
    void check();

    Path file_;
    std::optional<std::string> known_; ///< nothing while it cannot be read
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};

} // namespace feelbench

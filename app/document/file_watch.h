#pragma once

#include "core/io/error.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace feelbench {

/// Tells when some files may have been written, replaced, removed or put back.
class FileWatch : public QObject {
    Q_OBJECT
public:
    explicit FileWatch(QObject* parent = nullptr);

    /// In place of those watched before.
    void watch(std::vector<Path> files);
    /// Emits touched() shortly.
    void touch();

signals:
    void touched();

private:
    std::vector<Path> files_;
    QFileSystemWatcher watcher_;
    QTimer quiet_;
};

} // namespace feelbench

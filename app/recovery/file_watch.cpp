#include "app/recovery/file_watch.h"

#include "app/document/qt_text.h"

#include <QFileInfo>

namespace feelbench {
namespace {

std::optional<std::string> bytes_of(const Path& file) {
    constexpr std::size_t limit_mb = 16;
    try {
        return QFileInfo(qt_path(file)).isFile() ? std::optional(read_bytes(file, limit_mb)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

FileWatch::FileWatch(QObject* parent) : QObject(parent) {
    // Editors save in several steps, so the file is read once they have stopped.
    quiet_.setSingleShot(true);
    quiet_.setInterval(250);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, [this] {
        if (!quiet_.isActive())
            quiet_.start();
    });
    connect(&quiet_, &QTimer::timeout, this, &FileWatch::check);
}

void FileWatch::watch(const Path& file) {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    file_ = file;
    known_ = bytes_of(file);
    if (known_)
        watcher_.addPath(qt_path(file));
    if (file.has_parent_path())
        watcher_.addPath(qt_path(file.parent_path()));
}

void FileWatch::check() {
    const std::optional<std::string> before = known_;
    watch(file_); // a file that was replaced is no longer watched
    if (known_ == before)
        return;
    if (known_)
        emit changed();
    else
        emit removed();
}

} // namespace feelbench

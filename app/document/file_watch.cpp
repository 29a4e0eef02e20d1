#include "app/document/file_watch.h"

#include "app/document/qt_text.h"

#include <QFileInfo>

namespace feelbench {

FileWatch::FileWatch(QObject* parent) : QObject(parent) {
    // Editors save in several steps, so the file is read once they have stopped.
    quiet_.setSingleShot(true);
    quiet_.setInterval(250);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &quiet_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &FileWatch::touch);
    connect(&quiet_, &QTimer::timeout, this, [this] {
        watch(files_); // the system stops watching a file that is replaced
        emit touched();
    });
}

void FileWatch::watch(std::vector<Path> files) {
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty())
        watcher_.removePaths(watched);
    files_ = std::move(files);
    for (const Path& file : files_)
        for (const QString& path : {qt_path(file), qt_path(file.parent_path())})
            if (QFileInfo::exists(path))
                watcher_.addPath(path);
}

void FileWatch::touch() {
    if (!quiet_.isActive())
        quiet_.start();
}

} // namespace feelbench

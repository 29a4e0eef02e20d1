#pragma once

#include "core/io/error.h"

#include <QByteArray>

#include <string_view>

namespace feelbench {

/// A file's path, with a digest of what it held when it was last read or written.
class DiskFile {
public:
    enum class State { same, changed, missing };

    /// No file.
    DiskFile() = default;
    /// The file as it is now. Make it before reading, so that a change during the reading counts as a change.
    explicit DiskFile(const Path& path);
    DiskFile(const Path& path, QByteArray digest);
    /// Throws an Error if the write fails, or if `path` is a built-in's or a model's.
    static DiskFile write(const Path& path, std::string_view text);

    /// Absolute, or empty.
    const Path& path() const { return path_; }
    const QByteArray& digest() const { return digest_; }
    /// False for no file, a built-in and a model. These are never written, and their state is always `same`.
    bool is_writable() const { return writable_; }
    bool is_missing() const;
    /// Reads the whole file.
    State state() const;
    /// Whether `other` leads to this file, through links or otherwise.
    bool is_at(const Path& other) const;

    bool operator==(const DiskFile&) const = default;

private:
    Path path_;
    QByteArray digest_;
    bool writable_ = false;
};

/// A preset or a level as its file holds it.
template <class Kind>
struct Stored {
    Kind saved;
    DiskFile file;
    bool outdated = false; ///< the file needs writing, whatever `saved` says

    /// Whether `edited` is what the file held when it was last read or written, and the file is still there.
    bool holds(const Kind& edited) const { return !outdated && edited == saved && !file.is_missing(); }
};

} // namespace feelbench

#include "app/document/disk_file.h"

#include "app/document/qt_text.h"
#include "core/assets/load_model.h"
#include "core/io/built_ins.h"
#include "core/io/output_file.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace feelbench {
namespace {

constexpr auto digest_algorithm = QCryptographicHash::Sha256;

/// Empty if the file cannot be read.
QByteArray current_digest(const Path& path) {
    QFile file(qt_path(path));
    QCryptographicHash hash(digest_algorithm);
    const bool read = QFileInfo(file).isFile() && file.open(QFile::ReadOnly) && hash.addData(&file);
    return read ? hash.result().toHex() : QByteArray();
}

} // namespace

DiskFile::DiskFile(const Path& path) : DiskFile(path, {}) {
    if (writable_)
        digest_ = current_digest(path_);
}

DiskFile::DiskFile(const Path& path, QByteArray digest)
    : digest_(std::move(digest)), writable_(!path.empty() && !is_built_in(path) && !is_model_file(path)) {
    std::error_code ignored;
    if (!path.empty())
        path_ = std::filesystem::absolute(path, ignored).lexically_normal();
}

DiskFile DiskFile::write(const Path& path, std::string_view text) {
    if (is_built_in(path))
        throw Error(to_text(path) + ": built-in files are never overwritten; save it in another folder");
    if (is_model_file(path))
        throw Error(to_text(path) + ": this is saved as JSON, and never over a model");
    write_file(path, text);
    return {path, QCryptographicHash::hash(QByteArrayView(text), digest_algorithm).toHex()};
}

bool DiskFile::is_missing() const {
    std::error_code ignored;
    return writable_ && !std::filesystem::exists(path_, ignored);
}

DiskFile::State DiskFile::state() const {
    if (is_missing())
        return State::missing;
    return !writable_ || current_digest(path_) == digest_ ? State::same : State::changed;
}

bool DiskFile::is_at(const Path& other) const {
    std::error_code ignored;
    return std::filesystem::equivalent(path_, other, ignored);
}

} // namespace feelbench

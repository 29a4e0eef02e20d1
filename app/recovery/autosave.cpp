#include "app/recovery/autosave.h"

#include "app/document/qt_text.h"
#include "app/playback/playback.h"
#include "core/assets/load_model.h"
#include "core/io/output_file.h"
#include "core/sim/preset_file.h"
#include "core/world/level_file.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTimer>
#include <QUuid>

namespace feelbench {
namespace {

constexpr auto preset_copy = "preset.json";
constexpr auto level_copy = "level.json";
constexpr auto take_copy = "take.csv";
/// Says where the copies came from. It is written last, so a folder without one holds nothing worth recovering.
constexpr auto origin_note = "origin.json";

/// Beside the folder and not in it, so that the folder is never there unlocked.
QString lock_file_of(const Path& folder) {
    return qt_path(folder) + ".lock";
}

bool take_lock(QLockFile& lock) {
    lock.setStaleLockTime(0); // only its owner's end frees it
    return lock.tryLock();
}

void remove_quietly(const Path& path) {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

void write_copies(const Path& folder, const Contents& contents, const std::optional<Tape>& take) {
    make_folder(folder);
    write_file(folder / preset_copy, preset_text(contents.preset));
    write_file(folder / level_copy, level_text(contents.level, contents.level.folder));
    if (take)
        write_file(folder / take_copy, tape_text(*take));
    const QJsonObject origin{{"preset_file", qt_path(contents.preset_file)},
                             {"preset_folder", qt_path(contents.preset.folder)},
                             {"level_file", qt_path(contents.level_file)},
                             {"level_folder", qt_path(contents.level.folder)},
                             {"level_modified", contents.level != contents.saved_level}};
    write_file(folder / origin_note, QJsonDocument(origin).toJson().toStdString());
}

/// The file as it is now, or an empty value if it has gone, so that the recovered copy counts as unsaved.
template <class Read>
auto saved_copy(const Path& file, Read read) {
    Warnings ignored;
    using Copy = decltype(read(file, ignored));
    try {
        return is_model_file(file) ? Copy{} : read(file, ignored);
    } catch (const Error&) {
        return Copy{};
    }
}

} // namespace

Autosave::Autosave(Document& document, Playback& playback, const Path& root, QObject* parent)
    : QObject(parent), document_(document), playback_(playback),
      folder_(root / path_of(QUuid::createUuid().toString(QUuid::Id128))), lock_(lock_file_of(folder_)) {
    const auto note_edit = [this] { document_changed_ = true; };
    connect(&document, &Document::preset_changed, this, note_edit);
    connect(&document, &Document::level_changed, this, note_edit);
    connect(&document, &Document::files_changed, this, note_edit);
    connect(&playback, &Playback::take_replaced, this, [this] { take_changed_ = true; });
    connect(&writer_, &Job::failed, this, &Autosave::report);

    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, [this] {
        // A long take is written less often, so that writing it stays a small share of the time.
        const auto take_interval_ms = 4000 + std::ssize(playback_.users_take().rows) / 4;
        if (!writer_.running())
            save_changes(since_take_.hasExpired(take_interval_ms));
    });
    timer->start(2000);
    since_take_.start();
}

Autosave::~Autosave() {
    writer_.cancel();
    writer_.wait();
    remove_quietly(folder_);
}

bool Autosave::flush() {
    writer_.wait();
    save_changes(true);
    writer_.wait();
    return !failing_;
}

void Autosave::save_changes(bool take_too) {
    const Tape& take = playback_.users_take();
    const bool writes_take = take_too && (take_changed_ || take.duration() != saved_duration_);
    if (!std::exchange(document_changed_, false) && !writes_take)
        return;
    const Contents& contents = document_.users_work();
    if (contents.preset == contents.saved_preset && contents.level == contents.saved_level && !has_any_input(take))
        return remove_quietly(folder_);

    std::error_code ignored;
    std::filesystem::create_directories(folder_.parent_path(), ignored);
    if (!lock_.isLocked() && !take_lock(lock_))
        return report(qt_path(folder_.parent_path()) + tr(": cannot be written to"));
    if (writes_take) {
        take_changed_ = false;
        saved_duration_ = take.duration();
        since_take_.start();
    }
    writer_.start(
        [folder = folder_, contents, copy = writes_take ? std::optional(take) : std::nullopt](JobControl&) {
            write_copies(folder, contents, copy);
            return true;
        },
        [this](bool) { failing_ = false; });
}

void Autosave::report(const QString& cause) {
    document_changed_ = take_changed_ = true;
    if (!std::exchange(failing_, true))
        document_.notify(tr("Autosave is not working. %1").arg(cause), Document::Severity::warning);
}

Leftover::Leftover(Path folder) : folder_(std::move(folder)), lock_(lock_file_of(folder_)) {}

std::vector<std::shared_ptr<Leftover>> Leftover::claim_all(const Path& root) {
    std::vector<std::shared_ptr<Leftover>> found;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(root, ignored)) {
        auto leftover = std::make_shared<Leftover>(Path(entry.path()).replace_extension());
        if (!take_lock(leftover->lock_))
            continue;
        if (std::filesystem::exists(leftover->folder_ / origin_note, ignored))
            found.push_back(std::move(leftover));
        else
            leftover->discard();
    }
    std::ranges::sort(found, [](const auto& a, const auto& b) { return a->time() > b->time(); });
    return found;
}

QDateTime Leftover::time() const {
    return QFileInfo(qt_path(folder_ / origin_note)).lastModified();
}

Contents Leftover::contents() const {
    const QJsonObject origin =
        QJsonDocument::fromJson(QByteArray::fromStdString(read_bytes(folder_ / origin_note, 1))).object();
    const auto path = [&](const char* key) { return path_of(origin[key].toString()); };
    Warnings ignored;
    Contents contents{.preset = parse_preset(JsonFile::read(folder_ / preset_copy), path("preset_folder"), ignored),
                      .preset_file = path("preset_file"),
                      .level = parse_level(JsonFile::read(folder_ / level_copy), path("level_folder"), ignored),
                      .level_file = path("level_file")};
    contents.saved_preset = saved_copy(contents.preset_file, read_preset);
    contents.saved_level =
        origin["level_modified"].toBool() ? saved_copy(contents.level_file, read_level) : contents.level;
    return contents;
}

Tape Leftover::take() const {
    Warnings ignored;
    return QFileInfo::exists(qt_path(folder_ / take_copy)) ? read_tape(folder_ / take_copy, ignored) : Tape{};
}

void Leftover::discard() {
    remove_quietly(folder_);
    lock_.unlock();
}

} // namespace feelbench

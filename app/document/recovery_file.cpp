#include "app/document/recovery_file.h"

#include "app/document/qt_text.h"
#include "app/document/readable_text.h"
#include "core/assets/load_model.h"
#include "core/io/output_file.h"
#include "core/levels/level_file.h"
#include "core/runs/preset_file.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace feelbench {
namespace {

constexpr auto preset_copy = "preset.json";
constexpr auto pinned_copy = "pinned.json";
constexpr auto level_copy = "level.json";
constexpr auto take_copy = "take.csv";
/// Says where the copies came from. It is written last, so a folder without one holds nothing worth recovering.
constexpr auto origin_note = "origin.json";

QJsonObject json_object_in(const Path& file) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(read_bytes(file, json_limit_mb))).object();
}

/// Adds the keys that start with `kind`, which is "preset" or "level".
template <class Kind>
void note_origin(QJsonObject& note, const QString& kind, const Kind& edited, const Stored<Kind>& stored) {
    note[kind + "_file"] = qt_path(stored.file.path());
    note[kind + "_folder"] = qt_path(edited.folder);
    note[kind + "_digest"] = QString::fromLatin1(stored.file.digest());
    note[kind + "_modified"] = !stored.holds(edited);
}

class RecoveryReader {
public:
    explicit RecoveryReader(const RecoveryFile& file)
        : folder_(file.folder()), time_(file.time()), note_(json_object_in(folder_ / origin_note)) {}

    Recovered read() {
        Contents& contents = found_.contents;
        contents.preset = copied_preset(preset_copy, "preset_folder");
        contents.stored_preset = stored("preset", contents.preset, read_preset);
        contents.level_on_disk = note_.value("level_on_disk").toString(qt_text(contents.preset.level)).toStdString();
        if (note_.contains("pinned_folder"))
            succeeds(QObject::tr("Preset B"), [&] { contents.pinned = copied_preset(pinned_copy, "pinned_folder"); });
        if (QFileInfo::exists(qt_path(folder_ / take_copy)))
            succeeds(QObject::tr("The take"), [&] { found_.take = read_tape(folder_ / take_copy, ignored_); });
        if (!succeeds(QObject::tr("The level"), [&] { read_level_copy(); }))
            contents.level = contents.stored_level.saved = flat_level();
        return std::move(found_);
    }

private:
    Path path(const QString& key) const { return path_of(note_.value(key).toString()); }

    Preset copied_preset(const char* name, const char* folder_key) {
        return parse_preset(JsonFile::read(folder_ / name), path(folder_key), ignored_);
    }

    bool succeeds(const QString& what, const std::function<void()>& action) {
        try {
            action();
            return true;
        } catch (const Error& error) {
            if (const QString problem = QObject::tr("%1 is left out. %2").arg(what, qt_text(error.what()));
                !found_.problems.contains(problem))
                found_.problems << problem;
            return false;
        }
    }

    /// The file as the killed window knew it, so that a change made since then is noticed.
    DiskFile known_file(const QString& kind) const {
        const Path file = path(kind + "_file");
        if (note_.contains(kind + "_digest"))
            return {file, note_.value(kind + "_digest").toString().toLatin1()};
        // Version 1.0 noted no digest, which leaves the file's date.
        return QFileInfo(qt_path(file)).lastModified() > time_ ? DiskFile(file, {}) : DiskFile(file);
    }

    template <class Kind>
    Stored<Kind> stored(const QString& kind, const Kind& copy, Kind (*read_file)(const Path&, Warnings&)) {
        Stored<Kind> result{copy, known_file(kind), note_.value(kind + "_modified").toBool(true)};
        if (!result.outdated || is_model_file(result.file.path()))
            return result;
        try {
            // To show what was edited, and to have something to reset it to.
            result.saved = read_file(result.file.path(), ignored_);
            // Version 1.0 did not note whether the preset was edited.
            result.outdated = note_.contains(kind + "_modified") || result.saved != copy;
        } catch (const Error&) {
            result.saved = copy;
        }
        return result;
    }

    bool can_be_loaded(const QJsonObject& solid) {
        const Path file = path("level_folder") / path_of(solid.value("file").toString());
        return solid.value("shape") != "mesh" ||
               succeeds(QObject::tr("A mesh of the level"), [&] { found_.meshes.push_back(load_model(file)); });
    }

    void read_level_copy() {
        const Path copy = folder_ / level_copy;
        QJsonObject json = json_object_in(copy);
        const QJsonArray solids = json.value("solids").toArray();
        QJsonArray kept;
        for (const QJsonValue solid : solids)
            if (can_be_loaded(solid.toObject()))
                kept.append(solid);
        const bool whole = kept.size() == solids.size();
        json["solids"] = kept;
        const JsonFile readable =
            whole ? JsonFile::read(copy)
                  : JsonFile(QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString(), to_text(copy));
        Contents& contents = found_.contents;
        contents.level = parse_level(readable, path("level_folder"), ignored_);
        // Part of a level has no file, so that saving cannot put it in place of the whole.
        contents.stored_level = whole ? stored("level", contents.level, read_level)
                                      : Stored<Level>{contents.level, {}, note_.value("level_modified").toBool()};
    }

    Path folder_;
    QDateTime time_;
    QJsonObject note_;
    Warnings ignored_;
    Recovered found_;
};

} // namespace

// The lock is beside the folder and not in it, so that the folder is never there unlocked.
RecoveryFile::RecoveryFile(Path folder) : folder_(std::move(folder)), lock_(qt_path(folder_) + ".lock") {
    lock_.setStaleLockTime(0); // only its owner's end frees it
}

std::vector<std::shared_ptr<RecoveryFile>> RecoveryFile::claim_all(const Path& root) {
    std::vector<std::shared_ptr<RecoveryFile>> found;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(root, ignored)) {
        auto file = std::make_shared<RecoveryFile>(Path(entry.path()).replace_extension());
        if (!file->claim())
            continue;
        if (std::filesystem::exists(file->folder_ / origin_note, ignored))
            found.push_back(std::move(file));
        else
            file->discard();
    }
    std::ranges::sort(found, [](const auto& a, const auto& b) { return a->time() > b->time(); });
    return found;
}

QDateTime RecoveryFile::time() const {
    return QFileInfo(qt_path(folder_ / origin_note)).lastModified();
}

bool RecoveryFile::claim() {
    std::error_code ignored;
    std::filesystem::create_directories(folder_.parent_path(), ignored);
    // Qt takes the owner for alive if a program of the same name has its number again, as it may after a restart.
    // Removing the file asks the system, which refuses while the real owner holds it.
    return lock_.isLocked() || lock_.tryLock() || (lock_.removeStaleLockFile() && lock_.tryLock());
}

void RecoveryFile::write(const Contents& contents, const std::optional<Tape>& take) const {
    make_folder(folder_);
    QJsonObject note{{"level_on_disk", qt_text(contents.level_on_disk)}};
    write_file(folder_ / preset_copy, preset_text(contents.preset));
    note_origin(note, "preset", contents.preset, contents.stored_preset);
    write_file(folder_ / level_copy, fitting_level_text(contents.level, contents.level.folder));
    note_origin(note, "level", contents.level, contents.stored_level);
    if (contents.pinned) {
        write_file(folder_ / pinned_copy, preset_text(*contents.pinned));
        note["pinned_folder"] = qt_path(contents.pinned->folder);
    }
    if (take)
        write_file(folder_ / take_copy, tape_text(*take));
    write_file(folder_ / origin_note, QJsonDocument(note).toJson().toStdString());
}

Recovered RecoveryFile::read() const {
    return RecoveryReader(*this).read();
}

void RecoveryFile::discard() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
    lock_.unlock();
}

} // namespace feelbench

// What is unsaved, what the disk holds, and the one way that the document writes to it.
#include "app/document/document_private.h"

#include "app/document/qt_text.h"
#include "app/document/readable_text.h"
#include "core/levels/level_file.h"
#include "core/runs/files_in_use.h"
#include "core/runs/preset_file.h"

namespace feelbench {
namespace {

bool holds_comments(const Path& file) {
    try {
        return JsonFile::read(file).has_comments();
    } catch (const Error&) {
        return false; // it was read before, so it has changed, and that is the graver warning
    }
}

/// Whether another program has left in the file something that cannot be reloaded.
template <class Kind>
bool is_spoilt(const DiskFile& file, Kind (*read_file)(const Path&, Warnings&)) {
    try {
        if (Warnings ignored; file.state() == DiskFile::State::changed)
            read_file(file.path(), ignored);
        return false;
    } catch (const Error&) {
        return true;
    }
}

/// Whether they differ in nothing but their names and their places.
bool tuned_alike(const Preset& one, const Preset& other) {
    Preset placed = placed_like(one, other);
    placed.name = other.name;
    return placed == other;
}

/// The file that holds these values now, or null.
const DiskFile* file_holding(const std::vector<Stored<Preset>>& known_presets, const Preset& preset) {
    const auto found = std::ranges::find_if(known_presets, [&](const Stored<Preset>& known) {
        return !known.outdated && tuned_alike(preset, known.saved) && known.file.state() == DiskFile::State::same;
    });
    return found == known_presets.end() ? nullptr : &found->file;
}

Preset named_after(Preset preset, const Path& file) {
    preset.name = to_text(file.stem());
    return preset;
}

} // namespace

std::vector<Session*> Document::Private::sessions() {
    return aside ? std::vector{&session, &*aside} : std::vector{&session};
}

FilesInUse Document::files_in_use() const {
    FilesInUse files;
    for (const Session* each : d_->sessions()) {
        files.add(each->stored_preset.file.path(), "the open preset");
        files.add(each->origin->stored.file.path(), "the open level");
        files.add_meshes(each->level);
        files.add_character(each->preset);
        if (!each->pinned)
            continue;
        files.add_character(*each->pinned);
        for (const Stored<Preset>& known : d_->known_presets)
            if (tuned_alike(*each->pinned, known.saved))
                files.add(known.file.path(), "preset B");
    }
    return files;
}

bool Document::Private::is_unsaved(const Session& of, Part part) const {
    if (part == Part::preset)
        return !of.stored_preset.holds(of.preset) || is_spoilt(of.stored_preset.file, read_preset);
    if (part == Part::level)
        return !of.origin->stored.holds(of.level) || is_spoilt(of.origin->stored.file, read_level);
    // While B is the same as A, a question about A is enough.
    return of.pinned && !tuned_alike(*of.pinned, of.preset) && !file_holding(known_presets, *of.pinned);
}

bool Document::is_unsaved(Part part) const {
    return d_->is_unsaved(d_->session, part);
}

bool Document::users_work_is_unsaved() const {
    return std::ranges::any_of(all_parts(),
                               [&](Part part) { return d_->is_unsaved(d_->aside ? *d_->aside : d_->session, part); });
}

const DiskFile& Document::Private::file_of(Part part) const {
    static const DiskFile none;
    if (part != Part::pinned)
        return part == Part::preset ? session.stored_preset.file : session.origin->stored.file;
    const DiskFile* holding = session.pinned ? file_holding(known_presets, *session.pinned) : nullptr;
    return holding ? *holding : none;
}

const DiskFile& Document::file(Part part) const {
    return d_->file_of(part);
}

void Document::Private::remember(const Stored<Preset>& preset) {
    if (preset.file.path().empty())
        return;
    std::erase_if(known_presets, [&](const Stored<Preset>& known) { return known.file.path() == preset.file.path(); });
    known_presets.insert(known_presets.begin(), preset);
}

Document::Losses Document::lost_by_writing(const Path& path) const {
    std::vector<const DiskFile*> read{&file(Part::preset), &file(Part::level)};
    if (d_->aside)
        read.insert(read.end(), {&d_->aside->stored_preset.file, &d_->aside->origin->stored.file});
    for (const Stored<Preset>& known : d_->known_presets)
        read.push_back(&known.file);
    const auto found = std::ranges::find_if(read, [&](const DiskFile* each) { return each->is_at(path); });
    if (found == read.end() || !(*found)->is_writable())
        return {};
    return {.outside_change = (*found)->state() == DiskFile::State::changed, .comments = holds_comments(path)};
}

DiskFile Document::Private::write(const Path& file, std::string_view text, Overwrite overwrite) const {
    if (const Losses lost = overwrite == Overwrite::always ? Losses{} : document.lost_by_writing(file); lost.any())
        throw Error(to_text(file) + (lost.outside_change ? ": it was changed outside Feelbench since it was read"
                                                         : ": it has comments, which saving would remove"));
    return DiskFile::write(file, text);
}

Stored<Preset> Document::Private::write_preset(const Preset& preset, const Path& file, Overwrite overwrite) {
    if (std::ranges::any_of(sessions(), [&](const Session* each) { return each->origin->stored.file.is_at(file); }))
        throw Error(to_text(file) + ": this file holds the open level; choose another name");
    const Path full = DiskFile(file, {}).path();
    Stored<Preset> stored{moved_to(preset, full.parent_path()), write(full, readable_text(preset, full), overwrite)};
    remember(stored);
    // B or a lesson's scene may have been written over A's file.
    for (Session* each : sessions())
        if (Stored<Preset>& own = each->stored_preset; own.file.is_at(full)) {
            own = {placed_like(stored.saved, each->preset), DiskFile(own.file.path(), stored.file.digest()),
                   stored.saved.level != each->preset.level};
            each->level_on_disk = stored.saved.level;
        }
    return stored;
}

void Document::save_preset(const Path& file, Overwrite overwrite) {
    Session& session = d_->session;
    const std::string name = preset().name;
    const bool name_was_typed = name != saved_preset().name && (!pinned() || name != pinned()->name);
    const bool keeps_name = name_was_typed || file == preset_file() || session.stored_preset.file.is_at(file);
    session.stored_preset = d_->write_preset(keeps_name ? preset() : named_after(preset(), file), file, overwrite);
    session.preset = session.stored_preset.saved;
    session.preset.name = name;
    session.level_on_disk = session.preset.level;
    d_->rebuild_rows();
    d_->push({.preset = preset()}, {.preset = saved_preset()}, tr("Rename"), Edit::step);
    emit files_changed();
}

void Document::save_pinned(const Path& file, Overwrite overwrite) {
    if (!pinned())
        throw Error(to_text(file) + ": no preset is pinned as B");
    const auto has_its_name = [&](const Stored<Preset>& known) { return known.saved.name == pinned()->name; };
    const auto is_its_file = [&](const Stored<Preset>& known) { return has_its_name(known) && known.file.is_at(file); };
    const bool name_was_typed =
        !has_its_name(d_->session.stored_preset) && std::ranges::none_of(d_->known_presets, has_its_name);
    const bool keeps_name = name_was_typed || std::ranges::any_of(d_->known_presets, is_its_file);
    const Preset named = keeps_name ? *pinned() : named_after(*pinned(), file);
    d_->write_preset(named, file, overwrite);
    d_->rebuild_rows();
    d_->push({.pinned = std::make_optional(pinned())}, {.pinned = std::make_optional(std::optional(named))},
             tr("Rename B"), Edit::step);
    emit files_changed();
}

void Document::save_level(const Path& path, Overwrite overwrite) {
    if (std::ranges::any_of(d_->sessions(), [&](const Session* each) { return each->stored_preset.file.is_at(path); }))
        throw Error(to_text(path) + ": this file holds the open preset; choose another name");
    Session& session = d_->session;
    const Path full = DiskFile(path, {}).path();
    const bool moves = full != level_file();
    session.origin->stored = {level(), d_->write(full, readable_text(level(), full), overwrite)};
    if (Stored<Level>* aside = d_->aside ? &d_->aside->origin->stored : nullptr; aside && aside->file.is_at(full))
        *aside = {aside->saved, DiskFile(aside->file.path()), true};
    if (moves) {
        session.origin->reference.reset();
        d_->name_level_in_preset();
        // A preset's file that names another level would not find this work again.
        if (file(Part::preset).is_writable() && preset().level != session.level_on_disk)
            session.stored_preset.outdated = true;
    }
    emit files_changed();
}

void Document::keep_mine(Part part) {
    const auto outdate = [](auto& stored) {
        stored.file = DiskFile(stored.file.path());
        stored.outdated = true;
    };
    part == Part::level ? outdate(d_->session.origin->stored) : outdate(d_->session.stored_preset);
    emit files_changed();
}

void Document::Private::watch_files() {
    std::vector<Path> files;
    for (const Part part : {Part::preset, Part::level})
        if (file_of(part).is_writable())
            files.push_back(file_of(part).path());
    watch.watch(std::move(files));
    watch.touch(); // a file may have changed while it was not watched
}

void Document::Private::check_files() {
    for (const Part part : {Part::preset, Part::level}) {
        // A reload would cancel what is loading.
        if (loading.running())
            return watch.touch();
        const DiskFile now(file_of(part).path());
        const std::pair check{file_of(part), now};
        if (!now.is_writable() || std::exchange(last_checked[part], check) == check)
            continue;
        if (now.is_missing()) {
            document.notify(tr("%1 has been moved or deleted. Save to write it again.").arg(qt_path(now.path())),
                            Severity::warning);
        } else if (now != file_of(part)) {
            follow_outside_change(part);
        }
        emit document.files_changed();
    }
}

void Document::Private::follow_outside_change(Part part) {
    try {
        if (!document.lost_by_reloading(part).empty()) {
            emit document.changed_outside(part);
            return;
        }
        document.notify(tr("Reloaded %1, which was changed outside.").arg(qt_path(file_of(part).path().filename())));
        document.reload(part);
    } catch (const Error& error) {
        document.notify(tr("Not reloaded. %1").arg(qt_text(error.what())), Severity::warning);
    }
}

} // namespace feelbench

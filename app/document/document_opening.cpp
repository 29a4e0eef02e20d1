#include "app/document/document_private.h"

#include "app/document/qt_text.h"
#include "core/io/built_ins.h"
#include "core/runs/preset_file.h"

namespace feelbench {
namespace {

LevelReference reference_to(const Path& file, const Path& folder) {
    std::error_code ignored;
    std::string stem = to_text(file.stem());
    if (std::filesystem::equivalent(file, built_in_levels.file(stem), ignored))
        return {stem, folder};
    return {folder.empty() ? to_text(file) : rebased(to_text(file.filename()), file.parent_path(), folder), folder};
}

/// The level that `preset` names, and then the usual one: the tuning is still worth opening.
std::vector<LevelReference> levels_for(const Preset& preset) {
    const LevelReference usual{to_text(built_in_levels.file(Preset{}.level))};
    return {{level_name_of(preset), preset.folder}, usual};
}

std::shared_ptr<LevelOrigin> origin_of(const Level& level, const DiskFile& file,
                                       std::optional<LevelReference> reference = {}) {
    return std::make_shared<LevelOrigin>(LevelOrigin{{level, file}, std::move(reference)});
}

} // namespace

Stored<Preset> read_stored_preset(const Path& file, Warnings& warnings) {
    const DiskFile as_read(file);
    return {read_preset(as_read.path(), warnings), as_read};
}

void Document::Private::name_level_in_preset() {
    const auto& [stored, reference, opening] = *session.origin;
    Preset& preset = session.preset;
    if (reference && reference->folder == preset.folder)
        preset.level = reference->text;
    else if (reference)
        preset.level = moved_to({{.level = reference->text}, reference->folder}, preset.folder).level;
    else if (!stored.file.path().empty())
        preset.level = reference_to(stored.file.path(), preset.folder).text;
    // In both copies, since trying another level is no reason to be asked about saving.
    session.stored_preset.saved.level = preset.level;
}

void Document::Private::install(const Contents& contents, WorldPointer world) {
    rebuilding.cancel();
    document.select_parameter({});
    session.opening = ++openings;
    session.preset = contents.preset;
    session.reference.clear();
    session.stored_preset = contents.stored_preset;
    session.level_on_disk = contents.level_on_disk;
    session.level = contents.level;
    session.origin = std::make_shared<LevelOrigin>(
        LevelOrigin{contents.stored_level, LevelReference{contents.preset.level, contents.preset.folder}});
    session.world = std::move(world);
    if (contents.pinned)
        session.pinned = contents.pinned;
    remember(contents.stored_preset);
    name_level_in_preset();
    rebuild_rows();
    session.undo->clear();
    announce_all();
}

void Document::Private::announce_all() {
    level_before_drag.reset();
    last_checked.clear();
    document.select_agent(-1);
    drop_lost_selections();
    emit document.world_changed();
    emit document.preset_changed({});
    emit document.level_changed();
    emit document.pinned_changed();
    emit document.files_changed();
    emit document.opened();
}

void Document::Private::warn(const Warnings& warnings) {
    for (const std::string& warning : warnings)
        document.notify(qt_text(warning), Severity::warning);
}

void Document::Private::warn_of_stand_in(const LevelChoice& choice) {
    for (const std::string& refusal : choice.refusals)
        document.notify_warning(tr("%1 stands in for a level that cannot be opened. %2")
                                    .arg(qt_path(choice.file.path().filename()), qt_text(refusal)));
}

Document::Private::WorldCallback Document::Private::unless_edited(const Parts& parts, const Path& file,
                                                                  WorldCallback arrive) {
    return [this, parts, file, arrive = std::move(arrive), preset = session.preset,
            level = session.level](const WorldPointer& world) {
        const auto is_new_work = [&](Part part) {
            return (part == Part::preset ? session.preset != preset : session.level != level) &&
                   document.is_unsaved(part);
        };
        if (std::ranges::none_of(parts, is_new_work))
            return arrive(world);
        emit document.loading_held(qt_path(file.filename()), parts, [arrive, world] { arrive(world); });
    };
}

void Document::open_preset(std::string_view path_or_name, std::string_view level, BadLevel if_bad) {
    Warnings warnings;
    const Stored<Preset> stored = read_stored_preset(built_in_presets.find(path_or_name), warnings);
    const bool level_is_given = !level.empty();
    std::vector<LevelReference> levels = levels_for(stored.saved);
    if (level_is_given && if_bad == BadLevel::refuse)
        levels.clear();
    if (level_is_given)
        levels.insert(levels.begin(), {std::string(level)});
    const auto choice = std::make_shared<LevelChoice>();
    const auto arrive = [=, this](const Private::WorldPointer& world) {
        Preset preset = stored.saved;
        if (level_is_given && choice->refusals.empty())
            preset.level = reference_to(choice->file.path(), preset.folder).text;
        d_->install({preset, stored, stored.saved.level, world->level(), {world->level(), choice->file}}, world);
        d_->warn(warnings);
        d_->warn_of_stand_in(*choice);
    };
    d_->read_first_world(levels, choice, d_->unless_edited({Part::level, Part::preset}, stored.file.path(), arrive));
}

void Document::open_level(std::string_view path_or_name) {
    const DiskFile file(built_in_levels.find(path_or_name));
    const auto arrive = [this, file](const Private::WorldPointer& world) {
        d_->prepared_world = world;
        d_->push_level(world->level(), origin_of(world->level(), file), tr("Open Level"), Edit::step);
    };
    d_->read_world(file.path(), d_->unless_edited({Part::level}, file.path(), arrive));
}

void Document::new_level() {
    const Level level{.name = "New level", .solids = {{.center = {0, -0.5, 0}, .size = {60, 1, 60}}}};
    d_->loading.cancel();
    d_->push_level(level, origin_of(level, {}), tr("New Level"), Edit::step);
}

bool Document::level_is_stand_in() const {
    try {
        return d_->session.origin->reference && !level_file().empty() &&
               !file(Part::level).is_at(level_file_of(preset()));
    } catch (const Error&) {
        return true;
    }
}

void Document::Private::reload_level() {
    const DiskFile file(document.level_file());
    const auto arrive = [this, file, origin = session.origin](const WorldPointer& world) {
        origin->stored = {world->level(), file};
        prepared_world = world;
        push_level(world->level(), origin, tr("Reload"), Edit::step);
        emit document.files_changed();
    };
    read_world(file.path(), unless_edited({Part::level}, file.path(), arrive));
}

void Document::Private::reload_preset() {
    Warnings warnings;
    const Stored<Preset> stored = read_stored_preset(document.preset_file(), warnings);
    const auto adopt = [this, stored](Snapshot before, Snapshot after) {
        remember(stored);
        session.stored_preset = stored;
        session.level_on_disk = stored.saved.level;
        name_level_in_preset();
        rebuild_rows();
        before.preset = session.preset;
        after.preset = session.stored_preset.saved;
        push(std::move(before), std::move(after), tr("Reload"), Edit::step);
        emit document.files_changed();
    };
    if (stored.saved.level == session.level_on_disk) {
        adopt({}, {});
    } else {
        const auto choice = std::make_shared<LevelChoice>();
        const LevelReference reference{stored.saved.level, stored.saved.folder};
        const auto arrive = [=, this](const WorldPointer& world) {
            prepared_world = world;
            Snapshot before = level_snapshot(session.level, session.origin);
            adopt(std::move(before),
                  level_snapshot(world->level(), origin_of(world->level(), choice->file, reference)));
            warn_of_stand_in(*choice);
        };
        read_first_world(levels_for(stored.saved), choice,
                         unless_edited({Part::level, Part::preset}, stored.file.path(), arrive));
    }
    warn(warnings);
}

void Document::reload(Part part) {
    part == Part::level ? d_->reload_level() : d_->reload_preset();
}

Document::Parts Document::lost_by_reloading(Part part) const {
    Parts lost;
    if (part == Part::preset) {
        Warnings ignored;
        const Preset read = read_preset(preset_file(), ignored);
        if (preset_modified() && placed_like(read, preset()) != preset())
            lost.push_back(Part::preset);
        if (read.level == d_->session.level_on_disk)
            return lost;
    }
    // A level's own file that has been broken is a fault to report, and no reason to ask.
    if (part == Part::level ? !d_->session.origin->stored.holds(level()) : level_modified())
        lost.push_back(Part::level);
    return lost;
}

void Document::open(const Contents& contents) {
    d_->build_world(d_->loading, contents.level,
                    [this, contents](const Private::WorldPointer& world) { d_->install(contents, world); });
}

void Document::open(const Preset& preset, const Level& level) {
    open({preset, {preset}, preset.level, level, {level}});
}

void Document::set_aside() {
    if (is_set_aside())
        return;
    emit set_aside_changed(true);
    d_->loading.cancel();
    d_->rebuilding.wait();
    // What stays open is a copy with no files, so that saving it cannot touch the user's.
    Session copy{.opening = ++d_->openings,
                 .preset = preset(),
                 .stored_preset = {preset()},
                 .level = level(),
                 .origin = origin_of(level(), {}),
                 .world = world()};
    d_->aside = std::exchange(d_->session, std::move(copy));
    d_->rebuild_rows();
    d_->add_undo_stack();
    emit pinned_changed();
    emit files_changed();
}

void Document::bring_back() {
    if (!is_set_aside())
        return;
    d_->loading.cancel();
    d_->rebuilding.cancel();
    d_->undo_group.setActiveStack(d_->aside->undo.get());
    d_->session = std::move(*d_->aside);
    d_->aside.reset();
    d_->rebuild_rows();
    d_->announce_all();
    emit set_aside_changed(false);
}

bool Document::is_set_aside() const {
    return d_->aside.has_value();
}

Contents Document::users_work() const {
    const Session& of = d_->aside ? *d_->aside : d_->session;
    return {of.preset, of.stored_preset, of.level_on_disk, of.level, of.origin->stored, of.pinned};
}

} // namespace feelbench

#include "app/document/document_private.h"

#include "app/document/qt_text.h"
#include "core/assets/load_model.h"
#include "core/io/built_ins.h"
#include "core/io/output_file.h"
#include "core/sim/preset_file.h"
#include "core/world/level_file.h"

namespace feelbench {
namespace {

Path full_path(const Path& file) {
    std::error_code ignored;
    return file.empty() ? file : std::filesystem::absolute(file, ignored).lexically_normal();
}

/// How a preset in `folder` names that level.
std::string level_reference(const Path& file, const Path& folder) {
    std::error_code ignored;
    std::string stem = to_text(file.stem());
    if (std::filesystem::equivalent(file, built_in_levels.file(stem), ignored))
        return stem;
    return folder.empty() ? to_text(file) : rebased(to_text(file.filename()), file.parent_path(), folder);
}

void refuse_built_in(const Path& file) {
    if (is_built_in(file))
        throw Error(to_text(file) + ": built-in files are never overwritten; save it in another folder");
}

/// The level that `preset` names, or the usual one if that has gone: the tuning is still worth opening.
Path own_level(const Preset& preset, Warnings& warnings) {
    std::error_code ignored;
    if (preset.level.empty() || std::filesystem::exists(preset.folder / to_path(preset.level), ignored) ||
        std::filesystem::exists(built_in_levels.file(preset.level), ignored))
        return level_file_of(preset);
    warnings.push_back(preset.level + ": the preset's level is missing, so it is open on the usual one");
    return level_file_of(Preset{});
}

} // namespace

void Document::Private::name_level_in_preset() {
    Contents& contents = desk.contents;
    contents.saved_level = desk.origin->saved;
    contents.level_file = desk.origin->file;
    // In both copies, since trying another level is no reason to be asked about saving.
    if (!contents.level_file.empty())
        contents.preset.level = contents.saved_preset.level =
            level_reference(contents.level_file, contents.preset.folder);
}

void Document::Private::install(Contents contents, WorldPointer world) {
    rebuilding.cancel();
    desk.origin = std::make_shared<LevelOrigin>(LevelOrigin{contents.saved_level, contents.level_file});
    desk.contents = std::move(contents);
    desk.world = std::move(world);
    name_level_in_preset();
    describe();
    desk.undo->clear();
    announce_all();
}

void Document::Private::announce_all() {
    document.select_agent(-1);
    document.select_solid(-1);
    drop_lost_selections();
    emit document.world_changed();
    emit document.preset_changed({});
    emit document.level_changed();
    emit document.files_changed();
    emit document.opened();
}

void Document::Private::warn(const Warnings& warnings) {
    for (const std::string& warning : warnings)
        document.notify(qt_text(warning), Severity::warning);
}

void Document::open_preset(std::string_view path_or_name, std::string_view level) {
    Warnings warnings;
    const Path file = full_path(built_in_presets.find(path_or_name));
    const Preset preset = read_preset(file, warnings);
    const Path level_file = full_path(level.empty() ? own_level(preset, warnings) : built_in_levels.find(level));
    d_->read_world(level_file, [=, this](const Private::WorldPointer& world) {
        d_->install({preset, preset, file, world->level(), world->level(), level_file}, world);
        d_->warn(warnings);
    });
}

void Document::open_level(std::string_view path_or_name) {
    const Path file = full_path(built_in_levels.find(path_or_name));
    d_->read_world(file, [this, file](const Private::WorldPointer& world) {
        d_->prepared_world = world;
        d_->push_level(world->level(), std::make_shared<LevelOrigin>(LevelOrigin{world->level(), file}),
                       tr("Open Level"), Edit::step);
    });
}

void Document::new_level() {
    const Level level{.name = "New level", .solids = {{.center = {0, -0.5, 0}, .size = {60, 1, 60}}}};
    d_->loading.cancel();
    d_->push_level(level, std::make_shared<LevelOrigin>(LevelOrigin{level, {}}), tr("New Level"), Edit::step);
}

void Document::reload_preset() {
    Warnings warnings;
    Preset read = read_preset(preset_file(), warnings);
    read.level = preset().level;
    d_->desk.contents.saved_preset = read;
    d_->describe();
    set_preset(read, tr("Reload"));
    emit files_changed();
    d_->warn(warnings);
}

void Document::open(Contents contents) {
    Level level = contents.level;
    d_->build_world(d_->loading, std::move(level), [this, contents = std::move(contents)](Private::WorldPointer world) {
        d_->install(contents, std::move(world));
    });
}

void Document::open(const Preset& preset, const Level& level) {
    open({.preset = preset, .saved_preset = preset, .level = level, .saved_level = level});
}

void Document::save_preset(const Path& file) {
    refuse_built_in(file);
    const Path full = full_path(file);
    write_preset(full, preset());
    Contents& contents = d_->desk.contents;
    contents.saved_preset = contents.preset = moved_to(preset(), full.parent_path());
    contents.preset_file = full;
    d_->describe();
    emit files_changed();
}

void Document::save_level(const Path& file) {
    refuse_built_in(file);
    if (is_model_file(file))
        throw Error(to_text(file) + ": a level is saved as JSON, and not over a model");
    const Path full = full_path(file);
    write_file(full, level_text(level(), full.parent_path()));
    const std::string named_before = saved_preset().level;
    *d_->desk.origin = {level(), full};
    d_->name_level_in_preset();
    // The preset's file still names the old level, and would not find this work again.
    if (!preset_file().empty() && !is_built_in(preset_file()))
        d_->desk.contents.saved_preset.level = named_before;
    emit files_changed();
}

void Document::set_aside() {
    if (is_set_aside())
        return;
    emit set_aside_changed(true);
    d_->loading.cancel();
    d_->rebuilding.wait();
    Desk& desk = d_->desk;
    d_->aside = Desk{desk.contents, desk.origin, desk.world, desk.pinned, std::move(desk.undo)};
    // What stays open is a copy with no files, so that saving it cannot touch the user's.
    desk.contents = {.preset = preset(), .saved_preset = preset(), .level = level(), .saved_level = level()};
    desk.origin = std::make_shared<LevelOrigin>(LevelOrigin{level()});
    d_->add_undo_stack();
    d_->describe();
    set_pinned(std::nullopt);
    emit files_changed();
}

void Document::bring_back() {
    if (!is_set_aside())
        return;
    d_->loading.cancel();
    d_->rebuilding.cancel();
    d_->undo_group.setActiveStack(d_->aside->undo.get());
    d_->desk = std::move(*d_->aside);
    d_->aside.reset();
    d_->describe();
    d_->announce_all();
    emit pinned_changed();
    emit set_aside_changed(false);
}

bool Document::is_set_aside() const {
    return d_->aside.has_value();
}

const Contents& Document::users_work() const {
    return d_->aside ? d_->aside->contents : d_->desk.contents;
}

} // namespace feelbench

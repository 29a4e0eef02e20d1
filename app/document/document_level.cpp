#include "app/document/document_private.h"

#include "app/document/qt_text.h"
#include "core/assets/load_model.h"
#include "core/world/level_file.h"

#include <set>

namespace feelbench {
namespace {

std::set<Path> mesh_files(const Level& level) {
    std::set<Path> files;
    for (const Solid& solid : level.solids)
        if (solid.shape == Shape::mesh)
            files.insert(level.mesh_file(solid));
    return files;
}

/// Loads the models ahead of World, which would neither report progress nor stop. They stay cached while held.
std::vector<std::shared_ptr<const Model>> preload(const std::set<Path>& files, JobControl& control) {
    std::vector<std::shared_ptr<const Model>> models;
    for (const Path& file : files) {
        // The last tenth is for building the world.
        const auto report = [&](double done) { return control.report(0.9 * (models.size() + done) / files.size()); };
        models.push_back(load_model(file, report));
    }
    return models;
}

} // namespace

void Document::Private::build_world(Job& job, Level level, const std::function<void(WorldPointer)>& done) {
    if (mesh_files(level).empty()) {
        WorldPointer world = std::make_shared<const World>(std::move(level));
        job.cancel();
        return done(std::move(world));
    }
    const auto build = [level = std::move(level)](JobControl& control) {
        const auto models = preload(mesh_files(level), control);
        return std::make_shared<const World>(level);
    };
    job.start(build, done);
}

void Document::Private::read_world(const Path& file, const std::function<void(WorldPointer)>& done) {
    if (!is_model_file(file)) {
        Warnings warnings;
        build_world(loading, read_level(file, warnings), done);
        return warn(warnings);
    }
    const auto build = [file](JobControl& control) {
        const auto models = preload({file}, control);
        return std::make_shared<const World>(model_level(file));
    };
    loading.start(build, done);
}

void Document::Private::follow_level() {
    const auto adopt = [this](WorldPointer world) {
        desk.world = std::move(world);
        emit document.world_changed();
    };
    if (!prepared_world)
        return build_world(rebuilding, desk.contents.level, adopt);
    rebuilding.cancel();
    adopt(std::exchange(prepared_world, nullptr));
}

void Document::Private::push_level(Level level, std::shared_ptr<LevelOrigin> origin, const QString& action, Edit edit) {
    push({.level = desk.contents.level, .origin = desk.origin},
         {.level = std::move(level), .origin = std::move(origin)}, action, edit);
    prepared_world = nullptr;
}

void Document::set_level(const Level& level, const QString& action, Edit edit) {
    if (level == this->level())
        return;
    const std::set<Path> files = mesh_files(level);
    if (!files.empty() && std::ranges::includes(mesh_files(world()->level()), files))
        return d_->push_level(level, d_->desk.origin, action, edit);
    d_->build_world(d_->loading, level, [this, level, action, edit](Private::WorldPointer world) {
        d_->prepared_world = std::move(world);
        d_->push_level(level, d_->desk.origin, action, edit);
    });
}

} // namespace feelbench

#include "app/document/document_private.h"

#include "app/document/qt_text.h"
#include "app/document/readable_text.h"
#include "core/assets/load_model.h"
#include "core/io/built_ins.h"
#include "core/levels/level_check.h"
#include "core/levels/level_file.h"
#include "core/levels/mesh_files.h"

namespace feelbench {
namespace {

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

/// Why the level's file would be refused, or nothing.
std::optional<std::string> refusal_of(const Level& level) {
    try {
        readable_text(level, level.folder / "level.json");
        return std::nullopt;
    } catch (const Error& error) {
        return error.what();
    }
}

/// A level that is refused already must stay open to the edits that mend it.
void check_level_edit(const Level& before, const Level& after) {
    if (std::ranges::includes(mesh_files(before), mesh_files(after)) && is_surely_readable(after))
        return;
    if (const auto refusal = refusal_of(after); refusal && !refusal_of(before))
        throw Error("The edit is refused, since the level could not be opened again: " + *refusal);
}

} // namespace

void Document::Private::build_world(Job& job, Level level, const WorldCallback& done, const Job::Failure& fail) {
    if (mesh_files(level).empty()) {
        const WorldPointer world = std::make_shared<const World>(std::move(level));
        job.cancel();
        return done(world);
    }
    const auto build = [level = std::move(level)](JobControl& control) {
        const auto models = preload(mesh_files(level), control);
        return std::make_shared<const World>(level);
    };
    job.start(build, done, fail);
}

void Document::Private::read_world(const Path& file, const WorldCallback& done, const Job::Failure& fail) {
    if (!is_model_file(file)) {
        Warnings warnings;
        build_world(loading, read_level(file, warnings), done, fail);
        return warn(warnings);
    }
    const auto build = [file](JobControl& control) {
        const auto models = preload({file}, control);
        return std::make_shared<const World>(model_level(file));
    };
    loading.start(build, done, fail);
}

void Document::Private::read_first_world(std::vector<LevelReference> levels, const std::shared_ptr<LevelChoice>& choice,
                                         const WorldCallback& done) {
    const LevelReference first = levels.front();
    levels.erase(levels.begin());
    const Job::Failure try_the_rest = [this, levels, choice, done](const QString& refusal) {
        choice->refusals.push_back(refusal.toStdString());
        read_first_world(levels, choice, done);
    };
    try {
        choice->file = DiskFile(built_in_levels.find(first.text, first.folder));
        read_world(choice->file.path(), done, levels.empty() ? nullptr : try_the_rest);
    } catch (const Error& error) {
        if (levels.empty())
            throw;
        try_the_rest(qt_text(error.what()));
    }
}

void Document::Private::follow_level() {
    const auto adopt = [this](const WorldPointer& world) {
        session.world = world;
        emit document.world_changed();
    };
    const auto fail = [this](const QString& refusal) {
        document.notify_warning(tr("The edit is kept, but play and the reach map do not have it. %1").arg(refusal));
    };
    if (!prepared_world)
        return build_world(rebuilding, session.level, adopt, fail);
    rebuilding.cancel();
    adopt(std::exchange(prepared_world, nullptr));
}

Snapshot Document::Private::level_snapshot(Level level, std::shared_ptr<LevelOrigin> origin) {
    last_kept = KeptLevel(std::move(level), last_kept);
    return {.level = last_kept, .origin = std::move(origin)};
}

void Document::Private::push_level(Level level, std::shared_ptr<LevelOrigin> origin, const QString& action, Edit edit) {
    Snapshot before = level_snapshot(session.level, session.origin);
    push(std::move(before), level_snapshot(std::move(level), std::move(origin)), action, edit);
    prepared_world = nullptr;
}

void Document::Private::check_level_drag() {
    const std::optional<Level> before = std::exchange(level_before_drag, std::nullopt);
    if (!before)
        return;
    try {
        check_level_edit(*before, session.level);
    } catch (const Error& error) {
        // This merges with the drag, and so leaves no step.
        push_level(*before, session.origin, {}, Edit::drag);
        document.notify(qt_text(error.what()), Severity::warning);
    }
}

void Document::set_level(const Level& level, const QString& action, Edit edit) {
    if (level == this->level())
        return;
    // A drag may pass through levels that would be refused.
    if (edit == Edit::step)
        check_level_edit(this->level(), level);
    else if (!d_->level_before_drag)
        d_->level_before_drag = this->level();

    const auto arrive = [this, level, action, edit](const Private::WorldPointer& world) {
        d_->prepared_world = world;
        d_->push_level(level, d_->session.origin, action, edit);
    };
    const std::set<Path> files = mesh_files(level);
    if (files.empty())
        arrive(std::make_shared<const World>(level));
    else if (std::ranges::includes(mesh_files(this->level()), files))
        arrive(nullptr);
    else
        d_->build_world(d_->loading, level, d_->unless_edited({Part::level}, *files.begin(), arrive));
}

} // namespace feelbench

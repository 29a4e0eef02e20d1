#pragma once

#include "app/document/document.h"
#include "app/jobs/job.h"

#include <QUndoGroup>
#include <QUndoStack>

namespace feelbench {

/// Where a level came from. The undo steps of one level share it, so that a save holds for them all.
struct LevelOrigin {
    Level saved;
    Path file;
};

/// What an undo step restores. A part that the step did not change is left out.
struct Snapshot {
    std::optional<Preset> preset;
    std::optional<Preset> pinned;
    std::optional<Level> level;
    std::shared_ptr<LevelOrigin> origin;

    bool operator==(const Snapshot&) const = default;
};

/// All that is set aside and brought back.
struct Desk {
    Contents contents;
    std::shared_ptr<LevelOrigin> origin = std::make_shared<LevelOrigin>();
    std::shared_ptr<const World> world;
    std::optional<Preset> pinned;
    std::unique_ptr<QUndoStack> undo;
};

struct Document::Private {
    using WorldPointer = std::shared_ptr<const World>;
    class Step;

    explicit Private(Document& document);

    void push(Snapshot before, Snapshot after, const QString& action, Edit edit, std::string key = {});
    void restore(const Snapshot& snapshot, const std::string& key);
    void push_level(Level level, std::shared_ptr<LevelOrigin> origin, const QString& action, Edit edit);
    /// Calls `done` at once unless the level has meshes.
    void build_world(Job& job, Level level, const std::function<void(WorldPointer)>& done);
    /// The same for a level file or a model.
    void read_world(const Path& file, const std::function<void(WorldPointer)>& done);
    void follow_level();
    void install(Contents contents, WorldPointer world);
    void add_undo_stack();
    void name_level_in_preset();
    void describe();
    void drop_lost_selections();
    void announce_all();
    void warn(const Warnings& warnings);

    Document& document;
    QUndoGroup undo_group;
    Desk desk;
    std::optional<Desk> aside;
    ParamTable rows;
    ParamTable saved_rows;
    WorldPointer prepared_world; ///< built ahead of the step that needs it
    int drag = 0;                ///< steps merge only within one drag
    std::string selected_parameter;
    int selected_agent = -1;
    int selected_solid = -1;
    Job loading;
    Job rebuilding;
};

} // namespace feelbench

#pragma once

#include "app/document/document.h"
#include "app/document/file_watch.h"
#include "app/document/group_member.h"
#include "app/document/job.h"
#include "app/document/kept_level.h"

#include <QUndoGroup>
#include <QUndoStack>

#include <map>

namespace feelbench {

/// How a preset in `folder` names a level.
struct LevelReference {
    std::string text;
    Path folder;
};

/// Which of several levels could be read, and why those before it could not.
struct LevelChoice {
    DiskFile file;
    Warnings refusals;
};

/// Where a level came from. The undo steps of one level share it, so that a save holds for them all.
struct LevelOrigin {
    Stored<Level> stored;
    /// The preset's own words for the level, which outlast a bad file. Without them, it names `stored.file`.
    std::optional<LevelReference> reference;
    int opening = ++openings;

    static inline int openings = 0;
};

/// What an undo step restores. A part that the step did not change is left out.
struct Snapshot {
    std::optional<Preset> preset;
    std::optional<std::optional<Preset>> pinned;
    std::optional<KeptLevel> level;
    std::shared_ptr<LevelOrigin> origin;

    bool operator==(const Snapshot&) const = default;
};

/// All that is set aside and brought back.
struct Session {
    int opening = 0;
    Preset preset;
    Stored<Preset> stored_preset;
    std::string level_on_disk;
    Level level;
    std::shared_ptr<LevelOrigin> origin = std::make_shared<LevelOrigin>();
    std::shared_ptr<const World> world;
    std::optional<Preset> pinned;
    Settings reference;
    std::unique_ptr<QUndoStack> undo;
};

/// `preset` in the folder and on the level of `open`, which are not for an edit to change.
Preset placed_like(Preset preset, const Preset& open);

/// Throws an Error on a bad file.
Stored<Preset> read_stored_preset(const Path& file, Warnings& warnings);

struct Document::Private {
    using WorldPointer = std::shared_ptr<const World>;
    using WorldCallback = std::function<void(const WorldPointer&)>;
    class Step;

    explicit Private(Document& document);

    // document.cpp
    void push(Snapshot before, Snapshot after, const QString& action, Edit edit, std::string key = {});
    void restore(const Snapshot& snapshot, const std::string& key);
    void add_undo_stack();
    void rebuild_rows();
    void rebuild_reference();
    void drop_lost_selections();

    // document_level.cpp
    Snapshot level_snapshot(Level level, std::shared_ptr<LevelOrigin> origin);
    void push_level(Level level, std::shared_ptr<LevelOrigin> origin, const QString& action, Edit edit);
    /// Calls `done` at once unless the level has meshes.
    void build_world(Job& job, Level level, const WorldCallback& done, const Job::Failure& fail = {});
    /// The same for a level file or a model.
    void read_world(const Path& file, const WorldCallback& done, const Job::Failure& fail = {});
    /// The same for the first of `levels` that can be read, which is noted in `choice`. Only the last can fail.
    void read_first_world(std::vector<LevelReference> levels, const std::shared_ptr<LevelChoice>& choice,
                          const WorldCallback& done);
    void follow_level();
    void check_level_drag();

    // document_opening.cpp
    /// `arrive`, or else loading_held() if these parts have been edited by the time it is called.
    WorldCallback unless_edited(const Parts& parts, const Path& file, WorldCallback arrive);
    void install(const Contents& contents, WorldPointer world);
    void reload_preset();
    void reload_level();
    void name_level_in_preset();
    void announce_all();
    void warn(const Warnings& warnings);
    void warn_of_stand_in(const LevelChoice& choice);

    // document_saving.cpp
    bool is_unsaved(const Session& of, Part part) const;
    const DiskFile& file_of(Part part) const;
    void remember(const Stored<Preset>& preset);
    /// The open one, and any that is set aside.
    std::vector<Session*> sessions();
    DiskFile write(const Path& file, std::string_view text, Overwrite overwrite) const;
    Stored<Preset> write_preset(const Preset& preset, const Path& file, Overwrite overwrite);
    void watch_files();
    void check_files();
    void follow_outside_change(Part part);

    Document& document;
    QUndoGroup undo_group;
    Session session;
    std::optional<Session> aside;
    std::vector<Stored<Preset>> known_presets; ///< each file read or written so far, any of which may hold B
    /// Each file as it was known and as it was found, so that one outside change is acted on once.
    std::map<Part, std::pair<DiskFile, DiskFile>> last_checked;
    FileWatch watch;
    int openings = 0;
    ParamTable rows;
    ParamTable saved_rows;
    std::optional<Preset> reference;        ///< made again with the rows
    WorldPointer prepared_world;            ///< built ahead of the step that needs it
    int drag = 0;                           ///< steps merge only within one drag
    std::optional<Level> level_before_drag; ///< while a drag is changing the level
    KeptLevel last_kept;                    ///< which the next snapshot shares solids with
    std::string selected_parameter;
    int selected_agent = -1;
    GroupMember selected_member;
    Job loading;
    Job rebuilding;
};

} // namespace feelbench

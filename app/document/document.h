#pragma once

#include "app/document/disk_file.h"
#include "core/levels/world.h"
#include "core/runs/preset.h"
#include "core/runs/settings.h"

#include <QObject>

#include <functional>

class QUndoGroup;
class QUndoStack;

namespace feelbench {

class Figure;
class FilesInUse;
class Job;

/// The user's work, as edited and as stored.
struct Contents {
    Preset preset;
    Stored<Preset> stored_preset;
    std::string level_on_disk; ///< the level that the preset's file names, which need not be the open one
    Level level;
    Stored<Level> stored_level;
    std::optional<Preset> pinned;
};

/// What is open. Panes edit it and listen to it; every edit can be undone. It alone knows what is unsaved, watches its
/// files, and writes them.
class Document : public QObject {
    Q_OBJECT
public:
    /// Edits marked `drag` that follow one another are one undo step, until end_drag().
    enum class Edit { step, drag };
    enum class Severity { info, warning };
    /// What can be unsaved.
    enum class Part { level, preset, pinned };
    using Parts = std::vector<Part>;
    /// The level comes first, since saving it can change what the preset must name.
    static Parts all_parts() { return {Part::level, Part::preset, Part::pinned}; }

    /// What writing over a file would destroy.
    struct Losses {
        bool outside_change = false;
        bool comments = false;

        bool any() const { return outside_change || comments; }
    };
    /// What to do if the level that is asked for with a preset cannot be opened.
    enum class BadLevel { refuse, use_own };
    enum class Overwrite { if_nothing_is_lost, always };

    /// Starts with every parameter at its default, on a flat floor.
    explicit Document(QObject* parent = nullptr);
    ~Document() override;

    const Preset& preset() const;
    const Preset& saved_preset() const;
    /// Made again after each edit, so keep a row's key and not the row. Never set() through these.
    const ParamTable& rows() const;
    /// Null if the preset has no such key.
    const Param* row(std::string_view key) const;
    /// Nothing if the saved preset has no such key.
    std::optional<Value> saved_value(std::string_view key) const;
    const Path& preset_file() const { return file(Part::preset).path(); }
    bool preset_modified() const { return is_unsaved(Part::preset); }
    /// A number for each time that a preset is opened. Edits, reloads and saves keep it.
    int opening() const;

    const Level& level() const;
    const Path& level_file() const { return file(Part::level).path(); }
    bool level_modified() const { return is_unsaved(Part::level); }
    /// As opening(), for the level. Undoing the opening of a level brings back the number of the one before.
    int level_opening() const;
    /// Whether the level that the preset names could not be opened, and another is shown.
    bool level_is_stand_in() const;
    /// Never null. With meshes it is built off the UI thread, so it can trail level() for a moment.
    const std::shared_ptr<const World>& world() const;

    /// The preset's model, ready to pose; null for the bare capsule. It is loaded off the UI thread, so it can trail.
    const std::shared_ptr<const Figure>& figure() const { return figure_; }
    void set_figure(std::shared_ptr<const Figure> figure) {
        figure_ = std::move(figure);
        emit figure_changed();
    }

    /// These throw an Error, and then change nothing. `action` is what Undo will call the step.
    void set_value(std::string_view key, const Value& value, Edit edit = Edit::step);
    void set_preset(const Preset& preset, const QString& action, Edit edit = Edit::step);
    /// See ParamList::rearrange.
    void rearrange(std::string_view list_key, const std::vector<int>& order, const QString& action);
    /// Refuses a level that could not be read from a file; a drag to one is undone as it ends. A level that brings new
    /// mesh files is taken only once they have loaded.
    void set_level(const Level& level, const QString& action, Edit edit = Edit::step);
    void end_drag();

    QUndoStack& undo_stack();
    /// Follows undo_stack() when the document is set aside.
    QUndoGroup& undo_group();

    /// These throw an Error on a bad file. Meshes load on loading(), and if one fails, failed() is emitted. Either
    /// way all stays as it was. They do not ask about unsaved changes, but see loading_held().
    /// With no `level`, the preset's own is opened, and if that is bad, the usual one stands in, with a warning.
    void open_preset(std::string_view path_or_name, std::string_view level = {}, BadLevel if_bad = BadLevel::refuse);
    /// A level file, a model or a built-in's name. It is one undo step, and the preset will be saved naming it.
    void open_level(std::string_view path_or_name);
    /// Takes the preset's or the level's file as it is now, as one undo step. If the preset's file has come to name
    /// another level, that is opened too.
    void reload(Part part);
    /// A floor to build on, with no file. It is one undo step.
    void new_level();
    /// Replaces the preset and the level, and B if there is one to put there. Empties the undo stack.
    void open(const Contents& contents);
    /// As open(), for a preset and a level that have no files.
    void open(const Preset& preset, const Level& level);
    Job& loading();

    /// Whether closing would lose it: it was edited, or its file has gone or can no longer be read.
    bool is_unsaved(Part part) const;
    /// For B, any file that was read or written and holds its values.
    const DiskFile& file(Part part) const;
    /// The files of all that is open or set aside.
    FilesInUse files_in_use() const;
    /// The unsaved parts that reload() would replace. Throws an Error if the preset's file is bad.
    Parts lost_by_reloading(Part part) const;
    /// Nothing for a file that the document has never read, since choosing it in a dialog is consent.
    Losses lost_by_writing(const Path& path) const;
    /// Agrees that the next save may replace what the file holds at this moment.
    void keep_mine(Part part);

    /// These throw an Error, and write nothing, if the file could not be read again, if it would replace a built-in or
    /// a model, if something would be lost, or if the write fails. A preset is named after a new file.
    void save_preset(const Path& file, Overwrite overwrite = Overwrite::if_nothing_is_lost);
    void save_level(const Path& path, Overwrite overwrite = Overwrite::if_nothing_is_lost);
    void save_pinned(const Path& file, Overwrite overwrite = Overwrite::if_nothing_is_lost);

    /// Keeps the user's work, undo steps and take while something else, such as a lesson, opens its own scenes.
    /// A second call does nothing.
    void set_aside();
    void bring_back();
    bool is_set_aside() const;
    /// What was set aside, or else what is open.
    Contents users_work() const;
    bool users_work_is_unsaved() const;

    /// Preset B, which runs as a ghost on the same input.
    const std::optional<Preset>& pinned() const;
    /// These are one undo step each. The second throws an Error on a bad file.
    void set_pinned(std::optional<Preset> preset);
    void pin_file(std::string_view path_or_name);
    /// One undo step. Does nothing if nothing is pinned.
    void swap_with_pinned();

    /// Changes to the preset that make a reference for a written rule. It follows every edit, and runs as the ghost
    /// in B's place. It is not saved or undone, and ends when a preset is opened or pinned.
    const Settings& reference() const;
    void set_reference(Settings settings);
    /// The reference, or else B. pinned_changed() or preset_changed() tells of a change.
    const std::optional<Preset>& ghost() const;
    bool ghost_is_reference() const { return &ghost() != &pinned(); }

    /// Empty or -1 for none. A selection that ceases to exist is cleared.
    const std::string& selected_parameter() const;
    void select_parameter(std::string_view key);
    /// By its number in State::crowd.
    int selected_agent() const;
    void select_agent(int agent);

    /// Plain text for the status line.
    void notify(const QString& text, Severity severity = Severity::info);
    void notify_warning(const QString& text) { notify(text, Severity::warning); }

signals:
    /// After any edit, undo or opening. `key` is empty unless that one parameter was edited.
    void preset_changed(const QString& key);
    void level_changed();
    void world_changed();
    void figure_changed();
    /// Another preset or level, and not an edit. Comes after the three above.
    void opened();
    /// A file's name, its saved copy or its state on disk has changed.
    void files_changed();
    /// Another program has changed the part's file, and reloading would lose work. See reload() and keep_mine().
    void changed_outside(feelbench::Document::Part part);
    /// `file` has loaded, but the parts that it replaces were edited meanwhile. It is opened only by `finish`.
    void loading_held(const QString& file, const feelbench::Document::Parts& replaced,
                      const std::function<void()>& finish);
    void pinned_changed();
    void parameter_selected(const QString& key);
    void agent_selected(int agent);
    /// Emitted before the document is set aside, and after it is brought back.
    void set_aside_changed(bool aside);
    void noticed(const QString& text, feelbench::Document::Severity severity);
    void failed(const QString& message);

private:
    struct Private;
    std::unique_ptr<Private> d_;
    std::shared_ptr<const Figure> figure_;
};

} // namespace feelbench

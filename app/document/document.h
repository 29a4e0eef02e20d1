#pragma once

#include "core/sim/preset.h"
#include "core/world/world.h"

#include <QObject>

class QUndoGroup;
class QUndoStack;

namespace feelbench {

class Figure;
class Job;

/// A preset and a level, as edited and as last saved. A file is empty if there is none.
struct Contents {
    Preset preset;
    Preset saved_preset;
    Path preset_file;
    Level level;
    Level saved_level;
    Path level_file;
};

/// What is open. Panes edit it and listen to it; every edit can be undone.
class Document : public QObject {
    Q_OBJECT
public:
    /// Edits marked `drag` that follow one another are one undo step, until end_drag().
    enum class Edit { step, drag };
    enum class Severity { info, warning };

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
    const Path& preset_file() const;
    bool preset_modified() const;

    const Level& level() const;
    const Path& level_file() const;
    bool level_modified() const;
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
    /// A level that brings new mesh files is taken only once they have loaded.
    void set_level(const Level& level, const QString& action, Edit edit = Edit::step);
    void end_drag();

    QUndoStack& undo_stack();
    /// Follows undo_stack() when the document is set aside.
    QUndoGroup& undo_group();

    /// These throw an Error on a bad file. Meshes load on loading(), and if one fails, failed() is emitted. Either
    /// way all stays as it was. They do not ask about unsaved changes.
    /// With no `level`, the preset's own is opened.
    void open_preset(std::string_view path_or_name, std::string_view level = {});
    /// A level file, a model or a built-in's name. It is one undo step, and the preset will be saved naming it.
    void open_level(std::string_view path_or_name);
    /// Takes the preset's file as it is now, as one undo step.
    void reload_preset();
    /// A floor to build on, with no file. It is one undo step.
    void new_level();
    /// Replaces everything, and empties the undo stack.
    void open(Contents contents);
    /// As open(), for a preset and a level that have no files.
    void open(const Preset& preset, const Level& level);
    Job& loading();

    /// These throw an Error if the write fails, or would replace a built-in or a model.
    void save_preset(const Path& file);
    void save_level(const Path& file);

    /// Keeps the user's work, undo steps and take while something else, such as a lesson, opens its own scenes.
    /// A second call does nothing.
    void set_aside();
    void bring_back();
    bool is_set_aside() const;
    /// What was set aside, or else what is open.
    const Contents& users_work() const;

    /// Preset B, which runs as a ghost on the same input.
    const std::optional<Preset>& pinned() const;
    void set_pinned(std::optional<Preset> preset);
    /// One undo step. Does nothing if nothing is pinned.
    void swap_with_pinned();

    /// Empty or -1 for none. A selection that ceases to exist is cleared.
    const std::string& selected_parameter() const;
    void select_parameter(std::string_view key);
    /// By its number in State::crowd.
    int selected_agent() const;
    void select_agent(int agent);
    int selected_solid() const;
    void select_solid(int solid);

    /// Plain text for the status line.
    void notify(const QString& text, Severity severity = Severity::info);

signals:
    /// After any edit, undo or opening. `key` is empty unless that one parameter was edited.
    void preset_changed(const QString& key);
    void level_changed();
    void world_changed();
    void figure_changed();
    /// Another preset or level, and not an edit. Comes after the three above.
    void opened();
    /// A file's name or saved copy has changed.
    void files_changed();
    void pinned_changed();
    void parameter_selected(const QString& key);
    void agent_selected(int agent);
    void solid_selected(int solid);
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

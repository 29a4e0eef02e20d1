#pragma once

#include "app/document/document.h"

namespace feelbench {

class Bundle;
class MainWindow;
class Playback;

/// Opening and saving as the user meets them: with file dialogs, questions about unsaved work, and error messages.
/// Each returns whether it was done.
class FileCommands : public QObject {
    Q_OBJECT
public:
    FileCommands(MainWindow& window, Document& document, Playback& playback);

    /// A preset, a level, a take, a model, a bundle or a lesson, told apart by what is in it.
    bool open(const Path& file);
    /// These take a path or a built-in's name.
    bool open_preset(const std::string& name);
    bool open_level(const std::string& name);
    bool open_take(const std::string& name);

    /// Unpacks a bundle among the user's documents, and opens it without asking anything. Throws an Error.
    void open_unpacked(const Bundle& bundle, const Path& file);

    /// An empty floor, with no file.
    bool new_level();

    bool choose_any();
    bool choose_level();
    bool choose_take();

    /// These ask for a name if there is none, or if it is a built-in's.
    bool save_preset() { return save_part(Part::preset) == Saving::done; }
    bool save_level() { return save_part(Part::level) == Saving::done; }
    /// The preset, and the level if it has been edited. A level that cannot be saved does not stop the preset.
    bool save();
    bool save_preset_as();
    bool save_level_as() { return save_part_as(Part::level) == Saving::done; }
    bool save_pinned_as() { return save_part_as(Part::pinned) == Saving::done; }
    bool save_take_as();

    /// Asks about each of these that is unsaved. Work that was set aside comes back first, which ends a lesson.
    bool may_discard(const Document::Parts& parts);

    /// The latest first.
    static QStringList recent_files();
    static void clear_recent_files();

private:
    using Part = Document::Part;
    enum class Saving { done, failed, cancelled };

    static void remember(const Path& file);
    bool open_bundle(const Path& file);
    bool open_model(const Path& file);
    /// At an assignment's challenge, it saves a hand-in instead.
    bool save_work(const std::function<bool()>& write_files);
    Saving save_part(Part part);
    Saving save_part_as(Part part);
    /// Asks first if that would destroy something.
    Saving save_part_to(Part part, const Path& file);
    void warn_of_missing_meshes();
    bool ask_to_save(Part part);
    Path ask_open(const QString& title, const QString& filter);
    Path ask_save(const QString& title, const Path& current, const QString& suffix);
    bool write(const Path& file, const std::function<void()>& action);

    MainWindow& window_;
    Document& document_;
    Playback& playback_;
    QMetaObject::Connection bundle_arrival_;
};

/// What the open preset is called in titles and lists.
QString preset_title(const Document& document);
QString level_title(const Document& document);

} // namespace feelbench

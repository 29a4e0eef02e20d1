#include "app/shell/file_commands.h"

#include "app/document/qt_text.h"
#include "app/document/readable_text.h"
#include "app/playback/playback.h"
#include "app/shell/main_window.h"
#include "app/widgets/messages.h"
#include "app/widgets/param_text.h"
#include "app/widgets/rule/rule_editor.h"
#include "app/widgets/save_dialog.h"
#include "app/widgets/typing.h"
#include "core/assets/load_model.h"
#include "core/io/built_ins.h"
#include "core/levels/level_file.h"
#include "core/playtest/results_file.h"
#include "core/runs/preset_file.h"
#include "core/sharing/bundle.h"

#include <QtWidgets>

namespace feelbench {
namespace {

constexpr auto recent_setting = "files/recent";
constexpr auto folder_setting = "files/folder";

QString last_folder() {
    const QString folder = QSettings().value(folder_setting).toString();
    return !folder.isEmpty() && QFileInfo(folder).isDir() ? folder : QDir::homePath();
}

QString model_patterns() {
    QStringList patterns;
    for (const std::string_view extension : model_extensions)
        patterns.append('*' + qt_text(extension));
    return patterns.join(' ');
}

QString losses_text(const Path& file, const Document::Losses& losses) {
    const QString name = qt_path(file.filename());
    if (losses.outside_change)
        return QObject::tr("%1 was changed outside Feelbench since it was read. Saving over it loses those changes%2.")
            .arg(name, losses.comments ? QObject::tr(", and its comments") : QString());
    return QObject::tr("%1 has comments, which Feelbench cannot keep. Saving over it removes them.").arg(name);
}

QString title_of(const Path& file, const std::string& name) {
    if (!file.empty() && !is_built_in(file))
        return qt_path(file.filename());
    if (!name.empty())
        return qt_text(excerpt(name)).simplified();
    return file.empty() ? QObject::tr("Untitled") : choice_text(to_text(file.stem()));
}

} // namespace

QString preset_title(const Document& document) {
    return title_of(document.preset_file(), document.preset().name);
}

QString level_title(const Document& document) {
    return title_of(document.level_file(), document.level().name);
}

FileCommands::FileCommands(MainWindow& window, Document& document, Playback& playback)
    : window_(window), document_(document), playback_(playback) {}

QStringList FileCommands::recent_files() {
    return QSettings().value(recent_setting).toStringList();
}

void FileCommands::remember(const Path& file) {
    constexpr int most_recent = 10;
    const QFileInfo info(qt_path(file));
    if (!info.isFile() || is_built_in(file))
        return;
    QStringList recent = FileCommands::recent_files();
    recent.removeAll(info.absoluteFilePath());
    recent.prepend(info.absoluteFilePath());
    QSettings settings;
    settings.setValue(recent_setting, recent.mid(0, most_recent));
    settings.setValue(folder_setting, info.absolutePath());
}

void FileCommands::clear_recent_files() {
    QSettings().remove(recent_setting);
}

bool FileCommands::open(const Path& file) {
    const std::string name = to_text(file);
    const std::string extension = lowered(to_text(file.extension()));
    if (is_model_file(file))
        return open_model(file);
    if (is_bundle_file(file))
        return open_bundle(file);
    if (extension == ".csv" || extension == ".tsv")
        return open_take(name);
    if (holds_results(file)) {
        window_.hooks().open_results({file});
        return true;
    }
    const bool is_folder = QFileInfo(qt_path(file)).isDir() || extension == ".zip";
    if (window_.hooks().open_lesson && (is_folder || file.stem() == "lesson"))
        return try_or_show_error(&window_, tr("The lesson cannot be opened"),
                                 [&] { window_.hooks().open_lesson(is_folder ? name : to_text(file.parent_path())); });
    std::string format;
    if (!try_or_show_error(&window_, tr("The file cannot be opened"), [&] { format = JsonFile::read(file).format(); }))
        return false;
    return format == level_format ? open_level(name) : open_preset(name);
}

bool FileCommands::open_preset(const std::string& name) {
    const QString failure = tr("The preset cannot be opened");
    // A bad file is refused before the user is asked to give anything up for it.
    Warnings repeated_on_opening;
    if (!try_or_show_error(&window_, failure, [&] { load_preset(name, repeated_on_opening); }) ||
        !may_discard({Part::level, Part::preset}))
        return false;
    return try_or_show_error(&window_, failure, [&] {
        document_.open_preset(name);
        remember(built_in_presets.find(name));
    });
}

bool FileCommands::new_level() {
    if (!may_discard({Part::level}))
        return false;
    document_.new_level();
    return true;
}

bool FileCommands::open_level(const std::string& name) {
    return may_discard({Part::level}) && try_or_show_error(&window_, tr("The level cannot be opened"), [&] {
               document_.open_level(name);
               remember(built_in_levels.find(name));
           });
}

bool FileCommands::open_take(const std::string& name) {
    return try_or_show_error(&window_, tr("The take cannot be opened"), [&] {
        playback_.load_take(name);
        if (playback_.duration() > 0)
            playback_.play();
        remember(built_in_tapes.find(name));
    });
}

bool FileCommands::open_model(const Path& file) {
    QMessageBox box(QMessageBox::Question, tr("Open Model"), {}, QMessageBox::Cancel, &window_);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("What is %1?").arg(qt_path(file.filename())));
    QPushButton* as_character = box.addButton(tr("A &Character"), QMessageBox::AcceptRole);
    const QPushButton* as_level = box.addButton(tr("A &Level"), QMessageBox::AcceptRole);
    as_character->setEnabled(window_.hooks().open_model != nullptr);
    box.setDefaultButton(as_character);
    box.exec();
    if (box.clickedButton() == as_level)
        return open_level(to_text(file));
    return box.clickedButton() == as_character && try_or_show_error(&window_, tr("The model cannot be opened"), [&] {
               window_.hooks().open_model({file});
               remember(file);
           });
}

Path FileCommands::ask_open(const QString& title, const QString& filter) {
    return path_of(QFileDialog::getOpenFileName(&window_, title, last_folder(), filter + tr(";;All files (*)")));
}

bool FileCommands::choose_any() {
    const Path file =
        ask_open(tr("Open"),
                 tr("Presets, levels, takes, bundles and models (*.json *.csv *.feelbench %1)").arg(model_patterns()));
    return !file.empty() && open(file);
}

bool FileCommands::choose_level() {
    const Path file = ask_open(tr("Open Level"), tr("Levels and models (*.json %1)").arg(model_patterns()));
    return !file.empty() && open_level(to_text(file));
}

bool FileCommands::choose_take() {
    const Path file = ask_open(tr("Open Take"), tr("Takes (*.csv *.tsv *.txt)"));
    return !file.empty() && open_take(to_text(file));
}

Path FileCommands::ask_save(const QString& title, const Path& current, const QString& suffix) {
    const bool has_home = current.has_parent_path() && !is_built_in(current);
    return ask_where_to_save(&window_, title, {filter_for(suffix)}, qt_path(current.stem()) + '.' + suffix,
                             has_home ? qt_path(current.parent_path()) : last_folder());
}

bool FileCommands::write(const Path& file, const std::function<void()>& action) {
    if (file.empty() || !try_or_show_error(&window_, tr("The file cannot be saved"), action))
        return false;
    remember(file);
    document_.notify(tr("Saved %1").arg(qt_path(file)));
    return true;
}

FileCommands::Saving FileCommands::save_part(Part part) {
    const DiskFile file = document_.file(part);
    return file.is_writable() ? save_part_to(part, file.path()) : save_part_as(part);
}

FileCommands::Saving FileCommands::save_part_as(Part part) {
    const auto [title, suggestion] = part == Part::level    ? std::pair(tr("Save Level As"), "level")
                                     : part == Part::preset ? std::pair(tr("Save Preset As"), "preset")
                                                            : std::pair(tr("Save B As"), "preset-b");
    commit_typing();
    const Path current = part == Part::pinned ? Path() : document_.file(part).path();
    const Path file = ask_save(title, current.empty() ? suggestion : current, "json");
    return file.empty() ? Saving::cancelled : save_part_to(part, file);
}

FileCommands::Saving FileCommands::save_part_to(Part part, const Path& file) {
    commit_typing();
    auto overwrite = Document::Overwrite::if_nothing_is_lost;
    if (const Document::Losses losses = document_.lost_by_writing(file); losses.any()) {
        QMessageBox box(QMessageBox::Warning, tr("Save"), {}, QMessageBox::Cancel, &window_);
        box.setTextFormat(Qt::PlainText);
        box.setText(losses_text(file, losses));
        QPushButton* elsewhere = box.addButton(tr("Save &As…"), QMessageBox::AcceptRole);
        const QPushButton* anyway = box.addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
        box.setDefaultButton(elsewhere);
        box.exec();
        if (box.clickedButton() != anyway)
            return box.clickedButton() == elsewhere ? save_part_as(part) : Saving::cancelled;
        overwrite = Document::Overwrite::always;
    }
    const auto save_as_kind = part == Part::level    ? &Document::save_level
                              : part == Part::preset ? &Document::save_preset
                                                     : &Document::save_pinned;
    if (!write(file, [&] { (document_.*save_as_kind)(file, overwrite); }))
        return Saving::failed;
    if (part == Part::level)
        warn_of_missing_meshes();
    return Saving::done;
}

void FileCommands::warn_of_missing_meshes() {
    const std::set<Path> missing = missing_meshes(document_.level());
    if (missing.empty())
        return;
    const QString others = missing.size() > 1 ? tr(" (with %1 more)").arg(missing.size() - 1) : QString();
    // The window may be about to close, so this waits to be read.
    QMessageBox box(QMessageBox::Warning, tr("Save"), {}, QMessageBox::Ok, &window_);
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("%1 is saved, but its mesh %2%3 has been moved or renamed. The level will not open again until you "
                   "put the mesh back, give its new name in the level's file, or delete it from the level.")
                    .arg(qt_path(document_.level_file().filename()), qt_path(*missing.begin()), others));
    box.exec();
}

bool FileCommands::save() {
    return save_work([this] {
        // The level goes first, so that the preset names its new file.
        const Saving level = document_.level_modified() ? save_part(Part::level) : Saving::done;
        return level != Saving::cancelled && save_preset() && level == Saving::done;
    });
}

bool FileCommands::save_preset_as() {
    return save_work([this] { return save_part_as(Part::preset) == Saving::done; });
}

bool FileCommands::save_work(const std::function<bool()>& write_files) {
    commit_typing();
    if (window_.hooks().save_hand_in && window_.hooks().save_hand_in())
        return true;
    const bool saved = write_files();
    if (saved && std::ranges::any_of(window_.findChildren<RuleEditor*>(), &RuleEditor::has_mistake))
        document_.notify_warning(tr("A rule has a mistake, so its last text with no mistake was saved."));
    return saved;
}

bool FileCommands::save_take_as() {
    playback_.pause();
    const Path file = ask_save(tr("Save Take As"), "take", "csv");
    if (!write(file, [&] { playback_.save_take(file); }))
        return false;
    if (playback_.start())
        document_.notify_warning(
            tr("%1 is saved. A take holds only input, so it will replay from the spawn, and not from "
               "where this one began.")
                .arg(qt_path(file.filename())));
    return true;
}

bool FileCommands::ask_to_save(Part part) {
    const QString what = part == Part::level ? tr("the level “%1”").arg(level_title(document_))
                                             : tr("the preset “%1”").arg(preset_title(document_));
    QMessageBox box(QMessageBox::Question, tr("Unsaved Changes"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setObjectName("unsaved");
    box.setTextFormat(Qt::PlainText);
    if (part == Part::pinned)
        box.setText(tr("Preset B has values that no file holds. Save it?"));
    else if (document_.file(part).is_missing())
        box.setText(tr("The file of %1 has been moved or deleted. Save it again?").arg(what));
    else if (document_.file(part).state() == DiskFile::State::changed)
        box.setText(tr("The file of %1 was changed outside Feelbench, and no longer holds it. Save it?").arg(what));
    else
        box.setText(tr("Save the changes to %1?").arg(what));
    box.setDefaultButton(QMessageBox::Save);
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save_part(part) == Saving::done);
}

bool FileCommands::may_discard(const Document::Parts& parts) {
    commit_typing();
    // What is opened in a lesson's scene would be thrown away with it.
    if (!parts.empty())
        document_.bring_back();
    return std::ranges::all_of(parts, [&](Part part) { return !document_.is_unsaved(part) || ask_to_save(part); });
}

} // namespace feelbench

#include "app/shell/file_commands.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/playback/playback.h"
#include "app/shell/main_window.h"
#include "app/widgets/messages.h"
#include "app/widgets/param_editor.h"
#include "core/assets/load_model.h"
#include "core/io/built_ins.h"
#include "core/sim/preset_file.h"
#include "core/world/level_file.h"

#include <QtWidgets>

namespace feelbench {
namespace {

constexpr auto recent_setting = "files/recent";
constexpr auto folder_setting = "files/folder";

void remember(const Path& file) {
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

bool is_users_json(const Path& file) {
    return !file.empty() && !is_built_in(file) && !is_model_file(file);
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

void FileCommands::clear_recent_files() {
    QSettings().remove(recent_setting);
}

bool FileCommands::open(const Path& file) {
    const std::string name = to_text(file);
    const std::string extension = lowered(to_text(file.extension()));
    if (is_model_file(file))
        return open_model(file);
    if (extension == ".csv" || extension == ".tsv")
        return open_take(name);
    const bool is_folder = QFileInfo(qt_path(file)).isDir();
    if (window_.hooks().open_lesson && (is_folder || file.stem() == "lesson"))
        return attempt(&window_, tr("The lesson cannot be opened"),
                       [&] { window_.hooks().open_lesson(is_folder ? name : to_text(file.parent_path())); });
    std::string format;
    if (!attempt(&window_, tr("The file cannot be opened"), [&] { format = JsonFile::read(file).format(); }))
        return false;
    return format == level_format ? open_level(name) : open_preset(name);
}

bool FileCommands::open_preset(const std::string& name) {
    const QString failure = tr("The preset cannot be opened");
    // A bad file is refused before the user is asked to give anything up for it.
    Warnings repeated_on_opening;
    if (!attempt(&window_, failure, [&] { load_preset(name, repeated_on_opening); }) || !may_discard())
        return false;
    return attempt(&window_, failure, [&] {
        document_.open_preset(name);
        remember(built_in_presets.find(name));
    });
}

bool FileCommands::new_level() {
    if (!may_discard_level())
        return false;
    document_.new_level();
    return true;
}

bool FileCommands::open_level(const std::string& name) {
    return may_discard_level() && attempt(&window_, tr("The level cannot be opened"), [&] {
               document_.open_level(name);
               remember(built_in_levels.find(name));
           });
}

bool FileCommands::open_take(const std::string& name) {
    return attempt(&window_, tr("The take cannot be opened"), [&] {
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
    return box.clickedButton() == as_character && attempt(&window_, tr("The model cannot be opened"), [&] {
               window_.hooks().open_model({file});
               remember(file);
           });
}

Path FileCommands::ask_open(const QString& title, const QString& filter) {
    return path_of(QFileDialog::getOpenFileName(&window_, title, last_folder(), filter + tr(";;All files (*)")));
}

bool FileCommands::choose_any() {
    const Path file =
        ask_open(tr("Open"), tr("Presets, levels, takes and models (*.json *.csv %1)").arg(model_patterns()));
    return !file.empty() && open(file);
}

bool FileCommands::choose_level() {
    const Path file = ask_open(tr("Open Level"), tr("Levels and models (*.json %1)").arg(model_patterns()));
    return !file.empty() && open_level(to_text(file));
}

bool FileCommands::choose_take() {
    const Path file = ask_open(tr("Open Take"), tr("Tapes (*.csv *.tsv *.txt)"));
    return !file.empty() && open_take(to_text(file));
}

Path FileCommands::ask_save(const QString& title, const Path& current, const QString& suffix) {
    QFileDialog dialog(&window_, title, {}, QString("%1 (*.%2)").arg(suffix.toUpper(), suffix));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    const bool has_home = current.has_parent_path() && !is_built_in(current);
    dialog.setDirectory(has_home ? qt_path(current.parent_path()) : last_folder());
    dialog.selectFile(qt_path(current.stem()) + '.' + suffix);
    return dialog.exec() == QDialog::Accepted ? path_of(dialog.selectedFiles().value(0)) : Path();
}

bool FileCommands::write(const Path& file, const std::function<void()>& action) {
    if (file.empty() || !attempt(&window_, tr("The file cannot be saved"), action))
        return false;
    remember(file);
    document_.notify(tr("Saved %1").arg(qt_path(file)));
    return true;
}

bool FileCommands::save_preset() {
    const Path file = document_.preset_file();
    return is_users_json(file) ? write(file, [&] { document_.save_preset(file); }) : save_preset_as();
}

bool FileCommands::save_level() {
    const Path file = document_.level_file();
    return is_users_json(file) ? write(file, [&] { document_.save_level(file); }) : save_level_as();
}

bool FileCommands::save() {
    // The level goes first, so that the preset names its new file.
    return (!document_.level_modified() || save_level()) && save_preset();
}

bool FileCommands::save_preset_as() {
    const Path& current = document_.preset_file();
    const Path file = ask_save(tr("Save Preset As"), current.empty() ? "preset" : current, "json");
    return write(file, [&] { document_.save_preset(file); });
}

bool FileCommands::save_level_as() {
    const Path& current = document_.level_file();
    const Path file = ask_save(tr("Save Level As"), current.empty() ? "level" : current, "json");
    return write(file, [&] { document_.save_level(file); });
}

bool FileCommands::save_take_as() {
    playback_.pause();
    const Path file = ask_save(tr("Save Take As"), "take", "csv");
    return write(file, [&] { playback_.save_take(file); });
}

bool FileCommands::ask_to_save(const QString& what, const std::function<bool()>& save) {
    QMessageBox box(QMessageBox::Question, tr("Unsaved Changes"), {},
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &window_);
    box.setObjectName("unsaved");
    box.setTextFormat(Qt::PlainText);
    box.setText(tr("Save the changes to %1?").arg(what));
    box.setDefaultButton(QMessageBox::Save);
    box.button(QMessageBox::Discard)->setText(tr("&Discard"));
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool FileCommands::may_discard_level() {
    return document_.is_set_aside() || !document_.level_modified() ||
           ask_to_save(tr("the level “%1”").arg(level_title(document_)), [this] { return save_level(); });
}

bool FileCommands::may_discard() {
    document_.bring_back();
    if (!may_discard_level())
        return false;
    return !document_.preset_modified() ||
           ask_to_save(tr("the preset “%1”").arg(preset_title(document_)), [this] { return save_preset(); });
}

} // namespace feelbench

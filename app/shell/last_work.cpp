#include "app/shell/last_work.h"

#include "app/document/job.h"
#include "app/document/own_presets.h"
#include "app/document/qt_text.h"
#include "app/shell/workbench.h"
#include "core/io/built_ins.h"

#include <QSettings>
#include <QUndoStack>

namespace feelbench {
namespace {

constexpr auto last_preset_setting = "last_work/preset";
constexpr auto last_level_setting = "last_work/level";
constexpr auto last_pinned_setting = "last_work/b";

QString overlay_setting(const OverlaySwitch& overlay) {
    return "overlays/" + qt_text(overlay.name);
}

/// A built-in goes by its name, which lasts when the program is moved.
QString path_or_name(const Path& file, const BuiltIns& built_ins) {
    std::error_code ignored;
    const std::string name = to_text(file.stem());
    return std::filesystem::equivalent(file, built_ins.file(name), ignored) ? qt_text(name) : qt_path(file);
}

} // namespace

LastWork::LastWork(Workbench& bench) : bench_(bench), stand_in_(open_files()) {
    const QSettings settings;
    for (const OverlaySwitch& overlay : overlay_switches())
        if (const QVariant shown = settings.value(overlay_setting(overlay)); shown.isValid())
            bench.view_options.set_shown(overlay.name, shown.toBool());
    connect(&bench.document, &Document::files_changed, this, [&document = bench.document] {
        for (const Document::Part part : {Document::Part::pinned, Document::Part::preset})
            remember_own_preset(document.file(part).path());
    });
}

LastWork::Files LastWork::open_files() const {
    const Document& document = bench_.document;
    const bool on_own_level =
        document.level_is_stand_in() || document.preset().level == document.users_work().level_on_disk;
    return {path_or_name(document.preset_file(), built_in_presets),
            on_own_level ? QString() : path_or_name(document.level_file(), built_in_levels),
            path_or_name(document.file(Document::Part::pinned).path(), built_in_presets), document.opening(),
            document.file(Document::Part::preset)};
}

void LastWork::remember() {
    bench_.document.bring_back();
    QSettings settings;
    for (const OverlaySwitch& overlay : overlay_switches())
        settings.setValue(overlay_setting(overlay), bench_.view_options.settings().shows(overlay.name));
    const Files files = open_files();
    if (files == stand_in_ || bench_.document.loading().running())
        return;
    settings.setValue(last_preset_setting, files.preset);
    settings.setValue(last_level_setting, files.level);
    settings.setValue(last_pinned_setting, files.pinned);
}

void LastWork::reopen() {
    Document& document = bench_.document;
    const auto last = [](const char* setting) { return QSettings().value(setting).toString().toStdString(); };
    std::string preset = last(last_preset_setting);
    const std::string level = last(last_level_setting);
    const std::string pinned = last(last_pinned_setting);
    // They are told at the end, since opening a preset clears the warnings before it.
    QStringList problems;
    const auto succeeds = [&](const std::function<void()>& open) {
        try {
            open();
            return true;
        } catch (const Error& error) {
            problems << qt_text(error.what());
            return false;
        }
    };
    const auto open = [&] { document.open_preset(preset, level, Document::BadLevel::use_own); };
    if (!preset.empty() && !succeeds(open) && !level.empty()) {
        preset = stand_in_.preset.toStdString();
        succeeds(open);
    }
    if (!pinned.empty())
        succeeds([&] { document.pin_file(pinned); });
    document.undo_stack().clear();
    const auto finish = [this, problems] {
        stand_in_ = open_files();
        for (const QString& problem : problems)
            bench_.document.notify_warning(tr("Some of your last work was not reopened. %1").arg(problem));
    };
    finish();
    // A preset whose level has meshes arrives later, unless the user opens another first.
    const auto finish_on_arrival = [this, finish, preset] {
        if (open_files().preset == qt_text(preset))
            finish();
    };
    if (document.loading().running())
        connect(&document, &Document::opened, this, finish_on_arrival, Qt::SingleShotConnection);
}

} // namespace feelbench

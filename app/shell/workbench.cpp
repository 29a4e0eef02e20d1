#include "app/shell/workbench.h"

#include "app/document/job.h"
#include "app/document/qt_text.h"
#include "app/shell/menus.h"
#include "app/shell/status_line.h"
#include "app/widgets/messages.h"
#include "app/widgets/theme.h"
#include "core/assets/load_model.h"
#include "core/playtest/results_file.h"

#include <QApplication>

namespace feelbench {
namespace {

void keep_title(Workbench& bench) {
    // Asking reads the level's file, which is too slow for each step of a slider.
    const auto level_modified = std::make_shared<bool>();
    const auto show = [&bench, level_modified] {
        const bool modified = *level_modified || bench.document.preset_modified();
        const QString pinned = bench.document.is_unsaved(Document::Part::pinned) ? QObject::tr(" (B is unsaved)") : "";
        // Qt reads "[*]" in a title as a placeholder.
        const QString name = preset_title(bench.document).replace("[*]", "[ *]");
        bench.window.setWindowTitle(name + (modified ? "*" : "") + pinned + " - Feelbench");
    };
    const auto check_level = [&bench, level_modified, show] {
        *level_modified = bench.document.level_modified();
        show();
    };
    QObject::connect(&bench.document, &Document::preset_changed, &bench.window, show);
    QObject::connect(&bench.document, &Document::level_changed, &bench.window, check_level);
    QObject::connect(&bench.document, &Document::pinned_changed, &bench.window, show);
    QObject::connect(&bench.document, &Document::files_changed, &bench.window, check_level);
    check_level();
}

} // namespace

Workbench::Workbench() {
    add_file_menu(*this);
    add_edit_menu(*this);
    add_pickers(*this);
    add_run_menu(*this);
    add_status_line(window, document, playback);
    add_panes(*this);
    add_view_menu(window);
    add_help_menu(*this);
    keep_title(*this);

    window.on_close([this] { return files.may_discard(Document::all_parts()); });
    QObject::connect(&window, &MainWindow::files_dropped, &files, [this](const QStringList& dropped) {
        std::vector<Path> paths;
        std::ranges::transform(dropped, std::back_inserter(paths), path_of);
        if (paths.size() > 1 && std::ranges::all_of(paths, is_model_file))
            return window.hooks().open_model(paths);
        if (std::ranges::any_of(paths, holds_results))
            return window.hooks().open_results(paths);
        for (const Path& file : paths)
            if (!files.open(file))
                break;
    });
    QObject::connect(&document, &Document::failed, &window, [this](const QString& message) {
        show_error(&window, QObject::tr("The file cannot be opened"), message);
    });
}

void Workbench::settle() {
    document.loading().wait();
    playback.settle();
    for (const auto& wait : window.hooks().settle)
        wait();
    playback.settle();
}

void set_up_application() {
    QApplication::setOrganizationName("Feelbench");
    QApplication::setApplicationName("Feelbench");
    QApplication::setApplicationVersion(FEELBENCH_VERSION);
    QGuiApplication::setDesktopFileName("feelbench");
    QApplication::setAttribute(Qt::AA_DontCreateNativeWidgetSiblings); // of the tool bar
    theme().install();
}

} // namespace feelbench

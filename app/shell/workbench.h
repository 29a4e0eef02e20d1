#pragma once

#include "app/document/document.h"
#include "app/document/view_options.h"
#include "app/playback/playback.h"
#include "app/shell/file_commands.h"
#include "app/shell/main_window.h"

namespace feelbench {

/// One window and all that is behind it. The window comes last, so that its panes go before what they refer to.
struct Workbench {
    Workbench();

    /// Blocks until loading and re-running are done.
    void settle();

    Document document;
    Playback playback{document};
    ViewOptions view_options;
    MainWindow window;
    FileCommands files{window, document, playback};
};

/// Names the program for QSettings, and styles it. Call it once the QApplication exists.
void set_up_application();

/// In panes.cpp.
void add_panes(Workbench& bench);

/// Autosaves, offers what a killed window left, and asks when a file and unsaved edits are in conflict.
void add_safeguards(Workbench& bench);

} // namespace feelbench

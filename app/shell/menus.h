#pragma once

namespace feelbench {

class MainWindow;
struct Workbench;

void add_file_menu(Workbench& bench);
void add_edit_menu(Workbench& bench);
void add_view_menu(MainWindow& window);
/// With the transport on the tool bar.
void add_run_menu(Workbench& bench);
void add_help_menu(Workbench& bench);
/// The tool bar's preset and level.
void add_pickers(Workbench& bench);

} // namespace feelbench

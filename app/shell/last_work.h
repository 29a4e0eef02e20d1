#pragma once

namespace feelbench {

struct Workbench;

/// Notes in the settings which files hold the preset, the level and B, and which overlays are on.
void remember_last_work(Workbench& bench);

/// Opens those files. One that cannot be opened is left out, with a warning.
/// False if some of it could not be opened.
bool reopen_last_work(Workbench& bench);
void restore_overlays(Workbench& bench);

} // namespace feelbench

#pragma once

namespace feelbench {

struct Workbench;

/// Leads to the workspace that suits what is opened, and turns the shared panes to each workspace's subject. Call it
/// once the panes are added.
void add_workspace_rules(Workbench& bench);

} // namespace feelbench

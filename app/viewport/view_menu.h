#pragma once

class QMenu;

namespace feelbench {

class ViewOptions;
class Viewport;

/// The cameras and the overlays, as items that follow the options.
void add_view_items(QMenu& menu, ViewOptions& options, Viewport& viewport);

} // namespace feelbench

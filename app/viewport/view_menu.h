#pragma once

#include <QList>

class QAction;
class QMenu;
class QWidget;

namespace feelbench {

class ViewOptions;
class Viewport;

/// The cameras and the overlays, as items that follow the options.
void add_view_items(QMenu& menu, ViewOptions& options, Viewport& viewport);

/// A tool bar's button that drops the same items down.
QWidget* view_button(const QList<QAction*>& items);

} // namespace feelbench

#pragma once

#include <QTabBar>

namespace feelbench {

class DockLayout;

/// A tab for each workspace. Its actions() do the same from a menu or the keyboard.
class WorkspaceTabs : public QTabBar {
    Q_OBJECT
public:
    explicit WorkspaceTabs(DockLayout& layout);
};

} // namespace feelbench

#pragma once

#include "app/shell/workspace.h"

#include <QObject>

#include <map>
#include <vector>

class QDockWidget;
class QMainWindow;

namespace feelbench {

/// The timeline is above `bottom`, and `bottom_right` is beside both.
enum class Place { left, right, right_lower, timeline, bottom, bottom_right };

/// Where the docks start in each workspace, and where the user has moved them.
class DockLayout : public QObject {
    Q_OBJECT
public:
    explicit DockLayout(QMainWindow& window);

    void add(QDockWidget* dock, Place place);

    Workspace workspace() const { return workspace_; }
    void switch_to(Workspace workspace);
    /// Brings it to the front. If it is closed and belongs only to other workspaces, the first of them is entered.
    void reveal(QDockWidget* dock);
    /// Opens or closes it in this workspace.
    void set_open(QDockWidget* dock, bool open);

    /// Puts this workspace's docks where they start.
    void reset();
    /// Sizes the window for its screen, and resets every workspace.
    void start_afresh();
    /// As save() left them, or else afresh.
    void restore();
    void save() const;

signals:
    void switching();
    void switched(feelbench::Workspace workspace);

private:
    struct Entry {
        QDockWidget* dock;
        Place place;
    };

    /// Those that this workspace starts with come first.
    QList<QDockWidget*> docks_in(Place place) const;
    /// Null if all are closed.
    QDockWidget* open_dock_in(Place place) const;
    void arrange();
    /// Gives the place, and those that share its side of the window, their standard sizes.
    void fit(Place place) const;
    void fit_all() const;
    /// A layout saved with other docks is not used.
    int version() const;

    QMainWindow& window_;
    std::vector<Entry> entries_;
    Workspace workspace_ = Workspace::tune;
    std::map<Workspace, QByteArray> arrangements_; ///< as each was left
};

} // namespace feelbench

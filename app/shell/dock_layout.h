#pragma once

#include <QByteArray>

#include <vector>

class QDockWidget;
class QMainWindow;

namespace feelbench {

enum class Place { left, right, right_lower, timeline, bottom };

/// Where the docks start, and where the user has moved them.
class DockLayout {
public:
    explicit DockLayout(QMainWindow& window);

    void add(QDockWidget* dock, Place place, bool shown);
    /// Puts every dock where it starts.
    void reset();
    /// Sizes the window for its screen, and resets the docks.
    void start_afresh();
    /// As save() left them, or else afresh.
    void restore();
    void save() const;
    /// Gives `dock` the whole left side, wide enough to read in, and hides all others but the graphs. In presentation
    /// mode the bars go too. Null brings the user's layout back, and that is the one that save() keeps meanwhile.
    void concentrate_on(QDockWidget* dock);
    /// While a dock is concentrated on.
    void show_graphs(bool shown);

private:
    struct Entry {
        QDockWidget* dock;
        Place place;
        bool shown;
    };

    /// The first dock that starts in that place, or null.
    QDockWidget* first_in(Place place) const;
    void share_space() const;
    void fit_graphs() const;
    /// A layout saved with other docks is not used.
    int version() const;

    QMainWindow& window_;
    std::vector<Entry> entries_;
    QDockWidget* favoured_ = nullptr;
    QByteArray users_layout_;
};

} // namespace feelbench

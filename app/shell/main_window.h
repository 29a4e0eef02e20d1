#pragma once

#include "app/shell/dock_layout.h"
#include "core/io/error.h"

#include <QMainWindow>

#include <functional>
#include <map>

class QVBoxLayout;

namespace feelbench {

class Banner;

enum class Menu { file, export_to, edit, view, run, tools, learn, help };

/// The frame that the panes are put in. It knows none of them: panes.cpp does the wiring.
class MainWindow : public QMainWindow {
    Q_OBJECT
public:
    /// What the panes have offered to do for the shell.
    struct Hooks {
        std::function<void(const std::vector<Path>&)> open_model; ///< a character, with any files of its clips
        std::function<void(const std::string&)> open_lesson;
        std::function<bool()> save_hand_in;                         ///< false if there is none to save
        std::function<void(const std::vector<Path>&)> open_results; ///< of a playtest
        std::vector<std::function<void()>> settle;
        std::function<bool()> may_close;
    };

    MainWindow();

    void set_view(QWidget* view);
    /// Docks in one place are tabbed. The pane is listed in View > Panes, and workspace.cpp says where it starts open.
    QDockWidget* add_dock(const QString& id, const QString& title, QWidget* pane, Place place);
    /// The tool bar, the status line and the panes' titles.
    void set_bars_shown(bool shown);
    QMenu* menu(Menu which) const { return menus_.at(which); }
    QToolBar* tool_bar() const { return tool_bar_; }
    Banner& banner() const { return *banner_; }
    DockLayout& dock_layout() { return dock_layout_; }
    /// View > Panes.
    QMenu* panes_menu() const { return panes_menu_; }

    /// These two throw an Error on bad input. A lesson is a built-in's name or a folder.
    void on_open_model(std::function<void(const std::vector<Path>&)> open) { hooks_.open_model = std::move(open); }
    void on_open_lesson(std::function<void(const std::string&)> open) { hooks_.open_lesson = std::move(open); }
    void on_save_hand_in(std::function<bool()> save) { hooks_.save_hand_in = std::move(save); }
    void on_open_results(std::function<void(const std::vector<Path>&)> open) { hooks_.open_results = std::move(open); }
    /// `wait` blocks until a pane's background work is done, before a screenshot.
    void on_settle(std::function<void()> wait) { hooks_.settle.push_back(std::move(wait)); }
    void on_close(std::function<bool()> may_close) { hooks_.may_close = std::move(may_close); }
    const Hooks& hooks() const { return hooks_; }

signals:
    void files_dropped(const QStringList& files);

protected:
    void closeEvent(QCloseEvent* event) override;
    /// Takes drops from the application, as the 3D view is a window of its own, and shortcuts from idle fields.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::map<Menu, QMenu*> menus_;
    QMenu* panes_menu_;
    QToolBar* tool_bar_;
    Banner* banner_;
    QVBoxLayout* middle_;
    DockLayout dock_layout_;
    Hooks hooks_;
};

} // namespace feelbench

#pragma once

#include <QWidget>

class QLabel;
class QMenu;
class QToolButton;

namespace feelbench {

class CameraWatch;
class Document;
class Playback;
class TimeBar;

/// The take's transport, its bar and the menu of takes. Its actions() belong in a menu of the window.
class TimelinePane : public QWidget {
    Q_OBJECT
public:
    TimelinePane(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// Blocks until the camera's bad moments are marked.
    void settle();

signals:
    /// The user has asked to open a take from a file, or to save this one.
    void open_wanted();
    void save_wanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void make_actions();
    QToolButton* make_takes_button();
    void fill_takes_menu(QMenu& menu);
    void show_time();
    void show_transport();
    void play_or_pause();
    void loop_from(double start, double end);
    void change_speed(int steps);
    void play_standard_take(const std::string& name);

    Document& document_;
    Playback& playback_;
    CameraWatch* camera_;
    TimeBar* bar_;
    QToolButton* play_;
    QLabel* clock_;
    QLabel* latency_;
    QAction* loop_ = nullptr;
};

} // namespace feelbench

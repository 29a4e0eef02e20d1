#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QMenu;
class QToolButton;

namespace feelbench {

class Document;
class Playback;
class TimeBar;

/// The take's transport, its bar and the menu of takes. Its actions() belong in a menu of the window.
class TimelinePane : public QWidget {
    Q_OBJECT
public:
    TimelinePane(Document& document, Playback& playback, QWidget* parent = nullptr);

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
    void play_take(const QString& path_or_name);
    void ask_to_save();

    Document& document_;
    Playback& playback_;
    TimeBar* bar_;
    QToolButton* play_;
    QLabel* clock_;
    QLabel* latency_;
    QComboBox* speed_;
    QAction* loop_ = nullptr;
};

} // namespace feelbench

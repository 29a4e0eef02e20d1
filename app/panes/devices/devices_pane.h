#pragma once

#include <QScrollArea>

class QLabel;
class QVBoxLayout;

namespace feelbench {

class Document;
class PadDriver;
class Playback;
class StickView;

/// The gamepad's sticks, added latency, and the bindings. Gamepads work while it is hidden too.
class DevicesPane : public QScrollArea {
    Q_OBJECT
public:
    DevicesPane(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// Wide enough that no label is cut.
    QSize minimumSizeHint() const override;

private:
    void add_gamepad(QVBoxLayout& column);
    void add_look_settings(QVBoxLayout& column);
    void add_latency(QVBoxLayout& column);
    void show_status();
    void show_sticks();

    Document& document_;
    Playback& playback_;
    PadDriver* driver_;
    QLabel* status_;
    StickView* move_;
    StickView* look_;
};

} // namespace feelbench

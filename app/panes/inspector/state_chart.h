#pragma once

#include "core/kernel/moves/mode.h"

#include <QWidget>

namespace feelbench {

class Playback;

/// The character's state machine at the cursor: the state it is in is filled, and the one it came from is outlined.
class StateChart : public QWidget {
    Q_OBJECT
public:
    explicit StateChart(Playback& playback, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void follow();
    QRectF box_of(Mode mode) const;

    Playback& playback_;
    Mode mode_ = Mode::idle;
    Mode came_from_ = Mode::idle;
};

} // namespace feelbench

#pragma once

#include "app/playback/phases.h"

#include <QWidget>

#include <set>

namespace feelbench {

class Playback;

/// The states of the take, with an arrow for each change that happened in it. The state at the cursor is filled, and
/// the arrow that led to it is bold.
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
    void paint_arrow(QPainter& painter, Mode from, Mode to, const QPen& pen) const;

    Playback& playback_;
    Phases phases_;
    /// It only grows until another take begins, so that the rows below hold still while a slider is dragged.
    std::set<Mode> shown_;
    std::uint64_t revision_ = 0;
    Mode mode_ = Mode::idle;
    Mode came_from_ = Mode::idle;
};

} // namespace feelbench

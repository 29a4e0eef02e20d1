#pragma once

#include "app/playback/phases.h"

#include <QWidget>

namespace feelbench {

class CameraWatch;
class Playback;

QFont ruler_font(QFont font);

/// "4.25" or "1:04.25"
QString clock_text(double seconds, int decimals = 2);

/// The whole take from left to right. A drag along the states scrubs; one along the ruler above them marks a loop.
class TimeBar : public QWidget {
    Q_OBJECT
public:
    TimeBar(Playback& playback, const CameraWatch& camera, QWidget* parent = nullptr);

    double pixel_of(double time) const;
    /// Goes to the next change of state, or the previous if `direction` is negative.
    void skip(int direction);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {120, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRectF track() const;
    double span() const;
    double time_at(double pixel) const;
    /// If `point` is on one end of the loop, the time of the other.
    std::optional<double> far_end(QPointF point) const;
    void paint_ruler(QPainter& painter) const;
    void paint_states(QPainter& painter) const;
    void paint_camera_faults(QPainter& painter) const;
    void paint_loop(QPainter& painter) const;
    void paint_cursor(QPainter& painter) const;

    Playback& playback_;
    const CameraWatch& camera_;
    Phases phases_;
    double recording_span_ = 0;         ///< holds the scale still through a drag that ended a recording
    std::optional<double> loop_anchor_; ///< the fixed end of the loop being dragged
    std::optional<double> loop_end_;
    bool resume_ = false;
    int wheel_ = 0; ///< eighths of a degree not yet turned into ticks
};

} // namespace feelbench

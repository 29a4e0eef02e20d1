#pragma once

#include "core/runs/tape.h"

#include <QWidget>

namespace feelbench {

class Document;
class Playback;
class TimeBar;

/// Under the time bar, a lane for each button that the take uses. A press that did not act says why, and can be
/// dragged.
class ButtonLanes : public QWidget {
    Q_OBJECT
public:
    /// The lanes line up with `bar`, a sibling, and their names go to the left of it.
    ButtonLanes(Document& document, Playback& playback, const TimeBar& bar, QWidget* parent = nullptr);

    /// Where a press is drawn, by the button's place in `buttons` and its own in the take.
    QRectF box_of(std::size_t button, std::size_t press) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    struct Place {
        std::size_t button = 0;
        std::size_t press = 0;
    };
    struct Drag {
        std::size_t button = 0;
        double start = 0;
        double from_x = 0;
        Tape original;
        int ticks = 0;
        bool moved = false;
    };

    void follow();
    int lane_height() const;
    double pixel_of(double time) const;
    std::optional<Place> press_at(QPointF point) const;
    QString describe(const Place& place) const;
    void paint_lane(QPainter& painter, std::size_t button) const;

    Document& document_;
    Playback& playback_;
    const TimeBar& bar_;
    std::vector<std::size_t> lanes_;
    std::optional<Drag> drag_;
};

} // namespace feelbench

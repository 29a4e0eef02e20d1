#pragma once

#include <QSlider>

namespace feelbench {

/// A slim slider that moves at a tenth of the mouse's speed while Shift is down. It leaves the wheel to the pane that
/// it scrolls in.
class Slider : public QSlider {
public:
    explicit Slider(QWidget* parent = nullptr);

    /// Whether it is being dragged with Shift.
    bool is_fine() const { return fine_; }
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QRectF handle() const;
    void drag_by(double pixels);

    double pointer_x_ = 0;
    double dragged_to_ = 0; ///< not rounded, and past an end if the mouse is
    bool fine_ = false;
};

} // namespace feelbench

#include "app/widgets/slider.h"

#include <QMouseEvent>
#include <QStyleOptionSlider>

#include <algorithm>

namespace feelbench {

Slider::Slider(QWidget* parent) : QSlider(Qt::Horizontal, parent) {}

QSize Slider::sizeHint() const {
    return {40, 14};
}

QRectF Slider::handle() const {
    QStyleOptionSlider option;
    initStyleOption(&option);
    return style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, this);
}

void Slider::drag_by(double pixels) {
    dragged_to_ += pixels / std::max(width() - handle().width(), 1.0) * (maximum() - minimum());
    setValue(qRound(std::clamp<double>(dragged_to_, minimum(), maximum())));
}

void Slider::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return event->ignore();
    fine_ = event->modifiers().testFlag(Qt::ShiftModifier);
    pointer_x_ = event->position().x();
    dragged_to_ = value();
    setSliderDown(true);
    if (const double away = pointer_x_ - handle().center().x(); !fine_ && std::abs(away) > handle().width() / 2)
        drag_by(away);
}

void Slider::mouseMoveEvent(QMouseEvent* event) {
    if (!isSliderDown())
        return event->ignore();
    fine_ = event->modifiers().testFlag(Qt::ShiftModifier);
    if (fine_)
        dragged_to_ = std::clamp<double>(dragged_to_, minimum(), maximum());
    const double moved = event->position().x() - pointer_x_;
    pointer_x_ = event->position().x();
    drag_by(fine_ ? moved / 10 : moved);
}

void Slider::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return event->ignore();
    fine_ = false;
    setSliderDown(false);
}

void Slider::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace feelbench

#include "app/viewport/input/pointer_lock.h"

#include <QCursor>
#include <QGuiApplication>
#include <QWindow>

namespace feelbench {

bool PointerLock::available() {
    return !QGuiApplication::platformName().startsWith("wayland");
}

void PointerLock::engage() {
    if (std::exchange(engaged_, true))
        return;
    last_ = home_ = QCursor::pos();
    window_.setCursor(Qt::BlankCursor);
    window_.setMouseGrabEnabled(true);
    recentre();
}

void PointerLock::release() {
    if (!std::exchange(engaged_, false))
        return;
    window_.setMouseGrabEnabled(false);
    window_.unsetCursor();
    QCursor::setPos(home_);
}

QPoint PointerLock::centre() const {
    return window_.mapToGlobal(QPoint(window_.width() / 2, window_.height() / 2));
}

void PointerLock::recentre() {
    recentring_ = true;
    QCursor::setPos(centre());
}

Vec2 PointerLock::moved_to(const QPointF& position) {
    // Events from before the jump may still be queued. The first that is nearer the centre came after it.
    const double from_centre = QLineF(position, centre()).length();
    if (recentring_ && from_centre <= QLineF(position, last_).length()) {
        recentring_ = false;
        last_ = centre();
    }
    const QPointF counts = (position - std::exchange(last_, position)) * window_.devicePixelRatio();
    // Seldom, since each jump can lose a little movement.
    if (!recentring_ && from_centre > std::min({150, window_.width() / 3, window_.height() / 3}))
        recentre();
    return {counts.x(), counts.y()};
}

} // namespace feelbench

#pragma once

#include "core/kernel/math/vectors.h"

#include <QPoint>

class QWindow;

namespace feelbench {

/// Hides the pointer and keeps it inside a window, so that the mouse can turn a camera without end.
class PointerLock {
public:
    explicit PointerLock(QWindow& window) : window_(window) {}

    /// Wayland does not let a program move the pointer.
    static bool available();

    bool engaged() const { return engaged_; }
    void engage();
    /// Shows the pointer again where it was.
    void release();
    /// How far the mouse has moved, given the pointer's new place on the screen.
    Vec2 moved_to(const QPointF& position);

private:
    QPoint centre() const;
    void recentre();

    QWindow& window_;
    bool engaged_ = false;
    bool recentring_ = false;
    QPoint home_;
    QPointF last_;
};

} // namespace feelbench

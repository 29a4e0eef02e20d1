#pragma once

#include "core/kernel/math/vectors.h"

#include <QObject>
#include <QSizeF>

#include <functional>
#include <optional>

class QPainter;

namespace feelbench {

struct Drawing;

/// Words or maths that paint themselves, with their top left at the painter's origin.
struct Lettering {
    QString identity; ///< the same for those that look the same
    QSizeF size;
    std::function<void(QPainter&)> paint;
};

/// What the view needs of a lesson's figure, to draw it and to let its handles be dragged.
class ViewFigure : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// At the playback's moment.
    virtual Drawing drawing() = 0;
    /// One for each of its labels.
    virtual std::vector<Lettering> letterings(const Drawing& drawing) const = 0;
    /// Whether a click that misses the handles should do nothing, and not start play.
    virtual bool swallows_clicks() const = 0;

    /// Brings the handle of that shape as near to `pointer` as it can go. `project` leads from the world to pixels.
    virtual void drag(std::size_t shape, const std::function<std::optional<Vec2>(const Vec3&)>& project,
                      const Vec2& pointer) = 0;
    virtual void release() = 0;

signals:
    /// For any reason other than that the playback has moved.
    void changed();
};

} // namespace feelbench

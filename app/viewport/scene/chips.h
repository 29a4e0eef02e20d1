#pragma once

#include "app/document/view_figure.h"
#include "core/kernel/math/report.h"

#include <QColor>
#include <QRectF>
#include <QString>

class QPainter;

namespace feelbench {

/// A few words on a rounded plate: all the text that the view shows.
struct Chip {
    enum class Scale { dense, plain, prominent };

    QString text;
    QString key;   ///< drawn as a key before the text
    QColor swatch; ///< drawn before the text, in the shape of a mark
    DebugShape::Kind shape = DebugShape::Kind::point;
    Scale scale = Scale::plain;
    std::shared_ptr<const Lettering> lettering; ///< drawn in place of all the above

    /// The same for chips that look the same.
    QString identity() const;
    QSizeF size() const;
    /// With its top left at the painter's origin.
    void paint(QPainter& painter) const;
};

struct PlacedChip {
    Chip chip;
    QRectF area;
    double depth = -1; ///< from -1 at the near plane to 1 at the far one
    double opacity = 1;
    bool in_scene = false; ///< it stands at a place in the world
};

} // namespace feelbench

#pragma once

#include <QColor>
#include <QRectF>
#include <QString>

class QPainter;

namespace feelbench {

/// A few words on a rounded plate: all the text that the view shows.
struct Chip {
    QString text;
    QString key;   ///< drawn as a key before the text
    QColor swatch; ///< drawn as a dot before the text
    bool prominent = false;

    /// The same for chips that look the same.
    QString identity() const { return text + '\n' + key + '\n' + swatch.name() + (prominent ? '!' : '.'); }
    QSizeF size() const;
    /// With its top left at the painter's origin.
    void paint(QPainter& painter) const;
};

struct PlacedChip {
    Chip chip;
    QRectF area;
    double depth = -1; ///< from -1 at the near plane to 1 at the far one
    double opacity = 1;
};

} // namespace feelbench

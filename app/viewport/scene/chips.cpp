#include "app/viewport/scene/chips.h"

#include "app/viewport/scene/scene_colors.h"
#include "app/widgets/theme.h"

#include <QApplication>
#include <QPainter>

namespace feelbench {
namespace {

struct ChipLayout {
    explicit ChipLayout(const Chip& chip) : font(QApplication::font()), key_font(font) {
        const auto scale = static_cast<std::size_t>(chip.scale);
        font.setPointSizeF(font.pointSizeF() * std::array{0.85, 0.92, 1.15}[scale]);
        key_font.setPointSizeF(font.pointSizeF() * 0.92);
        key_font.setBold(true);
        const QFontMetricsF metrics(font);
        const double height = std::ceil(metrics.height() * std::array{1.25, 1.55, 2.0}[scale]);
        const double gap = height * 0.25;
        double x = chip.scale == Chip::Scale::prominent ? height / 2 : height * 0.35;
        const double end_margin = x;
        if (!chip.key.isEmpty()) {
            key = {3, 3, QFontMetricsF(key_font).horizontalAdvance(chip.key.left(24)) + 2 * gap, height - 6};
            x = key.right() + gap;
        } else if (chip.swatch.isValid()) {
            const double side = metrics.height() * 0.8;
            swatch = {x, (height - side) / 2, side, side};
            x = swatch.right() + gap;
        }
        words = metrics.elidedText(chip.text.left(200).simplified(), Qt::ElideRight, 24 * metrics.height());
        text = {x, 0, metrics.horizontalAdvance(words) + 1, height};
        size = {std::ceil(text.right() + end_margin), height};
    }

    QFont font;
    QFont key_font;
    QString words;
    QRectF key;
    QRectF swatch;
    QRectF text;
    QSizeF size;
};

void paint_swatch(QPainter& painter, const QRectF& area, const QColor& color, DebugShape::Kind shape) {
    const double unit = area.width() / 2;
    const QPointF middle = area.center();
    painter.setPen(QPen(color, unit / 3.5));
    painter.setBrush(shape == DebugShape::Kind::point || shape == DebugShape::Kind::vector ? QBrush(color) : QBrush());
    if (shape == DebugShape::Kind::vector || shape == DebugShape::Kind::line)
        painter.drawLine(middle - QPointF(unit, 0), middle + QPointF(0.8 * unit, 0));
    if (shape == DebugShape::Kind::vector)
        painter.drawPolygon(
            QPolygonF({{0.9 * unit, 0}, {0.1 * unit, 0.4 * unit}, {0.1 * unit, -0.4 * unit}}).translated(middle));
    else if (shape == DebugShape::Kind::point)
        painter.drawEllipse(middle, unit / 2, unit / 2);
    else if (shape != DebugShape::Kind::line)
        painter.drawEllipse(middle, 0.8 * unit, 0.8 * unit);
}

} // namespace

QString Chip::identity() const {
    if (lettering)
        return lettering->identity;
    const QChar look('A' + 8 * static_cast<int>(scale) + static_cast<int>(shape));
    return text + '\n' + key + '\n' + swatch.name() + look;
}

QSizeF Chip::size() const {
    return lettering ? lettering->size : ChipLayout(*this).size;
}

void Chip::paint(QPainter& painter) const {
    if (lettering)
        return lettering->paint(painter);
    const ChipLayout layout(*this);
    const Colors& colors = theme().colors();
    const bool prominent = scale == Scale::prominent;
    const double corner = prominent ? layout.size.height() / 2 : 4;
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colors.panel, prominent ? 0.92 : 0.8));
    painter.drawRoundedRect(QRectF({}, layout.size), corner, corner);
    painter.setBrush(faded(colors.text, 0.16));
    painter.drawRoundedRect(layout.key, 3, 3);
    if (swatch.isValid())
        paint_swatch(painter, layout.swatch, swatch, shape);

    painter.setPen(colors.text);
    painter.setFont(layout.key_font);
    painter.drawText(layout.key, Qt::AlignCenter, key.left(24));
    painter.setFont(layout.font);
    painter.drawText(layout.text, Qt::AlignVCenter, layout.words);
}

} // namespace feelbench

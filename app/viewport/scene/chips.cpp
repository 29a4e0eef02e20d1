#include "app/viewport/scene/chips.h"

#include "app/theme/theme.h"
#include "app/viewport/scene/scenery.h"

#include <QApplication>
#include <QPainter>

namespace feelbench {
namespace {

struct ChipLayout {
    explicit ChipLayout(const Chip& chip) : font(QApplication::font()), key_font(font) {
        font.setPointSizeF(font.pointSizeF() * (chip.prominent ? 1.15 : 0.92));
        key_font.setPointSizeF(font.pointSizeF() * 0.92);
        key_font.setBold(true);
        const QFontMetricsF metrics(font);
        const double height = std::ceil(metrics.height() * (chip.prominent ? 2 : 1.55));
        const double gap = height * 0.25;
        double x = chip.prominent ? height / 2 : height * 0.35;
        const double end_margin = x;
        if (!chip.key.isEmpty()) {
            key = {3, 3, QFontMetricsF(key_font).horizontalAdvance(chip.key.left(24)) + 2 * gap, height - 6};
            x = key.right() + gap;
        } else if (chip.swatch.isValid()) {
            swatch = {x, height * 0.3, height * 0.4, height * 0.4};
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

} // namespace

QSizeF Chip::size() const {
    return ChipLayout(*this).size;
}

void Chip::paint(QPainter& painter) const {
    const ChipLayout layout(*this);
    const Colors& colors = theme().colors();
    const double corner = prominent ? layout.size.height() / 2 : 5;
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colors.panel, prominent ? 0.92 : 0.8));
    painter.drawRoundedRect(QRectF({}, layout.size), corner, corner);
    painter.setBrush(faded(colors.text, 0.16));
    painter.drawRoundedRect(layout.key, 3, 3);
    painter.setBrush(swatch);
    painter.drawEllipse(layout.swatch);

    painter.setPen(colors.text);
    painter.setFont(layout.key_font);
    painter.drawText(layout.key, Qt::AlignCenter, key.left(24));
    painter.setFont(layout.font);
    painter.drawText(layout.text, Qt::AlignVCenter, layout.words);
}

} // namespace feelbench

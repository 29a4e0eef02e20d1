#include "app/panes/devices/stick_view.h"

#include "app/widgets/theme.h"

#include <QPainter>

namespace feelbench {

StickView::StickView(QString name, QWidget* parent) : QWidget(parent), name_(std::move(name)) {
    setToolTip(tr("Within the tinted disc, the dead zone, the stick does nothing."));
}

void StickView::show_stick(const Vec2& position, double dead_zone) {
    position_ = clamp_length(position, 1);
    dead_zone_ = dead_zone;
    update();
}

QString StickView::caption() const {
    return QString("%1 %2%").arg(name_).arg(qRound(glm::length(position_) * 100));
}

void StickView::paintEvent(QPaintEvent* /*event*/) {
    const Colors& colors = theme().colors();
    const int dial = height() - fontMetrics().height();
    const double radius = std::min(width(), dial) / 2.0 - 6;
    QPainter painter(this);
    painter.setPen(colors.muted);
    painter.drawText(rect(), Qt::AlignHCenter | Qt::AlignBottom, caption());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(width() / 2.0, dial / 2.0);
    painter.setPen(colors.border);
    painter.setBrush(colors.base);
    painter.drawEllipse(QPointF(), radius, radius);
    painter.drawLine(QLineF(-radius, 0, radius, 0));
    painter.drawLine(QLineF(0, -radius, 0, radius));

    QColor tint = colors.warning;
    tint.setAlpha(60);
    painter.setPen(colors.warning);
    painter.setBrush(tint);
    painter.drawEllipse(QPointF(), radius * dead_zone_, radius * dead_zone_);

    const QColor color = glm::length(position_) > dead_zone_ ? colors.accent : colors.muted;
    const QPointF tip(position_.x * radius, -position_.y * radius);
    painter.setPen(QPen(color, 1.5));
    painter.setBrush(color);
    painter.drawLine(QPointF(), tip);
    painter.drawEllipse(tip, 3, 3);
}

} // namespace feelbench

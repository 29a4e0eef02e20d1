#include "app/panes/lessons/card.h"

#include "app/widgets/theme.h"

#include <QPainter>
#include <QVBoxLayout>

namespace feelbench {

Card::Card(QWidget* parent) : QWidget(parent), column_(new QVBoxLayout(this)) {
    column_->setContentsMargins(10, 8, 10, 8);
    column_->setSpacing(4);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    paint_card(*this, theme().colors().base, theme().colors().border);
}

void paint_card(QWidget& widget, const QColor& fill, const QColor& edge, double thickness) {
    QPainter painter(&widget);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, thickness));
    painter.setBrush(fill);
    painter.drawRoundedRect(QRectF(widget.rect()) - QMarginsF(thickness, thickness, thickness, thickness) / 2, 6, 6);
}

} // namespace feelbench

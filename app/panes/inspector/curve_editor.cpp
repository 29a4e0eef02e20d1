#include "app/panes/inspector/curve_editor.h"

#include "app/document/document.h"
#include "app/document/picked_modifier.h"
#include "app/document/qt_text.h"
#include "app/widgets/param_steps.h"
#include "app/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace feelbench {

CurveEditor::CurveEditor(Document& document, ParamCurve curve, QWidget* parent)
    : QWidget(parent), document_(document), curve_(std::move(curve)) {
    setObjectName(qt_text(curve_.key));
    setAccessibleName(qt_text(curve_.label));
    setToolTip(plain_tooltip(qt_text(curve_.help) + tr("\nDrag a point. The row below takes its exact value.")));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setCursor(Qt::SizeVerCursor);
    connect(&document, &Document::preset_changed, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::parameter_selected, this, qOverload<>(&QWidget::update));
}

void CurveEditor::set_modifier(std::shared_ptr<const PickedModifier> modifier) {
    modifier_ = std::move(modifier);
    update();
}

QSize CurveEditor::sizeHint() const {
    return {0, 6 * fontMetrics().height()};
}

const Param& CurveEditor::row(int point) const {
    return (modifier_ ? modifier_->rows() : document_.rows()).at(curve_.key_of(point));
}

QRectF CurveEditor::plot() const {
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(9 + fontMetrics().horizontalAdvance("0.0"), line + 8, -14, -line - 2);
}

double CurveEditor::top_value() const {
    double top = row(0).slider.max;
    for (int point = 0; point <= Curve::spans; ++point)
        top = std::max(top, std::get<double>(row(point).get()));
    return dragged_ >= 0 ? held_top_ : top;
}

QPointF CurveEditor::place_of(int point) const {
    const QRectF area = plot();
    return {area.left() + area.width() * point / Curve::spans,
            area.bottom() - area.height() * std::get<double>(row(point).get()) / top_value()};
}

void CurveEditor::paintEvent(QPaintEvent* /*event*/) {
    const Colors& colors = theme().colors();
    const QRectF area = plot();
    const int line = fontMetrics().height();
    QPainter painter(this);
    painter.fillRect(area, colors.base);
    painter.setPen(colors.text);
    painter.drawText(QRectF(9, 2, width(), line), Qt::AlignVCenter, qt_text(curve_.label));
    for (const double value : {0.0, 1.0, top_value()}) {
        const double y = area.bottom() - area.height() * value / top_value();
        painter.setPen(colors.border);
        painter.drawLine(QLineF(area.left(), y, area.right(), y));
        painter.setPen(colors.muted);
        if (value != 1 || top_value() >= 1.5)
            painter.drawText(QRectF(0, y - line / 2.0, area.left() - 7, line), Qt::AlignRight | Qt::AlignVCenter,
                             QString::number(value, 'g', 2));
    }
    painter.drawText(QRectF(area.left(), area.bottom() + 2, area.width(), line), Qt::AlignHCenter,
                     tr("0 to 100% of %1").arg(qt_text(curve_.across)));

    painter.setRenderHint(QPainter::Antialiasing);
    QPolygonF points;
    for (int point = 0; point <= Curve::spans; ++point)
        points << place_of(point);
    painter.setPen(QPen(colors.accent, 2));
    painter.drawPolyline(points);
    for (int point = 0; point <= Curve::spans; ++point) {
        const std::string key = curve_.key_of(point);
        const QColor color = modifier_ && modifier_->changes(key) ? colors.good : colors.accent;
        painter.setPen(QPen(color, 2));
        painter.setBrush(document_.selected_parameter() == key ? color : colors.base);
        painter.drawEllipse(points[point], 4, 4);
    }
}

void CurveEditor::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton)
        return;
    held_top_ = top_value();
    dragged_ =
        std::clamp(qRound((event->position().x() - plot().left()) / plot().width() * Curve::spans), 0, Curve::spans);
    document_.end_drag();
    document_.select_parameter(curve_.key_of(dragged_));
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event) {
    if (dragged_ < 0)
        return;
    const double share = std::clamp((plot().bottom() - event->position().y()) / plot().height(), 0.0, 1.0);
    const std::string key = curve_.key_of(dragged_);
    document_.set_value(modifier_ ? modifier_->key_to_edit(key) : key,
                        dragged_value(row(dragged_), {0, held_top_}, share * held_top_), Document::Edit::drag);
}

void CurveEditor::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragged_ = -1;
    document_.end_drag();
    update();
}

} // namespace feelbench

#include "app/panes/sharing/report_graph.h"

#include "app/document/qt_text.h"
#include "core/io/round_numbers.h"

#include <QtWidgets>

namespace feelbench {
namespace {

struct Extent {
    Vec2 low{std::numeric_limits<double>::infinity()};
    Vec2 high = -low;
};

Extent extent_of(const AbReport::Graph& graph, const QSizeF& size) {
    Extent extent;
    for (const std::vector<Vec2>& line : graph.lines)
        for (const Vec2& point : line)
            if (std::isfinite(point.x + point.y))
                extent = {glm::min(extent.low, point), glm::max(extent.high, point)};
    const Vec2 middle = (extent.low + extent.high) / 2.0;
    Vec2 span = glm::max(extent.high - extent.low, Vec2(0.1)) * Vec2(graph.to_scale ? 1.08 : 1, 1.08);
    if (const Vec2 pixels(size.width(), size.height()); graph.to_scale)
        span = pixels * std::max(span.x / pixels.x, span.y / pixels.y);
    return {middle - span / 2.0, middle + span / 2.0};
}

/// Round numbers from `low` to `high`, about `most` of them at most.
std::vector<double> round_marks(double low, double high, double most) {
    return tick_values({low, high}, round_gap((high - low) / most));
}

} // namespace

QPen report_pen(std::size_t side) {
    QPen pen(QColor(side == 0 ? 0x1f5fbf : 0xc8500a), 1.3, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin);
    if (side == 1)
        pen.setDashPattern({3.5, 2});
    return pen;
}

void set_report_type(QPainter& painter, int size, bool bold) {
    QFont font = QApplication::font();
    font.setPixelSize(size);
    font.setBold(bold);
    painter.setFont(font);
}

void paint_report_graph(QPainter& painter, const AbReport::Graph& graph, const QRectF& cell) {
    const QRectF area = cell.adjusted(32, 18, -10, -32);
    const Extent extent = extent_of(graph, area.size());
    const auto at = [&](const Vec2& point) {
        const Vec2 share = (point - extent.low) / (extent.high - extent.low);
        return QPointF(area.left() + area.width() * share.x, area.bottom() - area.height() * share.y);
    };
    painter.setPen(Qt::black);
    set_report_type(painter, 10, true);
    painter.drawText(cell, Qt::AlignTop | Qt::AlignHCenter, qt_text(graph.title));
    set_report_type(painter, 9);
    painter.drawText(QRectF(area.left(), area.bottom() + 13, area.width(), 13), Qt::AlignCenter, qt_text(graph.across));
    const auto rule = [&](const Vec2& from, const Vec2& to, double number, const QRectF& label, int alignment) {
        painter.setPen(QPen(QColor(number == 0 ? 0x808080 : 0xdddddd), 0.5));
        painter.drawLine(at(from), at(to));
        painter.setPen(Qt::black);
        painter.drawText(label.translated(at(from)), alignment | Qt::AlignVCenter, QString::number(number));
    };
    for (const double x : round_marks(extent.low.x, extent.high.x, area.width() / 34))
        rule({x, extent.low.y}, {x, extent.high.y}, x, {-25, 1, 50, 12}, Qt::AlignHCenter);
    for (const double y : round_marks(extent.low.y, extent.high.y, area.height() / 18))
        rule({extent.low.x, y}, {extent.high.x, y}, y, {-53, -6, 50, 12}, Qt::AlignRight);
    painter.setPen(QPen(Qt::gray, 0.5));
    painter.drawRect(area);

    for (std::size_t side = 0; side < graph.lines.size(); ++side) {
        QPainterPath path;
        bool joined = false;
        for (const Vec2& point : graph.lines[side]) {
            const bool real = std::isfinite(point.x + point.y);
            if (real)
                joined ? path.lineTo(at(point)) : path.moveTo(at(point));
            joined = real;
        }
        painter.strokePath(path, report_pen(side));
        if (graph.to_scale && !path.isEmpty()) {
            QPainterPath end;
            end.addEllipse(path.currentPosition(), 2.5, 2.5);
            painter.fillPath(end, report_pen(side).color());
        }
    }
}

} // namespace feelbench

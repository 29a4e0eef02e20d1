#include "app/widgets/plot/plot_scene.h"

#include "app/widgets/theme.h"

#include <QPainter>

#include <cmath>

namespace feelbench {
namespace {

constexpr int legend_margin = 8;
constexpr int swatch_width = 18;

void widen(std::optional<Interval>& extent, double value) {
    if (std::isfinite(value))
        extent = extent ? Interval{std::min(extent->from, value), std::max(extent->to, value)} : Interval{value, value};
}

QString reading_text(double value) {
    const double size = std::abs(value);
    if (size >= 1e6)
        return QString::number(value, 'g', 3);
    return QString::number(size < 0.005 ? 0 : value, 'f', size >= 1000 ? 0 : size >= 100 ? 1 : 2);
}

double pixel_at(double value, Interval range, const QRect& area) {
    return area.left() + std::clamp((value - range.from) / range.length(), -0.1, 1.1) * area.width();
}

struct LegendPlace {
    const PlotCurve* curve;
    QRect place;
    const PlotCurve* ghost = nullptr; ///< the same quantity in another run, if it shares this entry
};

/// Each entry has room for a long value, so that none moves as the values change.
std::vector<LegendPlace> legend_places(const PlotScene& scene, const QFontMetrics& font, int width, bool shares) {
    std::vector<LegendPlace> places;
    for (const PlotCurve& curve : scene.curves) {
        if (shares && curve.stroke == Stroke::dashed && !places.empty() && places.back().curve->color == curve.color)
            places.back().ghost = &curve;
        else if (!curve.name.isEmpty())
            places.push_back({&curve});
    }
    const auto widest = [&](const PlotCurve* curve) {
        return !curve ? "" : scene.equal_scales ? curve->name + "  " : curve->name + " -00.00 " + curve->unit;
    };
    QPoint at(legend_margin, 4);
    for (auto& [curve, place, ghost] : places) {
        const int room = width - scene.corner - legend_margin;
        const int needed = std::min(room, swatch_width + font.horizontalAdvance(widest(curve) + widest(ghost)));
        if (at.x() > legend_margin && at.x() + needed > width - scene.corner)
            at = {legend_margin, at.y() + font.height()};
        place = {at, QSize(needed, font.height())};
        at.rx() += needed + 4;
    }
    return places;
}

/// Where each named curve's entry goes. A ghost shares its curve's entry rather than start a line.
std::vector<LegendPlace> legend_places(const PlotScene& scene, const QFontMetrics& font, int width) {
    std::vector<LegendPlace> apart = legend_places(scene, font, width, false);
    const auto is_orphan = [](const LegendPlace& entry) {
        return entry.curve->stroke == Stroke::dashed && entry.place.left() == legend_margin;
    };
    return std::ranges::any_of(apart, is_orphan) ? legend_places(scene, font, width, true) : apart;
}

void paint_legend(QPainter& painter, const PlotScene& scene, int width) {
    for (const auto& [curve, place, ghost] : legend_places(scene, painter.fontMetrics(), width)) {
        const int middle = place.center().y() + 1;
        QPen pen(curve->color, 2, pen_style(curve->stroke), Qt::FlatCap);
        if (curve->stroke == Stroke::dashed)
            pen.setDashPattern({2.5, 2}); // two whole dashes
        painter.setPen(pen);
        if (curve->stroke == Stroke::dots)
            painter.fillRect(place.left() + 4, middle - 3, 6, 6, curve->color);
        else
            painter.drawLine(place.left(), middle, place.left() + swatch_width - 4, middle);
        const QRect words = place.adjusted(swatch_width, 0, 0, 0);
        painter.setPen(theme().colors().text);
        const QString text = scene.legend_text(*curve) + (ghost ? ", " + scene.legend_text(*ghost) : "");
        painter.drawText(words, Qt::AlignVCenter,
                         painter.fontMetrics().elidedText(text, Qt::ElideMiddle, words.width()));
    }
}

/// The mouse's line, and a tag with its x and what happened there.
void paint_hover(QPainter& painter, const PlotScene& scene, const QRect& area) {
    const int at = qRound(pixel_at(*scene.hover, scene.x, area));
    painter.setPen(QPen(theme().colors().muted, 0, Qt::DashLine));
    painter.drawLine(at, area.top(), at, area.bottom());
    QString text = reading_text(*scene.hover) + scene.x_suffix;
    for (const Band& band : scene.bands)
        if (band.x.from <= *scene.hover && *scene.hover < band.x.to)
            text += " · " + band.label;
    for (const Flag& flag : scene.flags)
        if (std::abs(pixel_at(flag.x, scene.x, area) - at) < 5 && !text.contains(flag.label))
            text += " · " + flag.label;
    QRect tag(at + 4, area.top(), painter.fontMetrics().horizontalAdvance(text) + 8,
              painter.fontMetrics().height() + 2);
    if (tag.right() > area.right())
        tag.moveRight(at - 4);
    painter.fillRect(tag, theme().colors().raised);
    painter.setPen(theme().colors().text);
    painter.drawText(tag, Qt::AlignCenter, text);
}

} // namespace

bool PlotCurve::has_values() const {
    return std::ranges::any_of(points, [](const QPointF& point) { return std::isfinite(point.y()); });
}

std::optional<Interval> PlotScene::x_extent() const {
    std::optional<Interval> extent;
    for (const PlotCurve& curve : curves)
        for (const QPointF& point : curve.points)
            widen(extent, point.x());
    return extent;
}

std::optional<Interval> PlotScene::y_extent(Interval within) const {
    std::optional<Interval> extent;
    for (const PlotCurve& curve : curves)
        for (const QPointF& point : curve.points)
            if (within.contains(point.x()))
                widen(extent, point.y());
    return extent;
}

double PlotScene::value_of(const PlotCurve& curve) const {
    const std::optional<double> at = hover ? hover : cursor;
    if (!at || equal_scales)
        return NAN;
    if (curve.value_at)
        return curve.value_at(*at);
    const auto after = std::ranges::lower_bound(curve.points, *at, {}, &QPointF::x);
    if (after != curve.points.end() && after->x() == *at)
        return after->y();
    if (after == curve.points.begin() || after == curve.points.end())
        return NAN;
    const QPointF before = *std::prev(after);
    return std::lerp(before.y(), after->y(), (*at - before.x()) / (after->x() - before.x()));
}

QString PlotScene::legend_text(const PlotCurve& curve) const {
    const double value = value_of(curve);
    if (std::isnan(value))
        return curve.unit.isEmpty() ? curve.name : curve.name + " (" + curve.unit + ')';
    return (curve.name + ' ' + reading_text(value) + (curve.unit.startsWith("°") ? "" : " ") + curve.unit).trimmed();
}

int PlotScene::legend_height(const QFontMetrics& font, int width) const {
    const auto places = legend_places(*this, font, width);
    return std::max(corner > 0 ? 24 : 10, places.empty() ? 0 : places.back().place.bottom() + 7);
}

void PlotScene::paint_behind(QPainter& painter, const QRect& area) const {
    painter.setClipRect(area);
    for (const Band& band : bands) {
        const QRectF place(QPointF(pixel_at(band.x.from, x, area), area.top()),
                           QPointF(pixel_at(band.x.to, x, area), area.bottom() + 1));
        QColor tint = band.color;
        tint.setAlpha(18);
        painter.fillRect(place, tint);
        painter.fillRect(QRectF(place.topLeft(), QSizeF(place.width(), 2)), band.color);
        const QRectF words = place.intersected(area).adjusted(3, 2, 0, 0);
        if (words.width() > 16 && words.width() > painter.fontMetrics().horizontalAdvance(band.label)) {
            painter.setPen(theme().colors().muted);
            painter.drawText(words, Qt::AlignLeft | Qt::AlignTop, band.label);
        }
    }
}

void PlotScene::paint_in_front(QPainter& painter, const QRect& area, int width) const {
    painter.setClipping(false);
    paint_legend(painter, *this, width);
    if (std::ranges::none_of(curves, &PlotCurve::has_values)) {
        painter.setPen(theme().colors().muted);
        painter.drawText(area, Qt::AlignCenter | Qt::TextWordWrap, placeholder);
    }
    painter.setPen(Qt::NoPen);
    for (const Flag& flag : flags) {
        const QPointF foot(pixel_at(flag.x, x, area), area.bottom() + 1);
        painter.setBrush(flag.color);
        if (x.contains(flag.x))
            painter.drawConvexPolygon(QPolygonF{foot + QPointF(-4, 0), foot + QPointF(4, 0), foot + QPointF(0, -7)});
    }
    if (cursor && x.contains(*cursor))
        painter.fillRect(qRound(pixel_at(*cursor, x, area)), area.top(), 1, area.height(), theme().colors().text);
    if (hover && x.contains(*hover) && !equal_scales)
        paint_hover(painter, *this, area);
}

Interval steady_range(std::optional<Interval> shown, Interval data) {
    // A line that is level but for rounding should look level.
    const double least = std::abs(data.to) < 1e-4 ? 1 : std::abs(data.to) * 0.2;
    if (data.length() < least * 1e-4)
        data = {data.from - (std::abs(data.to) < 1e-4 ? 0 : least), data.to + least};
    if (data.from > 0 && data.from < data.length() * 2)
        data.from = 0;
    const Interval wanted{data.from - data.length() * 0.08, data.to + data.length() * 0.22};
    const bool holds = shown && shown->from < data.from && data.to + data.length() * 0.05 < shown->to;
    return holds && wanted.length() > shown->length() * 0.45 ? *shown : wanted;
}

Qt::PenStyle pen_style(Stroke stroke) {
    return stroke == Stroke::dashed ? Qt::DashLine : stroke == Stroke::dotted ? Qt::DotLine : Qt::SolidLine;
}

} // namespace feelbench

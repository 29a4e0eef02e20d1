#pragma once

#include "app/widgets/plot/plot_data.h"

#include <QFontMetrics>
#include <QRect>

class QPainter;

namespace feelbench {

/// What a Plot shows, and the drawing of all but its axes and curves.
struct PlotScene {
    std::vector<PlotCurve> curves;
    std::vector<Band> bands;
    std::vector<Flag> flags;
    std::optional<double> cursor;
    std::optional<double> hover;
    QString placeholder;
    QString x_suffix;
    int corner = 0;
    bool equal_scales = false;
    Interval x;
    Interval y;

    /// Of the finite points; nothing if there are none.
    std::optional<Interval> x_extent() const;
    std::optional<Interval> y_extent(Interval within) const;

    /// NaN unless the mouse or the cursor is over the curve.
    double value_of(const PlotCurve& curve) const;
    QString legend_text(const PlotCurve& curve) const;
    int legend_height(const QFontMetrics& font, int width) const;

    void paint_behind(QPainter& painter, const QRect& area) const;
    void paint_in_front(QPainter& painter, const QRect& area, int width) const;
};

/// A range for an axis that has shown `shown` and must now hold `data`. It grows at once but shrinks reluctantly, so
/// that a slider moves the curve and not the scale.
Interval steady_range(std::optional<Interval> shown, Interval data);

Qt::PenStyle pen_style(Stroke stroke);

} // namespace feelbench

#pragma once

#include <QColor>
#include <QPointF>
#include <QString>

#include <functional>
#include <optional>
#include <vector>

namespace feelbench {

struct Interval {
    double from = 0;
    double to = 1;

    double length() const { return to - from; }
    bool contains(double value) const { return from <= value && value <= to; }
    Interval shifted(double by) const { return {from + by, to + by}; }
    /// `factor` times as long, with `about` staying where it is.
    Interval scaled(double factor, double about) const {
        return {about + (from - about) * factor, about + (to - about) * factor};
    }
    bool operator==(const Interval&) const = default;
};

enum class Stroke { solid, dashed, dotted, dots };

struct PlotCurve {
    QString name; ///< empty keeps it out of the legend
    QColor color;
    std::vector<QPointF> points; ///< in order of x; a y of NaN leaves a gap
    Stroke stroke = Stroke::solid;
    QString unit;
    /// The exact value at an x, where `points` are only a sketch of the data.
    std::function<double(double)> value_at;

    bool has_values() const;
};

/// A tinted stretch of x, behind the curves.
struct Band {
    Interval x;
    QColor color;
    QString label;
};

/// Something that happened at one x.
struct Flag {
    double x = 0;
    QColor color;
    QString label;
};

} // namespace feelbench

#pragma once

#include "core/lessons/typeset.h"

#include <QColor>
#include <QFont>
#include <QPainterPath>

#include <functional>

class QPainter;

namespace feelbench {

/// The colour of a mark or a channel, or that of plain text for an empty name.
using SymbolColors = std::function<QColor(const std::string& name)>;

/// The colours that the view's arrows and the graphs' lines have now.
SymbolColors theme_symbol_colors();

/// Maths laid out and ready to paint. Its origin is the left end of its baseline.
struct MathBox {
    struct Run {
        QPointF at;
        QString text;
        QFont font;
        QColor color;
    };
    struct Stroke {
        QPainterPath path;
        double thickness = 1;
        QColor color;
    };

    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<Run> runs;
    std::vector<Stroke> strokes;

    double height() const { return ascent + descent; }
    /// Grows to hold `box`, with its origin at `at`.
    void place(const MathBox& box, QPointF at);
    void append(const MathBox& box) { place(box, {width, 0}); }
    void paint(QPainter& painter, QPointF origin) const;
};

/// `em` is the height of the type, in pixels.
MathBox lay_out(const Notation& notation, double em, const SymbolColors& symbol_colors);

} // namespace feelbench

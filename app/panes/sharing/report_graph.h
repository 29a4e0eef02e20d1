#pragma once

#include "core/sharing/ab_report.h"

#include <QPen>

class QPainter;

namespace feelbench {

/// A's line or B's. They differ without colour too.
QPen report_pen(std::size_t side);

/// In pixels, at 96 to the inch.
void set_report_type(QPainter& painter, int size, bool bold = false);

/// With its title and axes.
void paint_report_graph(QPainter& painter, const AbReport::Graph& graph, const QRectF& cell);

} // namespace feelbench

#pragma once

#include "app/playback/history.h"
#include "core/runs/trace.h"

#include <QPointF>

// Results of core/analysis, in the forms that plots and the view draw.
namespace feelbench {

std::vector<QPointF> plot_points(const std::vector<Vec2>& points);
/// With north, which is -Z, up.
std::vector<QPointF> seen_from_above(const Trajectory& path);
std::vector<QPointF> axis_over_time(const Trajectory& path, int axis);
std::vector<QPointF> channel_over_time(const History& history, std::size_t column);

/// The trails, and those channels that can be told from positions.
History history_of(const Trace& trace);

} // namespace feelbench

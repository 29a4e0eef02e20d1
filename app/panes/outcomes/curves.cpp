#include "app/panes/outcomes/curves.h"

#include <limits>

namespace feelbench {
namespace {

const Vec3 nowhere(std::numeric_limits<double>::quiet_NaN());

const Trajectory* first_of(const Trace& trace, Trajectory::Of of) {
    const auto found = std::ranges::find(trace, of, &Trajectory::of);
    return found == trace.end() ? nullptr : &*found;
}

/// NaN on the axes that were not recorded.
Vec3 known_part(const Trajectory* path, double time) {
    Vec3 point = nowhere;
    for (int axis = 0; path && axis < 3; ++axis)
        if (path->axes.at(axis))
            point[axis] = path->at(time)[axis];
    return point;
}

} // namespace

std::vector<QPointF> plot_points(const std::vector<Vec2>& points) {
    std::vector<QPointF> plotted;
    plotted.reserve(points.size());
    for (const Vec2& point : points)
        plotted.emplace_back(point.x, point.y);
    return plotted;
}

std::vector<QPointF> seen_from_above(const Trajectory& path) {
    std::vector<QPointF> plotted;
    plotted.reserve(path.points.size());
    for (const Vec3& point : path.points)
        plotted.emplace_back(point.x, -point.z);
    return plotted;
}

std::vector<QPointF> axis_over_time(const Trajectory& path, int axis) {
    std::vector<QPointF> plotted;
    for (std::size_t row = 0; row < path.times.size(); ++row)
        plotted.emplace_back(path.times[row], path.points[row][axis]);
    return plotted;
}

std::vector<QPointF> channel_over_time(const History& history, std::size_t column) {
    std::vector<QPointF> plotted;
    for (std::size_t index = 0; index < history.size(); ++index)
        plotted.emplace_back(history.samples()[index].time, history.value(index, column));
    return plotted;
}

History history_of(const Trace& trace) {
    const Trajectory* body = first_of(trace, Trajectory::Of::body);
    const Trajectory* camera = first_of(trace, Trajectory::Of::camera);
    const Trajectory* agent = first_of(trace, Trajectory::Of::agent);
    History history;
    double before = -1;
    for (const double time : trace.front().times) {
        const auto place = [&](const Trajectory* path) { return glm::vec3(path ? path->at(time) : nowhere); };
        const auto velocity = [&](const Trajectory* path) {
            return (known_part(path, time) - known_part(path, before)) / (time - before);
        };
        history.append({time, place(body), place(camera), place(agent)});
        const Vec3 feet = known_part(body, time);
        const std::initializer_list<std::pair<std::string_view, double>> values{
            {"x", feet.x},
            {"height", feet.y},
            {"z", feet.z},
            {"speed", glm::length(flat(velocity(body)))},
            {"vertical_speed", velocity(body).y},
            {"camera_height", known_part(camera, time).y},
            {"agent_speed", glm::length(flat(velocity(agent)))}};
        for (const auto& [key, value] : values)
            history.set_last(*History::column(key), value);
        before = time;
    }
    return history;
}

} // namespace feelbench

#include "core/runs/trace.h"

#include "core/io/csv.h"
#include "core/io/memory.h"
#include "core/io/text.h"
#include "core/kernel/steering/steering_params.h"

#include <fmt/compile.h>

#include <map>

namespace feelbench {
namespace {

constexpr std::size_t trace_limit_mb = 2048;
/// Far beyond any level, and small enough to square and sum.
constexpr double trace_limit_metres = 1e12;

/// Adds each number and a comma.
void append_numbers(std::string& csv, const State& state, std::initializer_list<double> numbers) {
    std::array<char, 32> digits; // the longest double takes 24
    for (const double number : numbers) {
        if (!std::isfinite(number))
            throw Error(fmt::format("the simulation diverged at {:.3f} s", state.time));
        // Adding zero turns -0 into 0.
        char* end = fmt::format_to(digits.data(), FMT_COMPILE("{},"), number + 0.0);
        csv.append(digits.data(), end);
    }
}

/// The columns that hold one point.
struct PointColumns {
    Trajectory::Of of;
    std::array<std::optional<std::size_t>, 3> axes;

    bool any() const { return axes[0] || axes[1] || axes[2]; }
};

PointColumns point_columns(CsvReader& csv, Trajectory::Of of, const std::string& prefix) {
    const PointColumns columns{of, {csv.column(prefix + "x"), csv.column(prefix + "y"), csv.column(prefix + "z")}};
    for (const auto& column : columns.axes)
        if (column)
            csv.convert_column(*column, units::length);
    return columns;
}

std::optional<Vec3> read_point(const CsvReader& csv, const PointColumns& columns) {
    Vec3 point(0);
    for (int axis = 0; axis < 3; ++axis) {
        const auto& column = columns.axes[axis];
        if (!column)
            continue;
        if (csv.cell(*column).empty())
            return std::nullopt;
        point[axis] = csv.number(*column);
        if (std::abs(point[axis]) > trace_limit_metres)
            csv.fail(fmt::format("{}: {} is past the limit of {} m", csv.columns()[*column], point[axis],
                                 trace_limit_metres));
    }
    return point;
}

int read_agent_number(const CsvReader& csv, std::size_t column) {
    const double number = csv.number(column);
    if (number < 0 || number != std::floor(number) || number >= agent_limit)
        csv.fail(fmt::format("agent: {} is not a whole number from 0 up to the limit of {}", number, agent_limit));
    return static_cast<int>(number);
}

void add_point(const CsvReader& csv, Trajectory& track, double time, const Vec3& point) {
    if (!track.times.empty() && time < track.times.back())
        csv.fail(fmt::format("time: {} is before the previous row's {}", time, track.times.back()));
    track.times.push_back(time);
    track.points.push_back(point);
}

} // namespace

void append_trace_row(std::string& csv, const State& state) {
    const Character& player = state.player;
    const View& view = state.camera.view;
    append_numbers(csv, state,
                   {state.time, player.position.x, player.position.y, player.position.z, player.velocity.x,
                    player.velocity.y, player.velocity.z, player.speed(), player.yaw()});
    csv.append(player.ground.grounded ? "1," : "0,").append(name_of(player.mode)).push_back(',');
    append_numbers(csv, state, {view.eye.x, view.eye.y, view.eye.z, view.yaw, view.pitch, view.distance});
    csv.back() = '\n';
}

void append_agent_rows(std::string& csv, const State& state) {
    std::string time;
    append_numbers(time, state, {state.time});
    int number = 0;
    for (const Agent& agent : state.crowd.agents) {
        csv.append(time).append(fmt::format_int(number++).c_str()).push_back(',');
        append_numbers(csv, state,
                       {agent.position.x, agent.position.y, agent.position.z, agent.velocity.x, agent.velocity.y,
                        agent.velocity.z, agent.yaw});
        csv.back() = '\n';
    }
}

std::string Trajectory::name() const {
    if (of == Of::agent)
        return fmt::format("agent {}", agent);
    return of == Of::body ? "body" : "camera";
}

Vec3 Trajectory::at(double time) const {
    const auto after = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
    if (after == 0 || after == times.size())
        return after == 0 ? points.front() : points.back();
    const double share = (time - times[after - 1]) / (times[after] - times[after - 1]);
    return points[after - 1] + (points[after] - points[after - 1]) * share;
}

Vec3 Trajectory::point_in(const State& state) const {
    if (of == Of::agent)
        return state.crowd.agents.at(agent).position;
    return of == Of::body ? state.player.position : state.camera.view.eye;
}

Trace parse_trace(std::string_view text, const std::string& source) {
    // An exported game prints its trace among its own messages.
    CsvReader csv(text.substr(0, text.rfind("\ntrace-end")), source, "time");
    const std::size_t time_column = *csv.column("time");
    csv.convert_column(time_column, units::time);
    const auto agent_column = csv.column("agent");
    std::vector points{point_columns(csv, agent_column ? Trajectory::Of::agent : Trajectory::Of::body, ""),
                       point_columns(csv, Trajectory::Of::camera, "cam_")};
    std::erase_if(points, [](const PointColumns& columns) { return !columns.any(); });
    if (points.empty())
        csv.fail("a trace needs at least one of the columns x, y, z, cam_x, cam_y and cam_z");

    std::map<std::pair<Trajectory::Of, int>, Trajectory> tracks;
    while (csv.next_row()) {
        const double time = csv.number(time_column);
        for (const PointColumns& columns : points) {
            const auto point = read_point(csv, columns);
            if (!point)
                continue;
            const int agent = columns.of == Trajectory::Of::agent ? read_agent_number(csv, *agent_column) : 0;
            const auto& [x, y, z] = columns.axes;
            const Trajectory empty{columns.of, agent, {x.has_value(), y.has_value(), z.has_value()}};
            add_point(csv, tracks.try_emplace({columns.of, agent}, empty).first->second, time, *point);
        }
    }
    if (tracks.empty())
        csv.fail("there are no positions under the header");
    Trace trace;
    for (auto& [key, track] : tracks)
        trace.push_back(std::move(track));
    return trace;
}

Trace read_trace(const Path& file) {
    return read_within_memory(file, [&] { return parse_trace(read_text(file, trace_limit_mb), to_text(file)); });
}

} // namespace feelbench

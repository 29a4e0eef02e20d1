#pragma once

#include "core/io/error.h"
#include "core/runs/state.h"

#include <array>

namespace feelbench {

inline constexpr std::string_view trace_header =
    "time,x,y,z,vx,vy,vz,speed,yaw,grounded,state,cam_x,cam_y,cam_z,cam_yaw,cam_pitch,cam_distance\n";
inline constexpr std::string_view agent_trace_header = "time,agent,x,y,z,vx,vy,vz,yaw\n";

/// These add to `csv`, in numbers that read back exactly. They throw if a number is not finite.
void append_trace_row(std::string& csv, const State& state);
void append_agent_rows(std::string& csv, const State& state);

/// One moving point of a trace.
struct Trajectory {
    enum class Of { body, camera, agent };

    Of of = Of::body;
    int agent = 0;
    std::array<bool, 3> axes{true, true, true}; ///< which of x, y and z were recorded; the others are 0
    std::vector<double> times;                  ///< never decreasing
    std::vector<Vec3> points;

    /// "body", "camera" or "agent 3"
    std::string name() const;
    /// Linear between rows, and held before the first and after the last.
    Vec3 at(double time) const;
    /// Where the same point is in `state`. An agent must exist there.
    Vec3 point_in(const State& state) const;
    /// `offset` without the axes that were not recorded.
    Vec3 masked(const Vec3& offset) const { return offset * Vec3(axes[0], axes[1], axes[2]); }
};

/// The positions in a trace or an agent trace: at least one trajectory, each of at least one row.
using Trace = std::vector<Trajectory>;

/// Any of the position columns will do. An empty cell leaves its point out of that row.
Trace parse_trace(std::string_view text, const std::string& source);
Trace read_trace(const Path& file);

} // namespace feelbench

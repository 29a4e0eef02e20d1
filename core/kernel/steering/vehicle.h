#pragma once

#include "core/kernel/math/report.h"

#include <cstdint>
#include <limits>
#include <optional>
#include <span>

// Steering works on the ground plane. Heights only say who is on which floor, and place feelers, marks and the leash.
namespace feelbench::steering {

/// Something that can be seen: an agent, the player, or a point that stands still.
struct Body {
    Vec2 position{0};
    Vec2 velocity{0};
    double height = 0; ///< of its feet
    double yaw = 0;
    double radius = 0;
    int id = -1; ///< an agent's number in the trace
};

/// Feet that are further apart in height than this are on different floors, and pay no heed to each other.
inline constexpr double storey_height = 2;

inline bool on_one_floor(double height, double other_height) {
    return std::abs(height - other_height) < storey_height;
}

struct Neighbour {
    Vec2 offset{0}; ///< from the agent that looks
    Vec2 velocity{0};
    double distance = 0;
    double radius = 0;
    int id = -1;
};

using Neighbours = std::span<const Neighbour>;

/// How to get to a goal from here.
struct Way {
    Vec2 direction{0};
    double distance = 0;
    double speed = std::numeric_limits<double>::infinity(); ///< the most that the corners ahead allow
    bool straight = true;
};

struct Vehicle;

/// Knows a better way than the straight line.
class Guide {
public:
    virtual Way way_to(const Vehicle& self, const Vec2& goal) = 0;

protected:
    ~Guide() = default;
};

/// The agent that is steering.
struct Vehicle : Body {
    Vec2 forward{0, -1}; ///< the way it moves, or faces if it stands still
    double max_speed = 0;
    double max_acceleration = 0;
    double gain = 1; ///< the share of its steering that one tick applies
    double dt = 0;
    Report* report = nullptr;
    Guide* guide = nullptr;

    Way straight_to(const Vec2& goal) const { return {unit_or(goal - position), glm::distance(position, goal)}; }
    Way way_to(const Vec2& goal) const { return guide ? guide->way_to(*this, goal) : straight_to(goal); }
    Vec3 at(const Vec2& point) const { return to_3d(point, height); }

    void mark_number(std::string_view name, double value) const {
        if (report)
            report->number(name, value);
    }
    void mark_point(std::string_view name, const Vec2& point) const {
        if (report)
            report->point(name, at(point));
    }
    void mark_vector(std::string_view name, const Vec2& from, const Vec2& extent) const {
        if (report)
            report->vector(name, at(from), to_3d(extent));
    }
    void mark_line(std::string_view name, const Vec2& to) const {
        if (report)
            report->line(name, at(position), at(to));
    }
    void mark_circle(std::string_view name, const Vec2& center, double size) const {
        if (report)
            report->circle(name, at(center), size);
    }
};

/// The outline of a free-standing solid.
struct Disc {
    Vec2 center{0};
    double radius = 0;
    double bottom = -storey_height;
    double top = storey_height;

    /// False for what a body stands on, and for what is on another floor.
    bool is_beside(const Body& body) const {
        return top > body.height + body.radius && bottom < body.height + storey_height;
    }
};

struct Touch {
    double fraction = 0; ///< of the feeler's length
    Vec2 normal{0};      ///< out of the wall
};

/// All that a behaviour can learn of the level.
class Surroundings {
public:
    virtual ~Surroundings() = default;
    virtual std::span<const Disc> obstacles() const = 0;
    /// The first wall on the line from `body` to `body.position + feeler`. Ground that can be walked up is no wall.
    virtual std::optional<Touch> feel(const Body& body, const Vec2& feeler) const = 0;
    virtual bool is_in_sight(const Vec3& eye, const Vec3& point) const = 0;
};

} // namespace feelbench::steering

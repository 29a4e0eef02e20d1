#pragma once

#include "core/kernel/math/vectors.h"

#include <string>
#include <vector>

// Each field is explained by its row, in steering_params.cpp.
namespace feelbench {

class Rows;

enum class BehaviourKind {
    seek,
    flee,
    arrive,
    pursue,
    evade,
    wander,
    follow_path,
    avoid_obstacles,
    avoid_walls,
    contain,
    separation,
    alignment,
    cohesion,
    follow_chain,
    formation,
    interpose,
    hide,
    avoid_agents,
};

/// `same` is for a behaviour, and stands for its group's target.
enum class Target { point, cursor, player, path, group, home, same };
enum class Slowing { braking, linear };
enum class Formation { wedge, line, column, ring };
enum class Among { own_group, everyone };

struct Behaviour {
    BehaviourKind kind = BehaviourKind::arrive;
    double weight = 1;
    Target target = Target::same;
    std::string target_group;
    double range = 3;
    Among among = Among::own_group;
    double look_ahead = 1;
    double gap = 1;
    Slowing slowing = Slowing::braking;
    double slow_radius = 2;
    double slow_floor = 0;
    double wander_distance = 2;
    double wander_radius = 1;
    double wander_rate = 1;
    Formation formation = Formation::wedge;
    double offset_right = 0;
    double offset_back = 0;
    bool by_camera = false;
    std::string extras;

    bool operator==(const Behaviour&) const = default;
};

enum class AgentMover { force, mass, character };
enum class Combine { weight, priority };
enum class AgentLook { cone, mannequin };
enum class AgentColor { orange, sky, green, yellow, blue, red, pink };

struct AgentGroup {
    std::string name = "Agents";
    int count = 1;
    double radius = 0.3;
    AgentLook look = AgentLook::cone;
    AgentColor color = AgentColor::orange;
    double home_right = 0;
    double home_back = 0;
    double spacing = 2;

    AgentMover mover = AgentMover::force;
    double max_speed = 5;
    double max_acceleration = 10;
    double response = 0;
    double mass = 2;
    double turn_rate = 720;

    Target target = Target::point;
    std::string target_group;
    std::vector<Vec2> path; ///< from the spawn; see Spawn::to_world()
    bool path_loops = true;
    double skip_within = 0;
    double leash = 0;

    Combine combine = Combine::weight;
    std::vector<Behaviour> behaviours{Behaviour{}};
    std::string extras;

    bool has(BehaviourKind kind) const;
    bool uses(Target wanted) const;
    bool operator==(const AgentGroup&) const = default;
};

inline constexpr int agent_limit = 200'000;

std::string_view name_of(BehaviourKind kind);
/// Whether it has a target at all.
bool is_targeted(BehaviourKind kind);
bool needs_neighbours(BehaviourKind kind);

void describe(const Rows& rows, AgentGroup& group);

} // namespace feelbench

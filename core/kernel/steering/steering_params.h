#pragma once

#include "core/kernel/formula/rule.h"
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
    formula,
};

/// `same` is for a behaviour, and stands for its group's target.
enum class Target { point, cursor, player, path, group, home, same };
enum class Slowing { braking, linear };
enum class Formation { wedge, line, column, ring };
enum class Among { own_group, everyone };
enum class ActiveWhen { always, calm, alert };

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
    ActiveWhen when = ActiveWhen::always;
    double pace = 1;
    Rule formula{RuleKind::behaviour};
    std::string extras;

    /// Whether it is a written rule that reads that input.
    bool reads(std::string_view input) const { return kind == BehaviourKind::formula && formula.uses(input); }
    /// Whether it is a written rule that needs a RuleMemory for each agent.
    bool has_memory() const;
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

    bool navigate = false;
    bool flow_field = false;
    bool jumps = true;
    double max_drop = 5;
    bool avoid_collisions = false;
    double avoid_time = 1.5;
    double avoid_gap = 0.06;
    bool settle = false;

    double sight_range = 0;
    double sight_angle = 120;
    double give_up_time = 3;

    Combine combine = Combine::weight;
    std::vector<Behaviour> behaviours{Behaviour{}};
    std::string extras;

    bool has(BehaviourKind kind) const;
    bool uses(Target wanted) const;
    bool settles() const { return settle || avoid_collisions; }
    /// Whether each of its agents needs a Journey.
    bool remembers() const { return navigate || settles() || sight_range > 0; }
    bool operator==(const AgentGroup&) const = default;
};

inline constexpr int agent_limit = 200'000;

std::string_view name_of(BehaviourKind kind);
/// Whether it has a target at all.
bool is_targeted(BehaviourKind kind);
/// Whether it takes the agent to a place.
bool has_goal(BehaviourKind kind);

bool needs_neighbours(const Behaviour& behaviour);

void describe(const Rows& rows, AgentGroup& group);

} // namespace feelbench

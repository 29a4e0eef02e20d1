#include "core/analysis/agent_outcomes.h"

#include "core/analysis/movement_of.h"
#include "core/analysis/trial.h"
#include "core/runs/param_table.h"

#include <fmt/format.h>

#include <deque>
#include <utility>

namespace feelbench {
namespace {

/// Both courses run along Z, this far either side of the origin.
constexpr double course_half_length = 10;
/// The pillar stands a little off the straight line.
constexpr Vec2 pillar_center{0.5, 0};
constexpr double pillar_radius = 3;
constexpr double arrived_within = 0.5;

bool goes_to_its_target(const Behaviour& b) {
    using enum BehaviourKind;
    return b.weight > 0 &&
           (b.kind == seek || b.kind == arrive || b.kind == pursue || b.kind == formation || b.kind == follow_chain);
}

/// One agent of the group, alert, and with nothing to do but get to `goal`.
AgentGroup traveller(AgentGroup group, const Vec2& goal, const Spawn& spawn) {
    const Vec2 home = spawn.to_local(goal);
    group.count = 1;
    group.target = Target::home;
    group.home_right = home.x;
    group.home_back = home.y;
    group.leash = group.sight_range = 0;
    group.path.clear();
    std::erase_if(group.behaviours, [](const Behaviour& b) { return b.when == ActiveWhen::calm; });
    for (Behaviour& b : group.behaviours) {
        b.when = ActiveWhen::always;
        b.among = Among::everyone;
        if (goes_to_its_target(b)) {
            b.target = Target::same;
            b.gap = b.offset_right = b.offset_back = 0;
        }
    }
    return group;
}

Level course_level(std::vector<Vec3> starts, std::vector<Solid> solids) {
    solids.push_back({.center = {0, -0.5, 0}, .size = {400, 1, 400}});
    return {.spawn = {{150, 0, 0}}, .agent_spawns = std::move(starts), .solids = std::move(solids)};
}

/// Each agent goes to the opposite end. `watch` sees each tick and the one before, and returns true to stop.
template <class Watch>
void play_course(const Preset& tuned, int group, const World& world, Watch watch) {
    Preset preset = movement_of(tuned);
    preset.modifiers.clear();
    for (const Vec3& start : world.level().agent_spawns)
        preset.agents.push_back(traveller(tuned.agents.at(group), {start.x, -start.z}, world.level().spawn));
    Scratch scratch;
    for (State state = start_state(preset, world, scratch); state.time < Trial::time_limit;) {
        const Agent before = state.crowd.agents[0];
        step(preset, world, {}, state, scratch);
        if (watch(state, before))
            return;
    }
}

/// Two tangents and the arc between them.
double shortest_way_round(double radius) {
    const double reach = std::hypot(pillar_center.x, course_half_length);
    const double around = std::min(pillar_radius + radius, reach);
    const double arc = pi - 2 * std::asin(pillar_center.x / reach) - 2 * std::acos(around / reach);
    return 2 * std::sqrt(square(reach) - square(around)) + around * arc;
}

struct Trip {
    double seconds = not_measured;
    double detour = not_measured;
};

Trip play_trip(const Preset& preset, int group) {
    static const World world(course_level(
        {{0, 0, course_half_length}},
        {{.shape = Shape::cylinder, .center = to_3d(pillar_center, 10), .radius = pillar_radius, .height = 20}}));
    const auto left = [](const Agent& agent) { return glm::distance(flat(agent.position), {0, -course_half_length}); };
    Trip trip;
    play_course(preset, group, world, [&](const State& state, const Agent& before) {
        const Agent& agent = state.crowd.agents[0];
        if (left(agent) > arrived_within)
            return false;
        // Between the ticks, so that the solver sees a smooth change.
        const double early = (arrived_within - left(agent)) / (left(before) - left(agent));
        trip = {state.time - early * preset.dt(),
                (agent.travelled + left(agent)) / shortest_way_round(preset.agents[group].radius)};
        return true;
    });
    return trip;
}

double play_pass(const Preset& preset, int group) {
    static const World world(course_level({{0.05, 0, course_half_length}, {-0.05, 0, -course_half_length}}, {}));
    double closest = 2 * course_half_length;
    Vec2 apart(0.1, closest);
    play_course(preset, group, world, [&](const State& state, const Agent&) {
        const Vec2 before = std::exchange(apart, flat(state.crowd.agents[0].position - state.crowd.agents[1].position));
        const Vec2 moved = apart - before;
        const double share = -glm::dot(before, moved) / std::max(glm::dot(moved, moved), 1e-18);
        closest = std::min(closest, glm::length(before + moved * std::clamp(share, 0.0, 1.0)));
        return apart.y < -course_half_length;
    });
    return apart.y < 0 ? closest - 2 * preset.agents[group].radius : not_measured;
}

/// `texts` keeps the keys, of which a row has only views.
std::vector<Metric> rows_for_group(int group, std::deque<std::string>& texts) {
    const auto key = [&](std::string_view name) -> std::string_view {
        return group == 0 ? name : texts.emplace_back(fmt::format("{}.{}", name, group));
    };
    const auto own = [&](std::string_view name) -> std::string_view {
        return texts.emplace_back(fmt::format("agents.{}.{}", group, name));
    };
    std::vector<Metric> rows{{.key = key("agent_arrival_time"),
                              .label = "Time to arrive",
                              .unit = "s",
                              .help = "How long one of the group takes to a point 20 m away, behind a pillar 6 m wide.",
                              .solve_keys = {own("max_speed"), own("max_acceleration")},
                              .read = [group](MetricMoves& m) { return play_trip(preset_of(m), group).seconds; }},
                             {.key = key("agent_path_ratio"),
                              .label = "Path over shortest",
                              .unit = "×",
                              .help = "The length of that trip, over the shortest way round the pillar.",
                              .solve_keys = {own("max_acceleration"), own("response"), own("max_speed")},
                              .read = [group](MetricMoves& m) { return play_trip(preset_of(m), group).detour; }},
                             {.key = key("agent_closest_pass"),
                              .label = "Closest pass",
                              .unit = "m",
                              .help = "The room between two of the group that meet head-on. Below 0, they overlap.",
                              .solve_keys = {own("avoid_gap"), own("behaviours.0.gap"), own("radius")},
                              .read = [group](MetricMoves& m) { return play_pass(preset_of(m), group); }}};
    for (Metric& row : rows) {
        row.section = "Agents";
        row.group = group;
        row.needs = [group](const Preset& preset) {
            return group < std::ssize(preset.agents) &&
                   std::ranges::any_of(preset.agents[group].behaviours, goes_to_its_target);
        };
    }
    return rows;
}

} // namespace

std::span<const Metric> agent_metrics(int group) {
    static std::deque<std::string> texts;
    static const std::vector<std::vector<Metric>> groups = [] {
        Preset preset;
        const ParamTable table = parameters(preset);
        std::vector<std::vector<Metric>> all(std::ranges::find(table.lists, "agents", &ParamList::key)->limit);
        for (int index = 0; index < std::ssize(all); ++index)
            all[index] = rows_for_group(index, texts);
        return all;
    }();
    return group < std::ssize(groups) ? groups[group] : std::span<const Metric>();
}

void move_agent_goals(const std::vector<int>& order, Preset& preset) {
    for (OutcomeGoal& goal : std::exchange(preset.goals, {})) {
        if (const Metric* metric = find_metric(goal.metric); metric && metric->group >= 0) {
            const auto place = std::ranges::find(order, metric->group);
            if (place == order.end())
                continue;
            const auto moved = agent_metrics(static_cast<int>(place - order.begin()));
            goal.metric = std::ranges::find(moved, metric->label, &Metric::label)->key;
        }
        preset.goals.push_back(std::move(goal));
    }
}

} // namespace feelbench

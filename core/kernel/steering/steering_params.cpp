#include "core/kernel/steering/steering_params.h"

#include "core/kernel/formula/program.h"
#include "core/kernel/params/rows.h"

#include <array>

namespace feelbench {
namespace {

constexpr std::array<std::string_view, 19> behaviour_names{
    "seek",       "flee",        "arrive",          "pursue",       "evade",
    "wander",     "follow_path", "avoid_obstacles", "avoid_walls",  "contain",
    "separation", "alignment",   "cohesion",        "follow_chain", "formation",
    "interpose",  "hide",        "avoid_agents",    "formula"};

bool one_of(BehaviourKind kind, std::initializer_list<BehaviourKind> kinds) {
    return std::ranges::find(kinds, kind) != kinds.end();
}

void describe_reach(const Rows& rows, Behaviour& b) {
    using enum BehaviourKind;
    rows.when(needs_neighbours(b) || one_of(b.kind, {flee, evade, contain, hide}) || b.reads("range"))
        .number("range", b.range, "Range", "m", {0, b.kind == contain || b.kind == hide ? 50.0 : 15.0}, not_negative,
                "How far away a neighbour, a threat or a hiding place still counts; for contain, how far from home "
                "an agent may roam, though never less than its group needs to start in.");
    rows.when(needs_neighbours(b))
        .choice("among", b.among, "Among", {"own_group", "everyone"},
                "Whether only this group's agents count as neighbours, or every agent and the player.");
    rows.when(one_of(b.kind,
                     {pursue, evade, follow_path, avoid_obstacles, avoid_walls, contain, interpose, avoid_agents}) ||
              b.reads("look_ahead"))
        .number("look_ahead", b.look_ahead, "Look-ahead", "s", {0, 4}, not_negative,
                "How far into the future the agent looks. Longer reacts earlier and more gently.");
    rows.when(one_of(b.kind, {avoid_obstacles, follow_chain, formation, hide, avoid_agents}) || b.reads("gap"))
        .number("gap", b.gap, "Gap", "m", {0, 5}, not_negative,
                "The room kept from an obstacle or another agent, or between places in a chain or a formation.");
}

void describe_slowing(const Rows& rows, Behaviour& b) {
    using enum BehaviourKind;
    const bool arrives = one_of(b.kind, {arrive, follow_chain, formation, interpose, hide});
    const bool linear = arrives && b.slowing == Slowing::linear;
    rows.when(arrives).choice(
        "slowing", b.slowing, "Slowing", {"braking", "linear"},
        "Braking slows at the last moment that still stops on the spot. Linear scales speed with the distance "
        "inside a radius, as tutorials do, and can overshoot.");
    rows.when(linear || b.reads("slow_radius"))
        .number("slow_radius", b.slow_radius, "Slow radius", "m", {0, 10}, not_negative,
                "The agent starts to slow down this far from its goal.");
    rows.when(linear).number(
        "slow_floor", b.slow_floor, "Slowest share", "", {0, 1}, zero_to_one,
        "The share of top speed still desired at the goal. Above 0, the agent never quite settles.");
}

void describe_behaviour(const Rows& rows, Behaviour& b, bool keeps_watch) {
    using enum BehaviourKind;
    rows.choice("kind", b.kind, "Behaviour", {behaviour_names.begin(), behaviour_names.end()},
                "The rule that turns what the agent sees into a wish to change its velocity.");
    rows.when(b.kind == formula)
        .formula("formula", b.formula, "Written rule",
                 "The last line gives the change of velocity that the agent wants, as any behaviour does.");
    rows.number("weight", b.weight, "Weight", "", {0, 4}, not_negative,
                "How strongly this behaviour pulls against the others; 0 turns it off.");
    rows.when(keeps_watch)
        .choice("when", b.when, "Acts when", {"always", "calm", "alert"},
                "An agent is alert from when it sees the player until it gives up, and calm the rest of the time.");
    rows.when(b.kind == formula ? b.reads("max_speed") : has_goal(b.kind) || b.kind == wander)
        .number("pace", b.pace, "Pace", "", {0, 1}, zero_to_one,
                "The share of top speed that this behaviour asks for, so that a guard can stroll and then sprint.");
    const Rows targeted = rows.when(is_targeted(b.kind));
    targeted.choice("target", b.target, "Target", {"point", "cursor", "player", "path", "group", "home", "same"},
                    "What this behaviour acts on; same means the group's target. Interpose stands between this and "
                    "the group's target.");
    targeted.when(b.target == Target::group)
        .text("target_group", b.target_group, "Target group", "The name of the group that this behaviour acts on.");
    describe_reach(rows, b);
    describe_slowing(rows, b);

    const Rows wandering = rows.when(b.kind == wander);
    wandering.number("wander_distance", b.wander_distance, "Circle ahead", "m", {0, 6}, not_negative,
                     "How far ahead the wander circle sits. Further makes straighter paths.");
    wandering.number("wander_radius", b.wander_radius, "Circle radius", "m", {0, 4}, not_negative,
                     "The size of the wander circle. Larger makes sharper turns.");
    wandering.number("wander_rate", b.wander_rate, "Changes of mind", "/s", {0, 5}, not_negative,
                     "How often the point on the circle heads somewhere new.");

    const Rows slots = rows.when(b.kind == formation);
    slots.choice("formation", b.formation, "Shape", {"wedge", "line", "column", "ring"},
                 "How the slots are laid out round the leader.");
    slots.number("offset_right", b.offset_right, "Offset right", "m", {-5, 5}, any_number,
                 "Shifts every slot to the leader's right.");
    slots.number("offset_back", b.offset_back, "Offset back", "m", {-5, 5}, any_number,
                 "Shifts every slot further behind the leader.");
    slots.flag("by_camera", b.by_camera, "Turn with the camera",
               "Lay the slots out as the camera looks, not as the leader faces, so that one at the side stays out "
               "of the view.");
    rows.extras(b.extras);
}

void describe_members(const Rows& rows, AgentGroup& g) {
    rows.text("name", g.name, "Name", "What this group is called, and how other groups name it as their target.");
    rows.integer("count", g.count, "Count", "", {0, 500}, {0, agent_limit}, "How many agents this group has.");
    rows.number("radius", g.radius, "Radius", "m", {0.05, 1}, {0.01, 1000},
                "Each agent's size: how near to solids and to others it gets.");
    rows.choice("look", g.look, "Look", {"cone", "mannequin"},
                "How the agents are drawn. Only small groups can wear the mannequin.");
    rows.choice("color", g.color, "Colour", {"orange", "sky", "green", "yellow", "blue", "red", "pink"},
                "The colour that this group is drawn in.");
    rows.number("home_right", g.home_right, "Home, right", "m", {-30, 30}, any_number,
                "Where the group starts and what it calls home, to the right of the spawn.");
    rows.number("home_back", g.home_back, "Home, back", "m", {-30, 30}, any_number,
                "Where the group starts and what it calls home, behind the spawn.");
    rows.number("spacing", g.spacing, "Start spacing", "m", {0.5, 6}, {0, 1000},
                "How far apart the agents start, where the level gives them no places.");
}

void describe_movement(const Rows& rows, AgentGroup& g) {
    rows.choice("mover", g.mover, "Mover", {"force", "mass", "character"},
                "Force limits acceleration and speed. Mass divides the steering by a mass each tick, as the tutorial "
                "does. Character drives the tuned controller, so it takes stairs as the player does.");
    rows.number("max_speed", g.max_speed, "Top speed", "m/s", {0, 15}, not_negative,
                "The fastest that an agent of this group wants to go.");
    const Rows forced = rows.when(g.mover != AgentMover::mass);
    forced.number("max_acceleration", g.max_acceleration, "Top acceleration", "m/s²", {0, 60}, not_negative,
                  "The most that steering can change the velocity. Low makes wide turns and early braking.");
    forced.number("response", g.response, "Response", "s", {0, 1}, not_negative,
                  "The half-life of the gap to the desired velocity. 0 reacts as hard as the acceleration allows.");
    rows.when(g.mover == AgentMover::mass)
        .number("mass", g.mass, "Mass", "", {1, 40}, positive,
                "Each tick's steering is divided by this. There is no dt in it, so the tick rate changes the feel.");
    rows.number("turn_rate", g.turn_rate, "Turn limit", "°/s", {0, 1080}, not_negative,
                "How fast an agent can turn to face where it is going; 0 is no limit.");
}

void describe_goal(const Rows& rows, AgentGroup& g) {
    rows.choice(
        "target", g.target, "Target", {"point", "cursor", "player", "path", "group", "home"},
        "What the behaviours act on: a clicked point, the cursor, the player, the path, another group, or home.");
    rows.when(g.target == Target::group)
        .text("target_group", g.target_group, "Target group", "The name of the group that this one acts on.");
    const Rows pathed = rows.when(g.uses(Target::path) || g.has(BehaviourKind::follow_path));
    pathed.points("path", g.path, "Path", "The path's corners, to the right of the spawn and behind it.");
    pathed.flag("path_loops", g.path_loops, "Loop the path", "Go round and round, instead of stopping at the end.");
    rows.number(
        "skip_within", g.skip_within, "Skip within", "m", {0, 2}, not_negative,
        "An agent this near to its target skips its tick and keeps its velocity: the tutorial's cure for jitter.");
    rows.number("leash", g.leash, "Leash", "m", {0, 50}, not_negative,
                "An agent left further than this from its target reappears near it; 0 never does.");
    rows.choice(
        "combine", g.combine, "Combine by", {"weight", "priority"},
        "Weight adds all the behaviours. Priority serves them from the top, so an urgent one silences the rest.");
}

void describe_navigation(const Rows& rows, AgentGroup& g) {
    rows.flag("navigate", g.navigate, "Find paths",
              "Go by a path through the level: round walls, up stairs and clear of ledges. With no way to the target, "
              "wait at the nearest point.");
    rows.when(g.navigate)
        .flag("flow_field", g.flow_field, "Flow field",
              "Work out the way to the group's target once, for all its agents. It is quicker for hundreds or more.");
    const Rows driven = rows.when(g.navigate && g.mover == AgentMover::character);
    driven.flag("jumps", g.jumps, "Jump",
                "Take the jumps that the tuned character can make at this group's top speed.");
    driven.number("max_drop", g.max_drop, "Highest drop", "m", {0, 12}, {0, 50},
                  "The furthest that a path may drop or jump down. With 0, agents always take the stairs.");
}

void describe_crowding(const Rows& rows, AgentGroup& g) {
    rows.flag("avoid_collisions", g.avoid_collisions, "Avoid collisions",
              "Pass other agents and the player without overlapping, and come to rest round a shared goal.");
    rows.when(g.avoid_collisions)
        .number("avoid_time", g.avoid_time, "Time horizon", "s", {0.2, 4}, {0.1, 60},
                "How long before a collision an agent starts to make way. Short squeezes past at the last moment.");
    rows.when(g.avoid_collisions)
        .number("avoid_gap", g.avoid_gap, "Clearance", "m", {0.02, 1}, {0.01, 1000},
                "The room that an agent means to leave as it passes another. In a crush it gets nearer.");
    rows.when(!g.avoid_collisions)
        .flag("settle", g.settle, "Settle at a shared goal",
              "Stop behind those that got there first, instead of milling round them.");
}

void describe_sight(const Rows& rows, AgentGroup& g) {
    rows.number(
        "sight_range", g.sight_range, "Sight range", "m", {0, 30}, not_negative,
        "An agent that sees the player within this distance becomes alert; 0 never does. Solids block its view.");
    const Rows watching = rows.when(g.sight_range > 0);
    watching.number("sight_angle", g.sight_angle, "Field of view", "°", {0, 360}, {0, 360},
                    "How wide a calm agent's view is. One that is alert looks all round.");
    watching.number("give_up_time", g.give_up_time, "Give up after", "s", {0, 15}, not_negative,
                    "How long an agent stays alert after it last saw the player.");
}

} // namespace

std::string_view name_of(BehaviourKind kind) {
    return behaviour_names[static_cast<std::size_t>(kind)];
}

bool is_targeted(BehaviourKind kind) {
    using enum BehaviourKind;
    return one_of(kind, {seek, flee, arrive, pursue, evade, follow_chain, formation, interpose, hide, formula});
}

bool has_goal(BehaviourKind kind) {
    using enum BehaviourKind;
    return one_of(kind, {seek, arrive, pursue, follow_path, follow_chain, formation, interpose, hide, formula});
}

bool needs_neighbours(const Behaviour& b) {
    using enum BehaviourKind;
    return b.kind == separation || b.kind == alignment || b.kind == cohesion || b.kind == avoid_agents ||
           (b.kind == formula && b.formula.program()->has_neighbours);
}

bool Behaviour::has_memory() const {
    return kind == BehaviourKind::formula && formula.program()->memory_key != 0;
}

bool AgentGroup::has(BehaviourKind kind) const {
    return std::ranges::find(behaviours, kind, &Behaviour::kind) != behaviours.end();
}

bool AgentGroup::uses(Target wanted) const {
    return target == wanted || std::ranges::any_of(behaviours, [&](const Behaviour& b) {
               return is_targeted(b.kind) && b.target == wanted;
           });
}

void describe(const Rows& rows, AgentGroup& group) {
    describe_members(rows.section("Members"), group);
    describe_movement(rows.section("Movement"), group);
    describe_goal(rows.section("Goal"), group);
    describe_navigation(rows.section("Navigation"), group);
    describe_crowding(rows.section("Crowding"), group);
    describe_sight(rows.section("Sight"), group);
    rows.section("Behaviour")
        .list("behaviours", group.behaviours, "behaviour", 16, [&](const Rows& item, Behaviour& b) {
            describe_behaviour(item, b, group.sight_range > 0 || b.when != ActiveWhen::always);
        });
    rows.extras(group.extras);
}

} // namespace feelbench

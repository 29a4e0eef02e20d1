#include "core/kernel/preset.h"

#include "core/kernel/modifiers.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

void describe_preset(const Rows& rows, PresetData& p) {
    const Rows about = rows.section("About");
    about.text("name", p.name, "Name", "What this preset is called in lists and exports.");
    about.text("description", p.description, "Description", "A line or two on how it feels, and where it comes from.");
    about.text("hints", p.hints, "Key hints", "The keys shown in the view, written as \"WASD: move; Space: jump\".");
    about.text("level", p.level, "Level",
               "The level that it opens with: a built-in's name, or a path from the preset.");
    const Rows simulation = rows.section("Simulation");
    simulation.number(
        "tick_rate", p.tick_rate, "Tick rate", "Hz", {10, 240}, {10, 1000},
        "Fixed steps each second. Match the game's physics rate; per-tick laws feel different at any other.");
    simulation.when(!p.agents.empty())
        .integer("seed", p.seed, "Seed", "", {0, 100}, {0, 2147483647},
                 "Picks where agents are scattered and how they wander. The same seed gives the same run.");
    rows.extras(p.extras);
}

void describe_goal(const Rows& rows, OutcomeGoal& goal) {
    rows.text("metric", goal.metric, "Metric", "The outcome that this goal is for, as the metrics command names it.");
    rows.number("min", goal.min, "At least", "", {0, 10}, not_negative, "Below this, the goal is broken.");
    rows.number("max", goal.max, "At most", "", {0, 10}, not_negative,
                "Above this, the goal is broken. The default stands for no bound.");
    rows.extras(goal.extras);
}

/// Each is listed in the section of the first row that chooses it, which may be a modifier's.
void describe_written_rules(WrittenRules& rules, ParamSet& table) {
    const auto rows_beside = [&](std::string_view key_end, const Rows& otherwise) {
        const auto chooser = std::ranges::find_if(table.params, [&](const Param& param) {
            return param.applies && param.key.ends_with(key_end) && param.get() == Value(std::string("formula"));
        });
        if (chooser == table.params.end() || chooser->tab == "Modifiers")
            return otherwise.when(chooser != table.params.end());
        return otherwise.tab(chooser->tab).section(chooser->section);
    };
    const Rows rows(table);
    rows_beside("camera.rig", rows.tab("Camera").section("Rig"))
        .formula("camera.formula", rules.camera, "Written rig",
                 "The last line gives the place of the eye. It looks at the pivot, or at a step named look_at.");
    rows_beside(".law", rows.tab("Preset").section("Simulation"))
        .formula("smoothing_formula", rules.smoothing, "Written law",
                 "The last line gives the new value. Every smoothing whose law is Formula uses this, with its own "
                 "amount.");
}

} // namespace

void describe(PresetData& preset, ParamSet& table) {
    table.params.reserve(400);
    const Rows rows(table);
    describe_preset(rows.tab("Preset"), preset);
    describe(rows.tab("Character"), preset.character);
    describe(rows.tab("Character").section("Model").group("model"), preset.model);
    describe(rows.tab("Character").section("Animation").group("animation").when(!preset.model.file.empty()),
             preset.animation, preset.character.move.controls == Controls::mouse_turn);
    describe(rows.tab("Camera"), preset.camera);
    describe_modifiers(preset, table);
    describe_written_rules(preset.rules, table);
    rows.tab("Agents").list("agents", preset.agents, "group", 64,
                            [](const Rows& item, AgentGroup& group) { describe(item, group); });
    const Rows goals = rows.tab("Goals");
    goals.section("Goal").list("goals", preset.goals, "goal", 100, describe_goal);
    goals.section("Solver").text("solver_keeps", preset.solver_keeps, "Leave alone",
                                 "Parameters that the solver must not change: their keys, with spaces between.");
}

ParamSet rows_of(const PresetData& preset) {
    ParamSet table;
    // Describing only takes addresses.
    describe(const_cast<PresetData&>(preset), table);
    return table;
}

Failure set_row(PresetData& preset, const Param& param, const Value& value) {
    const Value before = param.get();
    Failure cause = param.assign(value);
    if (const auto excess = find_excess(preset); excess && !cause) {
        cause = excess->cause;
        static_cast<void>(param.assign(before));
    }
    return cause ? Failure(message(param.key, ": ", *cause)) : std::nullopt;
}

std::optional<Fault> find_excess(const PresetData& preset) {
    int total = 0;
    for (std::size_t index = 0; index < preset.agents.size(); ++index) {
        total += preset.agents[index].count;
        if (total > agent_limit)
            return Fault{message("agents.", index, ".count"),
                         message("the groups together pass the limit of ", agent_limit, " agents")};
    }
    return std::nullopt;
}

std::optional<Fault> find_divergence(const PresetData& preset) {
    const auto fault = [&](std::string key, double closed) {
        return Fault{std::move(key),
                     message("at ", preset.tick_rate, " Hz each tick closes ", std::round(closed * 100) / 100,
                             " times the gap; above 2 it overshoots further every tick and diverges")};
    };
    const auto check = [&](const PresetData& live, const std::string& prefix) -> std::optional<Fault> {
        for (const ParamSmoothing& smoothing : rows_of(live).smoothings)
            if (smoothing.applies && diverges(*smoothing.field, preset.dt()))
                return fault(prefix + smoothing.key + ".amount", closed_per_tick(*smoothing.field, preset.dt()));
        return std::nullopt;
    };
    if (auto found = check(preset, ""))
        return found;
    for (std::size_t index = 0; index < preset.modifiers.size(); ++index) {
        const auto smooths = [](const Override& change) {
            return change.key.ends_with(".amount") || change.key.ends_with(".law");
        };
        if (std::ranges::none_of(preset.modifiers[index].overrides, smooths))
            continue;
        const ModifierWeights alone = ModifierWeights::only(index);
        if (auto found = check(modified(preset, alone, alone), override_key(index, "")))
            return found;
    }
    for (std::size_t index = 0; index < preset.agents.size(); ++index)
        if (const AgentGroup& group = preset.agents[index]; group.mover == AgentMover::mass && group.mass < 0.5)
            return fault(message("agents.", index, ".mass"), 1 / group.mass);
    return std::nullopt;
}

std::vector<Fault> find_dangling_targets(const PresetData& preset) {
    std::vector<Fault> faults;
    for (const Param& param : rows_of(preset).params) {
        if (!param.applies || !param.key.ends_with(".target_group"))
            continue;
        const std::string name = value_text(param.get());
        if (std::ranges::count(preset.agents, name, &AgentGroup::name) == 0)
            faults.push_back({param.key, message("no group is named \"", excerpt(name), "\", so there is no target")});
    }
    return faults;
}

} // namespace feelbench

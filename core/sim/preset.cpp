#include "core/sim/preset.h"

#include "core/io/text.h"
#include "core/params/rows.h"

#include <fmt/format.h>

#include <unordered_map>

namespace feelbench {
namespace {

void describe_preset(const Rows& rows, Preset& p) {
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

/// Describing only takes addresses, so a table that is only read leaves the preset as it is.
ParamTable read_only_parameters(const Preset& preset) {
    return parameters(const_cast<Preset&>(preset));
}

void rename_references(Preset& preset, const std::string& from, const std::string& to) {
    if (std::ranges::count(preset.agents, from, &AgentGroup::name) > 0)
        return;
    for (AgentGroup& group : preset.agents) {
        if (group.target_group == from)
            group.target_group = to;
        for (Behaviour& behaviour : group.behaviours)
            if (behaviour.target_group == from)
                behaviour.target_group = to;
    }
}

void set_row(Preset& preset, const Param& param, const std::function<Value()>& value) {
    const Value before = param.get();
    try {
        param.set(value());
        if (const auto excess = find_excess(preset))
            throw Error(excess->cause);
    } catch (const Error& error) {
        param.set(before);
        throw Error(fmt::format("{}: {}", param.key, error.what()));
    }
}

} // namespace

ParamTable parameters(Preset& preset) {
    ParamTable table;
    table.params.reserve(256);
    const Rows rows(table);
    describe_preset(rows.tab("Preset"), preset);
    describe(rows.tab("Character"), preset.character);
    describe(rows.tab("Character").section("Model").group("model"), preset.model);
    describe(rows.tab("Character").section("Animation").group("animation").when(!preset.model.file.empty()),
             preset.animation, preset.character.move.controls == Controls::mouse_turn);
    describe(rows.tab("Camera").group("camera"), preset.camera);
    rows.tab("Agents").list("agents", preset.agents, "group", 64,
                            [](const Rows& item, AgentGroup& group) { describe(item, group); });
    return table;
}

Preset reference_preset() {
    return {.agents = {AgentGroup{}}};
}

Value get_value(const Preset& preset, std::string_view key) {
    return read_only_parameters(preset).at(key).get();
}

void set_value(Preset& preset, std::string_view key, const Value& value) {
    set_row(preset, parameters(preset).at(key), [&] { return value; });
}

void apply_setting(Preset& preset, std::string_view setting) {
    const auto equals = setting.find('=');
    if (equals == std::string_view::npos)
        throw Error(fmt::format("{}: expected KEY=VALUE, such as jump.speed=8", excerpt(setting)));
    const ParamTable table = parameters(preset);
    const Param& param = table.at(trimmed(setting.substr(0, equals)));
    set_row(preset, param, [&] { return param.parse(setting.substr(equals + 1)); });
}

void edit_value(Preset& preset, std::string_view key, const Value& value) {
    const ParamTable table = parameters(preset);
    const Param& param = table.at(key);
    const Value before = param.get();
    const auto smoothing = std::ranges::find_if(table.smoothings, [&](const auto& s) { return s.key + ".law" == key; });
    const Smoothing old = smoothing == table.smoothings.end() ? Smoothing{} : *smoothing->field;
    set_row(preset, param, [&] { return value; });

    if (smoothing != table.smoothings.end() && smoothing->field->law != old.law) {
        // Converted faithfully, instant would stay instant, and the choice would seem to do nothing.
        const Smoothing from = old.law == Law::instant ? Smoothing{Law::half_life, 0.08} : old;
        *smoothing->field = converted(from, smoothing->field->law, preset.dt(), smoothing->typical_gap);
    }
    if (key.starts_with("agents.") && key.ends_with(".name"))
        rename_references(preset, std::get<std::string>(before), std::get<std::string>(value));
}

std::vector<std::string> differing_keys(const Preset& a, const Preset& b) {
    std::unordered_map<std::string, Value> others;
    for (const Param& param : read_only_parameters(b).params)
        others.emplace(param.key, param.get());
    std::vector<std::string> keys;
    for (const Param& param : read_only_parameters(a).params)
        if (const auto other = others.find(param.key); other == others.end() || other->second != param.get())
            keys.push_back(param.key);
    return keys;
}

std::optional<Fault> find_excess(const Preset& preset) {
    int total = 0;
    for (std::size_t index = 0; index < preset.agents.size(); ++index) {
        total += preset.agents[index].count;
        if (total > agent_limit)
            return Fault{fmt::format("agents.{}.count", index),
                         fmt::format("the groups together pass the limit of {} agents", agent_limit)};
    }
    return std::nullopt;
}

std::optional<Fault> find_divergence(const Preset& preset) {
    const auto fault = [&](std::string key, double closed) {
        return Fault{std::move(key),
                     fmt::format("at {} Hz each tick closes {:.3g} times the gap; above 2 it overshoots "
                                 "further every tick and diverges",
                                 preset.tick_rate, closed)};
    };
    for (const ParamSmoothing& smoothing : read_only_parameters(preset).smoothings)
        if (smoothing.applies && diverges(*smoothing.field, preset.dt()))
            return fault(smoothing.key + ".amount", closed_per_tick(*smoothing.field, preset.dt()));
    for (std::size_t index = 0; index < preset.agents.size(); ++index)
        if (const AgentGroup& group = preset.agents[index]; group.mover == AgentMover::mass && group.mass < 0.5)
            return fault(fmt::format("agents.{}.mass", index), 1 / group.mass);
    return std::nullopt;
}

std::vector<Fault> find_loose_ends(const Preset& preset) {
    std::vector<Fault> faults;
    for (const Param& param : read_only_parameters(preset).params) {
        if (!param.applies || !param.key.ends_with(".target_group"))
            continue;
        const std::string name = value_text(param.get());
        if (std::ranges::count(preset.agents, name, &AgentGroup::name) == 0)
            faults.push_back(
                {param.key, fmt::format("no group is named \"{}\", so there is no target", excerpt(name))});
    }
    return faults;
}

} // namespace feelbench

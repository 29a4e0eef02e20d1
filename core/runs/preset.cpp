#include "core/runs/preset.h"

#include "core/io/text.h"
#include "core/kernel/modifiers.h"

#include <fmt/format.h>

#include <unordered_map>

namespace feelbench {
namespace {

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

/// Lets `change` work on a preset that has the row, which may be a modifier's that it did not have.
void change_row(Preset& preset, std::string_view key, const std::function<void(Preset&)>& change) {
    if (!key.starts_with("modifiers."))
        return change(preset);
    Preset changed = preset;
    add_override_for(changed, key);
    change(changed);
    preset = std::move(changed);
}

/// A modifier's law gets an amount with it, since the preset's own is in another unit.
void edit_modifier(Preset& preset, std::string_view key, const Value& value) {
    const std::string group(rows_of(preset).flat_group_of(key));
    if (group.empty() || !key.ends_with(".law"))
        return set_value(preset, key, value);
    const std::string law(key.substr(group.size()));
    const std::string amount = law.substr(0, law.rfind('.')) + ".amount";
    Preset converted = preset;
    const ParamSet rows = rows_of(preset);
    for (const std::string& part : {law, amount})
        if (const Param* overridden = rows.find(group + part))
            set_value(converted, part, overridden->get());
    edit_value(converted, law, value);
    set_value(preset, key, value);
    set_value(preset, group + amount, get_value(converted, amount));
}

} // namespace

ParamTable parameters(Preset& preset) {
    ParamTable table;
    describe(preset, table);
    return table;
}

Preset reference_preset() {
    return {{.agents = {AgentGroup{}}, .modifiers = {Modifier{}}, .goals = {OutcomeGoal{}}}};
}

Value get_value(const Preset& preset, std::string_view key) {
    return ParamTable{rows_of(preset)}.at(key).get();
}

void set_value(Preset& preset, std::string_view key, const Value& value) {
    change_row(preset, key, [&](Preset& changed) { throw_if(set_row(changed, parameters(changed).at(key), value)); });
}

void apply_setting(Preset& preset, std::string_view setting) {
    const auto equals = setting.find('=');
    if (equals == std::string_view::npos)
        throw Error(fmt::format("{}: expected KEY=VALUE, such as jump.speed=8", excerpt(setting)));
    const std::string_view key = trimmed(setting.substr(0, equals));
    change_row(preset, key, [&](Preset& changed) {
        const ParamTable table = parameters(changed);
        const Param& param = table.at(key);
        Value value;
        try {
            value = parse_value(param, setting.substr(equals + 1));
        } catch (const Error& error) {
            throw Error(fmt::format("{}: {}", param.key, error.what()));
        }
        throw_if(set_row(changed, param, value));
    });
}

void edit_value(Preset& preset, std::string_view key, const Value& value) {
    if (key.starts_with("modifiers."))
        return edit_modifier(preset, key, value);
    const ParamTable table = parameters(preset);
    const Param& param = table.at(key);
    const Value before = param.get();
    const auto smoothing = std::ranges::find_if(table.smoothings, [&](const auto& s) { return s.key + ".law" == key; });
    const Smoothing old = smoothing == table.smoothings.end() ? Smoothing{} : *smoothing->field;
    throw_if(set_row(preset, param, value));

    if (smoothing != table.smoothings.end() && smoothing->field->law != old.law) {
        // Converted faithfully, instant would stay instant, and the choice would seem to do nothing.
        const Smoothing from = old.law == Law::instant ? Smoothing{Law::half_life, 0.08} : old;
        *smoothing->field = converted(from, smoothing->field->law, preset.dt(), smoothing->typical_gap);
    }
    if (key.starts_with("agents.") && key.ends_with(".name"))
        rename_references(preset, std::get<std::string>(before), std::get<std::string>(value));
}

void remove_override(Preset& preset, std::size_t modifier, std::string_view key) {
    const std::string amount = key.ends_with(".law") ? std::string(key.substr(0, key.rfind('.'))) + ".amount" : "";
    std::erase_if(preset.modifiers.at(modifier).overrides,
                  [&](const Override& change) { return change.key == key || change.key == amount; });
}

std::vector<std::string> differing_keys(const Preset& a, const Preset& b) {
    std::unordered_map<std::string, Value> others;
    for (const Param& param : rows_of(b).params)
        others.emplace(param.key, param.get());
    std::vector<std::string> keys;
    for (const Param& param : rows_of(a).params)
        if (const auto other = others.find(param.key); other == others.end() || other->second != param.get())
            keys.push_back(param.key);
    return keys;
}

} // namespace feelbench

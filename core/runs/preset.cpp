#include "core/runs/preset.h"

#include "core/io/text.h"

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

} // namespace

ParamTable parameters(Preset& preset) {
    ParamTable table;
    describe(preset, table);
    return table;
}

Preset reference_preset() {
    return {{.agents = {AgentGroup{}}}};
}

Value get_value(const Preset& preset, std::string_view key) {
    return ParamTable{rows_of(preset)}.at(key).get();
}

void set_value(Preset& preset, std::string_view key, const Value& value) {
    throw_if(set_row(preset, parameters(preset).at(key), value));
}

void apply_setting(Preset& preset, std::string_view setting) {
    const auto equals = setting.find('=');
    if (equals == std::string_view::npos)
        throw Error(fmt::format("{}: expected KEY=VALUE, such as jump.speed=8", excerpt(setting)));
    const ParamTable table = parameters(preset);
    const Param& param = table.at(trimmed(setting.substr(0, equals)));
    Value value;
    try {
        value = parse_value(param, setting.substr(equals + 1));
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", param.key, error.what()));
    }
    throw_if(set_row(preset, param, value));
}

void edit_value(Preset& preset, std::string_view key, const Value& value) {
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

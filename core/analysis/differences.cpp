#include "core/analysis/differences.h"

#include "core/io/text.h"

#include <fmt/ranges.h>

#include <set>

namespace feelbench {
namespace {

const ParamSmoothing* smoothing_of(const ParamTable& table, std::string_view key) {
    const auto found = std::ranges::find(table.smoothings, key, &ParamSmoothing::key);
    return found == table.smoothings.end() ? nullptr : &*found;
}

std::string_view parent_key(std::string_view key) {
    return key.substr(0, key.rfind('.'));
}

std::string shown_smoothing(const ParamTable& table, const std::string& key) {
    const std::string law = shown_value(table.at(key + ".law"));
    return law == "instant" ? law : fmt::format("{} {}", law, shown_value(table.at(key + ".amount")));
}

/// Whether they have the same keys in a tab. Only lists can make them differ.
bool same_keys(const ParamTable& a, const ParamTable& b, std::string_view tab) {
    const auto keys_of = [&](const ParamTable& table) {
        std::set<std::string_view> keys;
        for (const Param& param : table.params)
            if (param.tab == tab)
                keys.insert(param.key);
        return keys;
    };
    return keys_of(a) == keys_of(b);
}

/// The lists that can be compared row by row.
struct Pairing {
    bool agents;
    bool modifiers;

    Pairing(const ParamTable& a, const ParamTable& b)
        : agents(same_keys(a, b, "Agents")), modifiers(same_keys(a, b, "Modifiers")) {}
    bool has(const Param& param) const {
        return param.tab != "Goals" && (agents || param.tab != "Agents") && (modifiers || param.tab != "Modifiers");
    }
};

std::string shown_modifiers(const Preset& preset) {
    std::vector<std::string> modifiers;
    modifiers.reserve(preset.modifiers.size());
    for (const Modifier& modifier : preset.modifiers)
        modifiers.push_back(fmt::format("{} ({})", modifier.name, modifier.overrides.size()));
    return modifiers.empty() ? "none" : joined(modifiers, ", ");
}

std::string shown_groups(const Preset& preset) {
    std::vector<std::string> groups;
    groups.reserve(preset.agents.size());
    for (const AgentGroup& group : preset.agents)
        groups.push_back(fmt::format("{} × {}", group.count, group.name));
    return groups.empty() ? "none" : fmt::format("{}", fmt::join(groups, ", "));
}

bool describes_only(const Param& param) {
    return param.tab == "Preset" && param.kind == Param::Kind::text && !param.is_formula;
}

Smoothing blended_smoothing(const ParamSmoothing& a, double dt_a, const Smoothing& b, double dt_b, double share) {
    if (a.field->law == b.law)
        return {b.law, std::lerp(a.field->amount, b.amount, share)};
    const auto halving = [&](const Smoothing& s, double dt) {
        return std::min(time_to_halve(s, dt, a.typical_gap), 1e5);
    };
    const Smoothing between{Law::half_life, std::lerp(halving(*a.field, dt_a), halving(b, dt_b), share)};
    const Law nearer = share < 0.5 ? a.field->law : b.law;
    const Law further = share < 0.5 ? b.law : a.field->law;
    return converted(between, nearer == Law::instant ? further : nearer, std::lerp(dt_a, dt_b, share), a.typical_gap);
}

/// The name of the item that a key such as "agents.2.count" is in. Its number serves if the name does not tell it
/// apart.
template <class Item>
std::string owner_name(const std::vector<Item>& items, std::string_view key, std::string_view noun) {
    key.remove_prefix(key.find('.') + 1);
    const auto index = static_cast<std::size_t>(*parse_number(key.substr(0, key.find('.'))));
    const std::string& name = items.at(index).name;
    if (!name.empty() && std::ranges::count(items, name, &Item::name) == 1)
        return excerpt(name);
    return fmt::format("{} {}", name.empty() ? std::string(noun) : excerpt(name), index + 1);
}

} // namespace

std::string full_label(const Preset& preset, const Param& param) {
    if (param.key.starts_with("agents."))
        return fmt::format("{}: {}", owner_name(preset.agents, param.key, "Group"), param.label);
    const std::string_view place = param.tab == "Camera" ? param.tab : param.section;
    const bool says_so = place == "Modifier" || lowered(param.label).find(lowered(place)) != std::string::npos;
    std::string label = says_so ? param.label : fmt::format("{}: {}", place, param.label);
    if (param.tab != "Modifiers")
        return label;
    return fmt::format("{}, {}", owner_name(preset.modifiers, param.key, "Modifier"), label);
}

std::string shown_value(const Param& param) {
    const Value value = param.get();
    if (const auto* number = std::get_if<double>(&value)) {
        const std::string digits =
            std::abs(*number) < 1e4 ? fmt::format("{:.4g}", *number) : fmt::format("{:.0f}", *number);
        return param.unit.empty() ? digits : fmt::format("{} {}", digits, param.unit);
    }
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "on" : "off";
    std::string text = value_text(value);
    if (param.kind == Param::Kind::choice)
        std::ranges::replace(text, '_', ' ');
    return text;
}

std::vector<Difference> differences(const Preset& a, const Preset& b) {
    Preset copy_a = a;
    Preset copy_b = b;
    const ParamTable rows_a = parameters(copy_a);
    const ParamTable rows_b = parameters(copy_b);
    const Pairing pairing(rows_a, rows_b);
    std::vector<Difference> found;
    for (const Param& param : rows_a.params) {
        if (describes_only(param) || !pairing.has(param))
            continue;
        const Param& other = rows_b.at(param.key);
        if (!param.applies && !other.applies)
            continue;
        const ParamSmoothing* smoothing = smoothing_of(rows_a, parent_key(param.key));
        if (!smoothing && param.get() != other.get())
            found.push_back({param.key, full_label(a, param), shown_value(param), shown_value(other)});
        if (!smoothing || !param.key.ends_with(".law"))
            continue;
        const Smoothing& theirs = *smoothing_of(rows_b, smoothing->key)->field;
        if (*smoothing->field != theirs && (theirs.law != Law::instant || smoothing->field->law != Law::instant))
            found.push_back({smoothing->key, full_label(a, param), shown_smoothing(rows_a, smoothing->key),
                             shown_smoothing(rows_b, smoothing->key)});
    }
    if (!pairing.modifiers)
        found.push_back({"modifiers", "Modifiers", shown_modifiers(a), shown_modifiers(b)});
    if (!pairing.agents)
        found.push_back({"agents", "Agents", shown_groups(a), shown_groups(b)});
    return found;
}

void copy_difference(const Preset& from, Preset& to, std::string_view key) {
    if (key == "agents") {
        to.agents = from.agents;
        return;
    }
    if (key == "modifiers") {
        to.modifiers = from.modifiers;
        return;
    }
    Preset source = from;
    const ParamTable rows = parameters(source);
    if (const ParamSmoothing* smoothing = smoothing_of(rows, key))
        *smoothing_of(parameters(to), key)->field = *smoothing->field;
    else
        set_value(to, key, rows.at(key).get());
}

Preset blended(const Preset& a, const Preset& b, double share) {
    Preset mix = share < 0.5 ? a : b;
    mix.goals = a.goals;
    mix.solver_keeps = a.solver_keeps;
    Preset copy_a = a;
    Preset copy_b = b;
    const ParamTable rows = parameters(mix);
    const ParamTable rows_a = parameters(copy_a);
    const ParamTable rows_b = parameters(copy_b);
    const Pairing pairing(rows_a, rows_b);
    mix.folder = a.folder;
    mix.extras = a.extras;
    for (const Param& param : rows.params) {
        if (describes_only(param))
            set_param(param, rows_a.at(param.key).get());
        if (!param.is_numeric() || param.key == "seed" || !pairing.has(param))
            continue;
        const double between = std::lerp(std::get<double>(rows_a.at(param.key).get()),
                                         std::get<double>(rows_b.at(param.key).get()), share);
        // Rounding down keeps the groups together within the limit on agents.
        set_param(param, param.kind == Param::Kind::integer
                             ? (param.tab == "Agents" ? std::floor(between) : std::round(between))
                             : between);
    }
    if (share <= 0 || share >= 1)
        return mix;
    for (const ParamSmoothing& smoothing : rows.smoothings)
        *smoothing.field = blended_smoothing(*smoothing_of(rows_a, smoothing.key), a.dt(),
                                             *smoothing_of(rows_b, smoothing.key)->field, b.dt(), share);
    return mix;
}

} // namespace feelbench

#include "core/kernel/modifiers.h"
#include "core/kernel/params/json_library.h"

#include <set>

namespace feelbench {
namespace {

/// The value at a dotted path, or null.
const Json* member_at(const Json& json, std::string_view key) {
    const std::size_t dot = key.find('.');
    const std::string name(key.substr(0, dot));
    const Json* member = nullptr;
    if (json.is_object() && json.contains(name))
        member = &json[name];
    for (std::size_t index = 0; json.is_array() && index < json.size() && !member; ++index)
        member = std::to_string(index) == name ? &json[index] : nullptr;
    return member && dot != std::string_view::npos ? member_at(*member, key.substr(dot + 1)) : member;
}

Failure assign_json(const Param& param, const Json& json) {
    if (json.is_number())
        return param.assign(json.get<double>());
    if (json.is_boolean())
        return param.assign(json.get<bool>());
    if (json.is_string())
        return param.assign(json.get<std::string>());
    if (!json.is_array())
        return message("expected a value, but it is ", describe_json(json));
    Points points;
    for (const Json& point : json) {
        if (!point.is_array() || point.size() != 2 || !point[0].is_number() || !point[1].is_number())
            return "only a path is a list, and each of its items is two numbers: [x, z]";
        points.emplace_back(point[0].get<double>(), point[1].get<double>());
    }
    return param.assign(points);
}

/// Gives every list of the preset the length that it has in the text. Outer lists go first, since they hold the inner.
Failure size_lists(const JsonDocument& json, PresetData& preset) {
    for (long depth = 0; depth <= 2; depth += 2) {
        ParamSet table;
        describe(preset, table);
        for (const ParamList& list : table.lists) {
            const Json* items = member_at(json.root(), list.key);
            if (std::ranges::count(list.key, '.') != depth || !items)
                continue;
            if (!items->is_array())
                return json.complaint(list.key, message("expected a list, but it is ", describe_json(*items)));
            if (items->size() > list.limit)
                return json.complaint(list.key, message("more than the limit of ", list.limit, " ", list.noun, "s"));
            list.rearrange(std::vector<int>(items->size(), -1));
        }
    }
    return std::nullopt;
}

/// Gives each modifier a row for each parameter that it sets, whether the key is written with dots or nested.
void add_overrides(const JsonDocument& json, PresetData& preset) {
    if (preset.modifiers.empty())
        return;
    const ParamSet table = rows_of(preset);
    const auto add_from = [&](const auto& self, std::size_t modifier, const Json& set,
                              const std::string& prefix) -> void {
        for (const auto& [name, value] : set.items()) {
            if (const Param* param = table.find(prefix + name); param && can_override(preset, *param))
                add_override(preset, modifier, *param);
            else if (value.is_object())
                self(self, modifier, value, prefix + name + '.');
        }
    };
    for (std::size_t index = 0; index < preset.modifiers.size(); ++index)
        if (const Json* set = member_at(json.root(), message("modifiers.", index, ".set")); set && set->is_object())
            add_from(add_from, index, *set, "");
}

/// Walks the text, giving each value to its row and keeping what no row claims.
class PresetReader {
public:
    PresetReader(const JsonDocument& json, const ParamSet& table, Warnings& warnings)
        : json_(json), table_(table), warnings_(warnings) {
        for (const Param& param : table.params) {
            params_.emplace(param.key, &param);
            for (auto dot = param.key.find('.'); dot != std::string::npos; dot = param.key.find('.', dot + 1))
                groups_.insert(param.key.substr(0, dot));
        }
        for (const std::string& prefix : table.flat_groups)
            groups_.insert(prefix.substr(0, prefix.size() - 1));
    }

    Failure failure; ///< the first

    /// Returns the members that were not claimed, in the same shape.
    Json read_object(const Json& object, const std::string& prefix) {
        Json unknown = Json::object();
        for (const auto& [name, value] : object.items()) {
            const std::string key = prefix + name;
            const bool nested = name.find('.') == std::string::npos || !table_.flat_group_of(prefix).empty();
            if (key == "format" || key == "version" || failure)
                continue;
            if (nested && params_.contains(key)) {
                fail(key, assign_json(*params_[key], value));
            } else if (nested && std::ranges::count(table_.lists, key, &ParamList::key) > 0) {
                for (std::size_t index = 0; index < value.size(); ++index)
                    read_group(value[index], message(key, ".", index));
            } else if (nested && groups_.contains(key)) {
                if (Json inner = read_group(value, key); !inner.empty())
                    unknown[name] = std::move(inner);
            } else {
                warn_unknown(key);
                unknown[name] = value;
            }
        }
        const auto owner = std::ranges::find(table_.extras, prefix, &ParamExtras::prefix);
        if (owner == table_.extras.end() || unknown.empty())
            return unknown;
        *owner->field = unknown.dump();
        return Json::object();
    }

private:
    void fail(const std::string& key, const Failure& cause) {
        if (cause && !failure)
            failure = json_.complaint(key, *cause);
    }

    Json read_group(const Json& value, const std::string& key) {
        if (value.is_object())
            return read_object(value, key + '.');
        fail(key, message("expected an object in braces, but it is ", describe_json(value)));
        return Json::object();
    }

    void warn_unknown(const std::string& key) {
        constexpr int most_warnings = 50;
        if (key == "$schema" || ++unknown_count_ > most_warnings)
            return;
        const std::string own = key.substr(table_.flat_group_of(key).size());
        const std::string advice = !params_.contains(own) ? message("did you mean ", table_.nearest_key(own), "?")
                                   : own == key           ? "write it as nested objects, not with dots"
                                                : "a modifier changes only the character, its animation and its camera";
        warnings_.push_back(json_.complaint(key, "unknown key, kept but not used; " + advice));
    }

    const JsonDocument& json_;
    const ParamSet& table_;
    Warnings& warnings_;
    std::map<std::string, const Param*> params_;
    std::set<std::string> groups_;
    int unknown_count_ = 0;
};

} // namespace

Failure read_preset_data(const JsonDocument& json, PresetData& preset, Warnings& warnings) {
    if (Failure failure = json.check_format(preset_format, preset_version))
        return failure;
    if (Failure failure = size_lists(json, preset))
        return failure;
    add_overrides(json, preset);
    ParamSet table;
    describe(preset, table);
    PresetReader reader(json, table, warnings);
    reader.read_object(json.root(), "");
    if (reader.failure)
        return reader.failure;
    if (const auto excess = find_excess(preset))
        return json.complaint(excess->key, excess->cause);
    for (const auto& faults : {find_dangling_targets(preset), find_unknown_conditions(preset)})
        for (const Fault& fault : faults)
            warnings.push_back(json.complaint(fault.key, fault.cause));
    return std::nullopt;
}

} // namespace feelbench

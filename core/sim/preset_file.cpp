#include "core/sim/preset_file.h"

#include "core/io/built_ins.h"
#include "core/io/output_file.h"
#include "core/io/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <set>

namespace feelbench {
namespace {

Json::json_pointer pointer_to(std::string key) {
    std::ranges::replace(key, '.', '/');
    return Json::json_pointer(key.empty() ? "" : "/" + key);
}

Value json_value(const Json& json) {
    if (json.is_number())
        return json.get<double>();
    if (json.is_boolean())
        return json.get<bool>();
    if (json.is_string())
        return json.get<std::string>();
    if (!json.is_array())
        throw Error(fmt::format("expected a value, but it is {}", describe_json(json)));
    Points points;
    for (const Json& point : json) {
        if (!point.is_array() || point.size() != 2 || !point[0].is_number() || !point[1].is_number())
            throw Error("only a path is a list, and each of its items is two numbers: [x, z]");
        points.emplace_back(point[0].get<double>(), point[1].get<double>());
    }
    return points;
}

/// Gives every list of the preset the length that it has in the file. Outer lists go first, since they hold the inner.
void size_lists(const JsonFile& json, Preset& preset) {
    for (long depth = 0; depth <= 2; depth += 2) {
        for (const ParamList& list : parameters(preset).lists) {
            const auto pointer = pointer_to(list.key);
            if (std::ranges::count(list.key, '.') != depth || !json.root().contains(pointer))
                continue;
            const Json& items = json.root()[pointer];
            if (!items.is_array())
                json.fail(list.key, fmt::format("expected a list, but it is {}", describe_json(items)));
            if (items.size() > list.limit)
                json.fail(list.key, fmt::format("more than the limit of {} {}s", list.limit, list.noun));
            list.rearrange(std::vector<int>(items.size(), -1));
        }
    }
}

/// Walks the file, giving each value to its row and keeping what no row claims.
class PresetReader {
public:
    PresetReader(const JsonFile& json, const ParamTable& table, Warnings& warnings)
        : json_(json), table_(table), warnings_(warnings) {
        for (const Param& param : table.params) {
            params_.emplace(param.key, &param);
            for (auto dot = param.key.find('.'); dot != std::string::npos; dot = param.key.find('.', dot + 1))
                groups_.insert(param.key.substr(0, dot));
        }
    }

    /// Returns the members that were not claimed, in the same shape.
    Json read_object(const Json& object, const std::string& prefix) {
        Json unknown = Json::object();
        for (const auto& [name, value] : object.items()) {
            const std::string key = prefix + name;
            const bool nested = name.find('.') == std::string::npos;
            if (key == "format" || key == "version")
                continue;
            if (nested && params_.contains(key)) {
                read_value(*params_[key], value);
            } else if (nested && std::ranges::count(table_.lists, key, &ParamList::key) > 0) {
                for (std::size_t index = 0; index < value.size(); ++index)
                    read_group(value[index], fmt::format("{}.{}", key, index));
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
    Json read_group(const Json& value, const std::string& key) {
        if (!value.is_object())
            json_.fail(key, fmt::format("expected an object in braces, but it is {}", describe_json(value)));
        return read_object(value, key + '.');
    }

    void read_value(const Param& param, const Json& value) const {
        try {
            param.set(json_value(value));
        } catch (const Error& error) {
            json_.fail(param.key, error.what());
        }
    }

    void warn_unknown(const std::string& key) {
        constexpr int most_warnings = 50;
        if (key == "$schema" || ++unknown_count_ > most_warnings)
            return;
        const std::string advice = params_.contains(key) ? "write it as nested objects, not with dots"
                                                         : fmt::format("did you mean {}?", table_.nearest_key(key));
        warnings_.push_back(fmt::format("{}: unknown key, kept but not used; {}", json_.place(key), advice));
    }

    const JsonFile& json_;
    const ParamTable& table_;
    Warnings& warnings_;
    std::map<std::string, const Param*> params_;
    std::set<std::string> groups_;
    int unknown_count_ = 0;
};

} // namespace

Preset parse_preset(const JsonFile& json, const Path& folder, Warnings& warnings) {
    json.require_format(preset_format, preset_version);
    Preset preset{.folder = folder};
    size_lists(json, preset);
    const ParamTable table = parameters(preset);
    PresetReader(json, table, warnings).read_object(json.root(), "");
    if (const auto excess = find_excess(preset))
        json.fail(excess->key, excess->cause);
    for (const Fault& fault : find_loose_ends(preset))
        warnings.push_back(fmt::format("{}: {}", json.place(fault.key), fault.cause));
    return preset;
}

Preset read_preset(const Path& file, Warnings& warnings) {
    return parse_preset(JsonFile::read(file), file.parent_path(), warnings);
}

Preset load_preset(std::string_view path_or_name, Warnings& warnings) {
    return read_preset(built_in_presets.find(path_or_name), warnings);
}

Path level_file_of(const Preset& preset) {
    return built_in_levels.find(preset.level.empty() ? Preset{}.level : preset.level, preset.folder);
}

Preset moved_to(Preset preset, const Path& folder) {
    if (preset.level.find_first_of("/\\.") != std::string::npos)
        preset.level = rebased(preset.level, preset.folder, folder);
    preset.model = preset.model.rebased(preset.folder, folder);
    preset.folder = folder;
    return preset;
}

Json value_json(const Value& value) {
    if (const auto* points = std::get_if<Points>(&value)) {
        Json list = Json::array();
        for (const Vec2& point : *points)
            list.push_back({point.x, point.y});
        return list;
    }
    if (const auto* text = std::get_if<std::string>(&value))
        return *text;
    return std::holds_alternative<bool>(value) ? Json(std::get<bool>(value)) : Json(std::get<double>(value));
}

Json preset_json(const Preset& preset) {
    Preset copy = preset;
    const ParamTable table = parameters(copy);
    Json json = {{"format", preset_format}, {"version", preset_version}};
    for (const Param& param : table.params)
        json[pointer_to(param.key)] = value_json(param.get());
    for (const ParamList& list : table.lists)
        if (list.size == 0)
            json[pointer_to(list.key)] = Json::array();
    for (const ParamExtras& extras : table.extras)
        if (!extras.field->empty())
            json[pointer_to(extras.prefix.substr(0, extras.prefix.size() - 1))].update(Json::parse(*extras.field),
                                                                                       true);
    return json;
}

std::string preset_text(const Preset& preset) {
    return json_text(preset_json(preset));
}

void write_preset(const Path& file, const Preset& preset) {
    write_file(file, preset_text(moved_to(preset, file.parent_path())));
}

} // namespace feelbench

#include "core/runs/preset_file.h"

#include "core/io/built_ins.h"
#include "core/io/output_file.h"
#include "core/io/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace feelbench {
namespace {

Json::json_pointer pointer_to(std::string key) {
    std::ranges::replace(key, '.', '/');
    return Json::json_pointer(key.empty() ? "" : "/" + key);
}

} // namespace

Preset parse_preset(const JsonFile& json, const Path& folder, Warnings& warnings) {
    Preset preset{.folder = folder};
    throw_if(read_preset_data(json, preset, warnings));
    return preset;
}

Preset read_preset(const Path& file, Warnings& warnings) {
    return parse_preset(JsonFile::read(file), file.parent_path(), warnings);
}

Preset load_preset(std::string_view path_or_name, Warnings& warnings) {
    return read_preset(built_in_presets.find(path_or_name), warnings);
}

std::string level_name_of(const Preset& preset) {
    return preset.level.empty() ? Preset{}.level : preset.level;
}

Path level_file_of(const Preset& preset) {
    return built_in_levels.find(level_name_of(preset), preset.folder);
}

ModelParams moved_to(ModelParams model, const Path& from, const Path& to) {
    if (model.file.find_first_of("/\\.") != std::string::npos)
        model.file = rebased(model.file, from, to);
    std::vector<std::string> files = model.clip_file_list();
    for (std::string& clip_file : files)
        clip_file = rebased(clip_file, from, to);
    model.set_clip_file_list(files);
    return model;
}

Preset moved_to(Preset preset, const Path& folder) {
    if (preset.level.find_first_of("/\\.") != std::string::npos)
        preset.level = rebased(preset.level, preset.folder, folder);
    preset.model = moved_to(preset.model, preset.folder, folder);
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
    for (const Param& param : table.params) {
        const std::size_t group = table.flat_group_of(param.key).size();
        json[group == 0 ? pointer_to(param.key)
                        : pointer_to(param.key.substr(0, group - 1)) / param.key.substr(group)] =
            value_json(param.get());
    }
    for (const std::string& group : table.flat_groups)
        if (Json& members = json[pointer_to(group.substr(0, group.size() - 1))]; members.is_null())
            members = Json::object();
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

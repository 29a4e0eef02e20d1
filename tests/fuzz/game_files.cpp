#include "tests/fuzz/game_files.h"

#include "core/export/native/data.h"
#include "core/io/built_ins.h"
#include "core/kernel/paths/navigation.h"
#include "core/levels/level_file.h"
#include "core/levels/navigation_cache.h"
#include "core/levels/world.h"
#include "core/runs/preset_file.h"

#include <nlohmann/json.hpp>

namespace feelbench::fuzz {
namespace {

/// Reading whole presets would take most of the time.
void drop_defaults(Json& json, const Json& defaults) {
    for (const auto& [key, usual] : defaults.items()) {
        if (key == "format" || !json.contains(key))
            continue;
        if (json[key] == usual)
            json.erase(key);
        else if (usual.is_object())
            drop_defaults(json[key], usual);
    }
}

} // namespace

GameFiles::GameFiles() {
    Warnings warnings;
    for (const std::string& name : built_in_presets.names())
        presets.push_back(read_preset(built_in_presets.file(name), warnings));
    const Json defaults = Json::parse(preset_text({}));
    for (Preset& preset : presets) {
        for (AgentGroup& group : preset.agents)
            group.count = std::min(group.count, most_agents_in_group);
        Json json = Json::parse(preset_text(preset));
        drop_defaults(json, defaults);
        texts.push_back(json.dump());
        rows.push_back(rows_of(preset).params);
    }
    const World world(parse_level(JsonFile(R"({"format": "feelbench-level", "agent_spawns": [[2, 0, 0]], "solids": [
        {"center": [0, -0.5, 0], "size": [12, 1, 12]}, {"center": [0, 1, -3], "size": [4, 2, 1]},
        {"center": [4, 0.2, 4], "size": [2, 0.4, 2], "motion": {"offset": [0, 1, 0], "period": 1, "spin": 30}},
        {"shape": "cylinder", "center": [-2, 1, 0], "radius": 0.5, "height": 2},
        {"shape": "stairs", "center": [4, 0.3, -2], "size": [2, 0.6, 2], "steps": 2},
        {"shape": "ramp", "center": [-4, 0.5, 3], "size": [2, 1, 3]}], "props": [{"center": [0, 0.5, 3]}],
        "volumes": [{"kind": "water", "name": "pool", "center": [-4, 1, -4], "size": [3, 2, 3]},
        {"kind": "ladder", "name": "rung", "center": [0, 1, -2.3], "size": [1, 2, 0.4]}]})",
                                           "level.json"),
                                  {}, warnings));
    level = level_bytes(world);
    paths::GroupNavigation groups;
    world.navigation().get(load_preset("chaser", warnings), groups);
    groups.resize(3, groups.at(0));
    navigation = paths::write_navigation(groups);
}

const GameFiles& game_files() {
    static const GameFiles files;
    return files;
}

} // namespace feelbench::fuzz

#include "core/playtest/playtest.h"

#include "core/io/built_ins.h"
#include "core/io/counted.h"
#include "core/io/paths.h"
#include "core/io/text.h"
#include "core/lessons/json_fields.h"
#include "core/levels/level_file.h"
#include "core/playtest/packing.h"
#include "core/runs/preset_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace feelbench {
namespace {

void require_playable(const PlaytestVariant& variant) {
    int agents = 0;
    for (const AgentGroup& group : variant.preset.agents)
        agents += group.count;
    if (agents > playtest_agent_limit)
        throw Error(
            fmt::format("{}: {} agents are past a playtest's limit of {}", variant.name, agents, playtest_agent_limit));
    if (const auto fault = find_divergence(variant.preset))
        throw Error(fmt::format("{}: {}: {}", variant.name, fault->key, fault->cause));
}

void require_within_limits(const Playtest& playtest) {
    if (playtest.variants.empty() || playtest.variants.size() > playtest_variant_limit)
        throw Error(fmt::format("{} are outside a playtest's limit of 1 to {}",
                                counted(playtest.variants.size(), "preset"), playtest_variant_limit));
    const auto [least, most] = std::pair{playtest_seconds_limits.min, playtest_seconds_limits.max};
    if (playtest.seconds < least || playtest.seconds > most)
        throw Error(fmt::format("a take of {} s is outside the limit of {} to {} s", playtest.seconds, least, most));
    for (const auto& [name, size] : {std::pair{"title", playtest.title.size()}, {"task", playtest.task.size()}})
        if (size > playtest_text_limit)
            throw Error(fmt::format("the {} is past the limit of {} bytes", name, playtest_text_limit));
    std::ranges::for_each(playtest.variants, require_playable);
}

void number_repeated_names(std::vector<PlaytestVariant>& variants) {
    for (auto variant = variants.begin(); variant != variants.end(); ++variant) {
        const std::string stem = variant->name;
        for (int copy = 2; std::ranges::count(variants.begin(), variant, variant->name, &PlaytestVariant::name) > 0;
             ++copy)
            variant->name = fmt::format("{} ({})", stem, copy);
    }
}

/// The page's binding hands a yaw on in radians, so it must be one that comes back to the bit.
double kept_through_radians(double yaw) {
    constexpr double degree = pi / 180;
    while (yaw * degree / degree != yaw)
        yaw = yaw * degree / degree;
    return yaw;
}

std::string full_path(const Path& folder, const std::string& stored) {
    return to_text(resolved(folder / to_path(stored)));
}

Json sealed_preset(Preset preset) {
    preset.level.clear();
    if (preset.model.file.find_first_of("/\\.") != std::string::npos)
        preset.model.file = full_path(preset.folder, preset.model.file);
    std::vector<std::string> clips = preset.model.clip_file_list();
    for (std::string& file : clips)
        file = full_path(preset.folder, file);
    preset.model.set_clip_file_list(clips);
    return preset_text(preset);
}

std::string with_moved_meshes(const std::string& level_json, const Path& folder) {
    Json level = JsonFile(level_json, "the playtest's level").root();
    if (!level.contains("solids"))
        return level_json;
    for (Json& solid : level["solids"]) {
        if (!solid.contains("file") || !solid["file"].is_string())
            continue;
        const Path name = to_path(solid["file"].get<std::string>()).filename();
        if (std::error_code ignored; is_regular_file(folder / name, ignored))
            solid["file"] = to_text(resolved(folder / name));
    }
    return json_text(level);
}

} // namespace

std::string variant_name(const Preset& preset, const Path& file) {
    if (!file.empty() && (preset.name.empty() || !is_built_in(file)))
        return to_text(file.stem());
    return preset.name.empty() ? "Untitled" : preset.name;
}

bool has_goal(const Level& level) {
    return std::ranges::count(level.volumes, VolumeKind::goal, &Volume::kind) > 0;
}

std::string usual_title(const Playtest& playtest) {
    return playtest.is_blind() ? "Which one feels best?" : playtest.variants.at(0).name;
}

std::string usual_task(const Level& level) {
    return has_goal(level) ? "Reach the flag." : "Move around, and notice how it feels.";
}

double usual_seconds(const Level& level, bool blind) {
    if (!blind)
        return playtest_seconds_limits.max;
    return has_goal(level) ? 120 : 45;
}

Preset playable(Preset preset) {
    preset.character.body.kind = BodyKind::kinematic;
    return preset;
}

Playtest playable(Playtest playtest, std::vector<std::string>& left_out) {
    if (playtest.task.empty())
        playtest.task = usual_task(playtest.level);
    if (playtest.seconds == 0)
        playtest.seconds = usual_seconds(playtest.level, playtest.is_blind());
    require_within_limits(playtest);
    if (playtest.title.empty())
        playtest.title = usual_title(playtest);
    number_repeated_names(playtest.variants);

    if (!playtest.level.props.empty())
        left_out.push_back(fmt::format("The level has {}, which this page leaves out.",
                                       counted(playtest.level.props.size(), "loose prop")));
    playtest.level.props.clear();
    playtest.level.spawn.yaw = kept_through_radians(playtest.level.spawn.yaw);
    const auto is_rigid = [](const PlaytestVariant& variant) {
        return variant.preset.character.body.kind == BodyKind::rigid;
    };
    if (std::ranges::any_of(playtest.variants, is_rigid))
        left_out.emplace_back("This page has no rigid bodies, so a kinematic one stands in, and feels different.");
    for (PlaytestVariant& variant : playtest.variants)
        variant.preset = playable(variant.preset);
    return playtest;
}

std::string sealed(const Playtest& playtest) {
    Level level = playtest.level;
    for (Solid& solid : level.solids)
        if (solid.shape == Shape::mesh)
            solid.file = full_path(level.folder, solid.file);
    Json json = {{"title", playtest.title},
                 {"task", playtest.task},
                 {"seconds", playtest.seconds},
                 {"level", level_text(level, {})}};
    for (const PlaytestVariant& variant : playtest.variants)
        json["variants"].push_back({{"name", variant.name}, {"preset", sealed_preset(variant.preset)}});
    const std::string text = json_text(json);
    if (text.size() > json_limit_mb << 20U)
        throw Error(fmt::format("the level and the presets are past a playtest's limit of {} MB", json_limit_mb));
    return packed(text);
}

Unsealed unsealed(std::string_view text, const Path& folder) {
    const JsonFile file(unpacked(text), "the playtest");
    const JsonField root(file);
    Unsealed made{{.title = root["title"].text(),
                   .task = root["task"].text(),
                   .seconds = root["seconds"].number(playtest_seconds_limits)}};
    Warnings shown_when_made;
    for (const JsonField& variant : root["variants"].items()) {
        const JsonFile preset(variant["preset"].text(), "the playtest's preset");
        made.playtest.variants.push_back({variant["name"].text(), parse_preset(preset, {}, shown_when_made)});
    }
    require_within_limits(made.playtest);
    const JsonFile level(with_moved_meshes(root["level"].text(), folder), "the playtest's level");
    try {
        made.playtest.level = parse_level(level, {}, shown_when_made);
    } catch (const Error& error) {
        made.level_problem = error.what();
    }
    return made;
}

} // namespace feelbench

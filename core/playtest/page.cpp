#include "core/playtest/page.h"

#include "core/export/native/data.h"
#include "core/export/runtime_files.h"
#include "core/io/built_ins.h"
#include "core/io/text.h"
#include "core/levels/navigation_cache.h"
#include "core/levels/world.h"
#include "core/playtest/packing.h"
#include "core/playtest/page_scenery.h"
#include "core/runs/agent_targets.h"
#include "core/runs/preset_file.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <ranges>

namespace feelbench {
namespace {

/// The modules keep the paths that they import each other by.
ExportFiles page_code() {
    ExportFiles files = runtime_files("native/three/project/feelbench", "native/three/project/feelbench/");
    files.merge(runtime_files("page/source", "page/source/"));
    std::erase_if(files, [](const auto& file) { return !file.first.ends_with(".js"); });
    files.merge(native_binaries("web", ""));
    files.merge(native_binaries("three", "three/"));
    files.merge(files_below(data_folder() / "resources" / "shaders", "shaders/"));
    files["licences.txt"] = native_licence() + "\n\n" + files.extract("three/copyright").mapped();
    return files;
}

/// With none of the words that would tell a player which one it is.
Preset anonymous(Preset preset) {
    preset.name = preset.description = preset.hints = preset.level = preset.solver_keeps = preset.extras = "";
    preset.model = {};
    preset.goals.clear();
    return preset;
}

/// What one key does in either of two variants.
std::string merged_actions(const std::string& first, const std::string& second) {
    if (first.find(second) != std::string::npos)
        return first;
    return second.find(first) != std::string::npos ? second : first + " or " + second;
}

/// The same for every variant, since a different list of keys would give one away.
Json page_hints(const Playtest& playtest) {
    Json hints = Json::object();
    for (const PlaytestVariant& variant : playtest.variants)
        for (const auto part : std::views::split(variant.preset.hints, ';')) {
            const std::string hint(part.begin(), part.end());
            const std::size_t colon = hint.find(':');
            if (colon == std::string::npos)
                continue;
            const std::string key(trimmed(hint.substr(0, colon)));
            hints[key] = merged_actions(hints.value(key, ""), std::string(trimmed(hint.substr(colon + 1))));
        }
    hints.erase("Esc");
    Json list = Json::array();
    for (const auto& [key, action] : hints.items())
        list.push_back({key, action});
    return list.empty() ? Json::parse(R"([["WASD", "move"], ["Mouse", "look"], ["Space", "jump"]])") : list;
}

/// Returns the name that its two files start with. Variants that look alike share them.
std::string add_page_character(const Preset& preset, ExportFiles& files, std::vector<std::string>& left_out) {
    Export made;
    add_character_files(preset, made);
    for (const ExportLimitation& limitation : made.limitations)
        left_out.push_back(fmt::format("{}: {}", preset.model.file, limitation.reason));
    std::string name = "characters/" + digest_of(made.files["character.glb"] + made.files["character.json"]);
    files[name + ".glb"] = std::move(made.files["character.glb"]);
    files[name + ".json"] = std::move(made.files["character.json"]);
    return name;
}

Json agent_looks(const Preset& preset) {
    const BodyParams& body = preset.character.body;
    Json looks = Json::array();
    for (const AgentGroup& group : preset.agents) {
        const bool upright = group.mover == AgentMover::character;
        looks.push_back({{"color", static_cast<int>(group.color)},
                         {"mannequin", group.look == AgentLook::mannequin},
                         {"upright", upright},
                         {"radius", upright ? body.radius : group.radius}});
    }
    return looks;
}

Json add_page_variant(const Preset& preset, const World& world, ExportFiles& files,
                      std::vector<std::string>& left_out) {
    paths::GroupNavigation navigation;
    world.navigation().get(preset, navigation);
    const std::string baked = paths::write_navigation(navigation);
    const std::string navigation_name = "navigation/" + digest_of(baked);
    files[navigation_name] = baked;
    return {{"preset", preset_text(anonymous(preset))},
            {"character", preset.model.file.empty() ? "" : add_page_character(preset, files, left_out)},
            {"navigation", navigation_name},
            {"agents", agent_looks(preset)},
            {"usesPoint", any_group_uses(preset, Target::point)},
            {"usesCursor", any_group_uses(preset, Target::cursor)},
            {"turnsView", preset.camera.rig != Rig::fixed},
            {"firstPerson", preset.camera.rig == Rig::first_person},
            {"fadesOccluders", preset.camera.fade_occluders}};
}

/// Every file is packed, so no text of a user's is ever read as HTML.
std::string page_html(const ExportFiles& files) {
    std::string packs;
    for (const auto& [name, bytes] : files)
        packs += fmt::format("<script type=\"text/plain\" data-file=\"{}\">{}</script>\n", name, packed(bytes));
    if (packs.size() > playtest_page_limit_mb << 20U)
        throw Error(fmt::format("the page would be {} MB, which is past the limit of {} MB; use smaller models",
                                packs.size() >> 20U, playtest_page_limit_mb));
    const auto part = [](std::string_view name) { return read_text(runtime_path("page") / name, 1); };
    return fill_template(part("page.html"), {{"style", part("page.css")}, {"boot", part("boot.js")}, {"files", packs}});
}

} // namespace

PlaytestPage make_playtest_page(const Playtest& wanted) {
    PlaytestPage page;
    const Playtest playtest = playable(wanted, page.left_out);
    const World world(playtest.level);
    ExportFiles files = page_code();
    files["level.bin"] = level_bytes(world);
    add_page_scenery(world, files);

    const std::string seal = sealed(playtest);
    // What is found from here on names files, so only the designer is told of it.
    Json json = {{"id", digest_of(seal)},
                 {"title", playtest.title},
                 {"description", playtest.is_blind() ? "" : playtest.variants[0].preset.description},
                 {"task", playtest.task},
                 {"seconds", playtest.seconds},
                 {"hints", page_hints(playtest)},
                 {"leftOut", page.left_out},
                 {"sealed", seal}};
    for (const PlaytestVariant& variant : playtest.variants) {
        json["variants"].push_back(add_page_variant(variant.preset, world, files, page.left_out));
        if (std::ranges::count(variant.preset.agents, AgentLook::mannequin, &AgentGroup::look) > 0)
            json["mannequin"] = {{"character", add_page_character({}, files, page.left_out)},
                                 {"height", BodyParams{}.capsule_height(false)}};
    }
    files["playtest.json"] = json_text(json);
    page.html = page_html(files);
    return page;
}

} // namespace feelbench

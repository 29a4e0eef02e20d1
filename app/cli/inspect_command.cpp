#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "core/animation/load_figure.h"
#include "core/io/json.h"
#include "core/io/round_numbers.h"
#include "core/io/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace feelbench::cli {
namespace {

/// Without the digits that widening a float adds.
double to_thousandths(double value) {
    return std::abs(value) < 0.1 ? value : rounded_to(value, 3);
}

Json model_json(const Path& file, Warnings& warnings) {
    const std::shared_ptr<const Model> model = load_model(file);
    warnings = model->warnings;
    const float height = model_height(*model);
    Json json = {{"triangles", model->triangles()},  {"bones", model->bones},   {"height", to_thousandths(height)},
                 {"clips", Json::array()},           {"roles", Json::object()}, {"borrowed", Json::object()},
                 {"no_slide_speeds", Json::object()}};
    for (const Clip& clip : model->clips)
        json["clips"].push_back({{"name", clip.name}, {"seconds", to_thousandths(clip.seconds)}});

    std::optional<Figure> figure;
    if (!model->meshes.empty() && !model->clips.empty())
        figure.emplace(load_animated_model({.file = to_text(file)}, {}), FigureFit{});
    const PerRole<RoleClip> assigned = assign_clips(model->clips, {}, warnings);
    for (const Role role : all_roles) {
        if (assigned[role].clip < 0)
            continue;
        const std::string name(role_names[role]);
        json["roles"][name] = model->clips[assigned[role].clip].name;
        if (assigned[role].owner != role)
            json["borrowed"][name] = role_names[assigned[role].owner];
        else if (const auto speed = figure ? figure->no_slide_speed(role) : std::nullopt)
            json["no_slide_speeds"][name] = to_thousandths(*speed);
    }
    return json;
}

std::string model_summary(const Json& json) {
    std::string text = fmt::format("triangles  {}\nbones      {}\nheight     {:.4g} m\nclips      {}\n",
                                   json["triangles"].get<std::size_t>(), json["bones"].get<int>(),
                                   json["height"].get<double>(), json["clips"].size());
    for (const Json& clip : json["clips"])
        text += fmt::format("  {:6.3f} s  {}\n", clip["seconds"].get<double>(), clip["name"].get<std::string>());
    if (!json["roles"].empty())
        text += "roles\n";
    for (const auto& [role, clip] : json["roles"].items()) {
        text += fmt::format("  {:<12}  {}", role, clip.get<std::string>());
        if (json["borrowed"].contains(role))
            text += fmt::format("  (borrowed from {})", json["borrowed"][role].get<std::string>());
        if (json["no_slide_speeds"].contains(role))
            text += fmt::format("  (no sliding at {:.2f} m/s, if {} m tall)",
                                json["no_slide_speeds"][role].get<double>(), FigureFit{}.height);
        text += '\n';
    }
    return text;
}

Status inspect_model(const Arguments& arguments) {
    Warnings warnings;
    const Json json = model_json(built_in_models.find(arguments.text("MODEL")), warnings);
    warn(warnings);
    print(arguments.has("--json") ? json_text(json) : model_summary(json));
    return Status::done;
}

} // namespace

Command inspect_command() {
    return {"inspect",
            "Describes a 3D model: its size, its clips and the roles that they would play",
            {{"MODEL", "", "A glTF, GLB, FBX, Collada or OBJ file, or mannequin", true}, json_option},
            {"inspect hero.glb", "inspect mannequin --json"},
            inspect_model};
}

} // namespace feelbench::cli

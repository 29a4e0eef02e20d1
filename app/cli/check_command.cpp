#include "app/cli/commands.h"
#include "core/analysis/goals.h"
#include "core/animation/load_figure.h"
#include "core/io/built_ins.h"
#include "core/io/counted.h"
#include "core/io/text.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/proofread.h"
#include "core/lessons/variant_proof.h"
#include "core/levels/level_file.h"
#include "core/levels/world.h"
#include "core/runs/preset_file.h"
#include "core/runs/tape.h"
#include "core/sharing/bundle.h"

#include <fmt/ranges.h>

#include <array>

namespace feelbench::cli {
namespace {

Path file_to_check(const std::string& name) {
    std::error_code ignored;
    if (!std::filesystem::exists(to_path(name), ignored))
        for (const BuiltIns& kind : {built_in_presets, built_in_levels, built_in_tapes})
            if (std::ranges::count(kind.names(), name) > 0)
                return kind.file(name);
    if (!std::filesystem::exists(to_path(name), ignored))
        for (const Path& folder : built_in_lessons())
            if (to_text(folder.filename()) == name)
                return folder;
    return to_path(name);
}

void warn_of_missing_volumes(const JsonFile& json, const Preset& preset, Warnings& warnings) {
    constexpr std::string_view condition = "volume:";
    std::optional<Level> level;
    for (std::size_t index = 0; index < preset.modifiers.size(); ++index) {
        const std::string& when = preset.modifiers[index].when;
        if (!when.starts_with(condition))
            continue;
        try {
            if (Warnings its_own; !level)
                level = read_level(level_file_of(preset), its_own);
        } catch (const Error&) {
            return; // checking the level says why
        }
        if (std::ranges::count(level->volumes, when.substr(condition.size()), &Volume::name) == 0)
            warnings.push_back(fmt::format("{}: its level has no volume named \"{}\"",
                                           json.place(message("modifiers.", index, ".when")),
                                           excerpt(when.substr(condition.size()))));
    }
}

std::string check_preset(const JsonFile& json, const Path& folder, Warnings& warnings) {
    const Preset preset = parse_preset(json, folder, warnings);
    if (const auto fault = find_divergence(preset))
        json.fail(fault->key, fault->cause);
    // A run may name another level and needs no model, so a missing one does not make the preset useless.
    const auto look_for = [&](std::string_view key, const std::function<Path()>& find) {
        try {
            if (const Path file = find(); !std::filesystem::exists(file))
                throw Error(fmt::format("{}: no such file", to_text(file)));
        } catch (const std::runtime_error& error) {
            warnings.push_back(fmt::format("{}: {}", json.place(key), error.what()));
        }
    };
    try {
        saved_goals(preset);
    } catch (const Error& error) {
        warnings.push_back(fmt::format("{}: {}", json.source(), error.what()));
    }
    Preset copy = preset;
    const ParamTable table = parameters(copy);
    for (const std::string& key : kept_keys(preset))
        try {
            table.at(key);
        } catch (const Error& error) {
            warnings.push_back(fmt::format("{}: {}", json.place("solver_keeps"), error.what()));
        }
    look_for("level", [&] { return level_file_of(preset); });
    warn_of_missing_volumes(json, preset, warnings);
    if (!preset.model.file.empty())
        look_for("model.file", [&] { return built_in_models.find(preset.model.file, folder); });
    return fmt::format("a preset at {} Hz", preset.tick_rate);
}

std::string check_level(Level level) {
    const World world(std::move(level)); // which loads the meshes
    return "a level of " + counted(world.level().solids.size(), "solid");
}

std::string check_json(const JsonFile& json, const Path& folder, Warnings& warnings) {
    if (json.format() == level_format)
        return check_level(parse_level(json, folder, warnings));
    if (json.format() != preset_format)
        json.fail("format", fmt::format(R"(expected "{}" or "{}")", preset_format, level_format));
    return check_preset(json, folder, warnings);
}

std::string check_tape(const Tape& tape) {
    return fmt::format("a take of {} s", tape.duration());
}

std::string rate_text(const PassRate& rate, double most) {
    return fmt::format("{:.1f}% ({} of {} tries){}", 100 * rate.share(), rate.passed, rate.tries,
                       rate.share() < most ? "" : fmt::format("; aim for under {}%", 100 * most));
}

/// Lines on how much a pass shows.
std::string challenge_odds(const Lesson& lesson) {
    const int tries = affordable_tries(lesson, 2000);
    std::string text = fmt::format("  Random sliders pass: {}\n", rate_text(guess_rate(lesson, tries), most_guessed));
    if (has_written_rule(lesson)) {
        const UnseenVariety unseen = unseen_variety(lesson);
        const auto answer = [](bool yes) { return yes ? "yes" : "no; add such a run to \"unseen\""; };
        text += fmt::format("  The rule is judged on another target or input: {}\n"
                            "  The rule is judged at another tick rate: {}\n",
                            answer(unseen.inputs), answer(unseen.tick_rates));
    }
    if (lesson.numbers.empty() || lesson.is_assignment)
        return text;
    const VariantProof proof = prove_variants(lesson, tries);
    return text + fmt::format("  Sets of numbers for students: {}, and each can be met\n"
                              "  One student's answer passes for another: {}\n",
                              proof.variants, rate_text(proof.shared, most_shared));
}

std::string check_lesson(const Path& folder, Warnings& warnings, std::string& details) {
    const Lesson lesson = read_lesson(folder, warnings);
    if (const Warnings mistakes = proofread(lesson); !mistakes.empty())
        throw Error(fmt::format("{}", fmt::join(mistakes, "\nerror: ")));
    details = challenge_odds(lesson);
    return (lesson.is_assignment ? "an assignment of " : "a lesson of ") + counted(lesson.steps.size(), "step");
}

/// Throws, or says what the file is. Any more lines about it go in `details`.
std::string check_file(const Path& file, Warnings& warnings, std::string& details) {
    if (names_lesson(file))
        return check_lesson(find_lesson(to_text(file)), warnings, details);
    if (is_bundle_file(file))
        return Bundle::read(file, warnings).check(warnings);
    constexpr std::array model_extensions{".glb", ".gltf", ".fbx", ".obj", ".dae", ".stl", ".ply", ".3ds", ".blend"};
    const std::string extension = lowered(to_text(file.extension()));
    if (extension == ".json")
        return check_json(JsonFile::read(file), file.parent_path(), warnings);
    if (extension == ".csv" || extension == ".tsv")
        return check_tape(read_tape(file, warnings));
    if (std::ranges::count(model_extensions, extension) > 0)
        return check_level(read_level(file, warnings));
    // A pipe has no telling name, and can be read only once.
    const std::string text = read_text(file, 16);
    if (trimmed(text).find_first_of("{[/") == 0)
        return check_json(JsonFile(text, to_text(file)), file.parent_path(), warnings);
    return check_tape(parse_tape(text, to_text(file), warnings));
}

Status check_files(const Arguments& arguments) {
    Status status = Status::done;
    for (const std::string& name : arguments.texts("FILE")) {
        Warnings warnings;
        try {
            std::string details;
            const std::string kind = check_file(file_to_check(name), warnings, details);
            const bool clean = warnings.empty();
            warn(warnings);
            print(fmt::format("{}: {}, {}\n{}", name, kind, clean ? "valid" : "valid with warnings", details));
        } catch (const Error& error) {
            warn(warnings);
            print_to_stderr(fmt::format("error: {}", error.what()));
            status = Status::bad_input;
        }
    }
    return status;
}

} // namespace

Command check_command() {
    return {"check",
            "Validates presets, levels, takes, bundles and lessons",
            {{"FILE", "", "A preset, a level with its meshes, a take, a bundle, or a lesson's folder", true,
              Option::Takes::many}},
            {"check hero.json", "check levels/*.json takes/*.csv"},
            check_files};
}

} // namespace feelbench::cli

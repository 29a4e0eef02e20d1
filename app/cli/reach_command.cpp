#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/outputs.h"
#include "core/analysis/reach/routes.h"
#include "core/io/output_file.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

Vec3 point_from(const Arguments& arguments) {
    const std::string text = arguments.text("--to");
    Vec3 point(0);
    std::string_view rest = text;
    for (int axis = 0; axis < 3; ++axis) {
        const std::size_t comma = rest.find(',');
        const auto number = parse_number(trimmed(rest.substr(0, comma)));
        if (!number || (comma == std::string_view::npos) != (axis == 2))
            throw Error(fmt::format("--to: expected X,Y,Z such as 0,2.5,-10, but it is \"{}\"", excerpt(text)));
        if (std::abs(*number) > largest_value)
            throw Error(fmt::format("--to: {} is past the limit of {:.0f} m", *number, largest_value));
        point[axis] = *number;
        rest = rest.substr(comma + 1);
    }
    return point;
}

std::string place_text(const Vec3& at) {
    return fmt::format("{:.1f},{:.1f},{:.1f}", at.x, at.y, at.z);
}

std::string map_text(const ReachMap& map, bool with_shortcuts) {
    std::string text;
    for (const Jump& jump : map.jumps) {
        const Approach& line = jump.approaches.front();
        if (with_shortcuts || !jump.is_shortcut)
            text += fmt::format("{:<10}{:<10}{} ({} to {}){}{}\n", grade_text(jump.grade), window_text(jump),
                                map.name_of_jump(jump), place_text(map.survey->position(line.from, line.time)),
                                place_text(map.survey->position(line.to, line.time)),
                                jump.found() ? ": " + jump.moves : "", jump.is_shortcut ? "; a shortcut" : "");
    }
    for (const ReachMap::Trap& trap : map.traps)
        text +=
            fmt::format("{:<20}{} ({})\n", "trap", map.survey->name_of_surface(trap.surface), place_text(trap.place));
    for (const ReachMap::Goal& goal : map.goals)
        text += fmt::format("{:<20}{}: {}\n", "goal", goal.name, goal.route ? "reached" : "not found");
    return text;
}

Status search_level(const Arguments& arguments) {
    if (arguments.has("--out") && !arguments.has("--to"))
        throw Error("--out needs --to, the place where the take should end");
    const Preset preset = stable_preset_from(arguments);
    const std::optional<Vec3> point = arguments.has("--to") ? std::optional(point_from(arguments)) : std::nullopt;
    const Path out =
        arguments.has("--out") ? ProtectedFiles(arguments, preset, OwnPreset::kept).output(arguments, "--out") : Path();
    const ReachMap map = map_reach(preset, std::make_shared<const World>(level_from(arguments, preset)));
    if (!point) {
        print(map_text(map, arguments.has("--shortcuts")) + summary_of(map) + '\n');
        return Status::done;
    }
    const std::optional<Tape> tape = route_to_point(map, *point);
    if (!tape) {
        print_to_stderr(fmt::format("no way to stand at {} was found: {}", place_text(*point), summary_of(map)));
        return Status::not_met;
    }
    if (arguments.has("--out"))
        write_file(out, tape_text(*tape));
    print_to_stderr(fmt::format("{} is reached in {:.1f} s", place_text(*point), tape->duration()));
    return Status::done;
}

} // namespace

Command reach_command() {
    return {"reach",
            "Searches a level for the jumps that can be made, or for a way to one place",
            {preset_option,
             level_option,
             {"--to", "X,Y,Z", "Where the feet should end up; without it, every jump is listed"},
             {"--out", "TAKE", "Where the take that gets there goes"},
             flag("--shortcuts", "Also lists the jumps that pass another surface"),
             set_option,
             rate_option},
            {"reach full-platformer", "reach parkour --level course --to 0,8.6,-55 --out tower.csv"},
            search_level};
}

} // namespace feelbench::cli

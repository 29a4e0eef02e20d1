#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/reports.h"
#include "core/analysis/solve.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

std::vector<MetricGoal> goals_from(const Arguments& arguments) {
    std::vector<MetricGoal> goals;
    for (const std::string& text : arguments.texts("--want")) {
        const MetricGoal goal = parse_goal(text);
        if (std::ranges::count(goals, goal.metric, &MetricGoal::metric) > 0)
            throw Error(fmt::format("--want: {} is given more than once", goal.metric->key));
        if (goal.metric->needs_take() && !arguments.has("--tape"))
            throw Error(fmt::format("--want: {} is measured over a take, so it needs a --tape", goal.metric->key));
        goals.push_back(goal);
    }
    return goals;
}

void explain_miss(const Solved& solved) {
    for (const MetricGoal& goal : solved.missed) {
        std::vector<std::string> untried = applicable_solve_keys(solved.preset, *goal.metric);
        std::erase_if(untried, [&](const std::string& key) { return std::ranges::count(solved.varied, key) > 0; });
        print_to_stderr(
            fmt::format("{}={} cannot be reached by varying {}{}", goal.metric->key, goal.value,
                        solved.varied.empty() ? "anything" : fmt::format("{}", fmt::join(solved.varied, ", ")),
                        untried.empty() ? "" : fmt::format("; try --vary {}", fmt::join(untried, " "))));
    }
    for (const std::string& key : solved.without_effect)
        print_to_stderr(fmt::format("{} has no effect on what is wanted", key));
    print_to_stderr("nothing was written");
}

Status solve_goals(const Arguments& arguments) {
    const Preset preset = stable_preset_from(arguments);
    const std::vector<MetricGoal> goals = goals_from(arguments);
    const std::optional<Playthrough> played = playthrough_from(arguments, preset);
    const Playthrough* take = played ? &*played : nullptr;
    const Solved solved = arguments.has("--vary") ? solve(preset, goals, arguments.texts("--vary"), take)
                                                  : solve_choosing_keys(preset, goals, take);
    std::string report = changes_text(preset, solved.preset);
    for (std::size_t index = 0; index < goals.size(); ++index)
        report += fmt::format("{}: {}, wanted {}\n", goals[index].metric->key,
                              metric_text(*goals[index].metric, solved.reached[index]), goals[index].value);
    report_and_save(arguments, report, solved.missed.empty() ? &solved.preset : nullptr);
    if (solved.missed.empty())
        return Status::done;
    explain_miss(solved);
    return Status::not_met;
}

} // namespace

Command solve_command() {
    return {"solve",
            "Finds parameter values that give the metrics wanted",
            {preset_option,
             {"--want", "METRIC=VALUE", "A goal; the metrics command lists the names", true, Option::Takes::many},
             {"--vary", "KEY", "A number that may change; by default, the likeliest ones", false, Option::Takes::many},
             {"--out", "PRESET", "Where the solved preset goes, if every goal is met"},
             set_option,
             rate_option,
             {"--tape", "TAPE", "The take for camera metrics"},
             level_option},
            {"solve default --want jump_height=2 air_time=0.8 --vary jump.speed jump.gravity --out hero.json",
             "solve plain --want jump_height=2 jump_distance=5 stop_distance=0.5 --out hero.json"},
            solve_goals};
}

} // namespace feelbench::cli

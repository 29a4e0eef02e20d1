#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/reports.h"
#include "core/analysis/solve.h"

#include <fmt/ranges.h>

namespace feelbench::cli {
namespace {

/// Those of --want, and then the preset's own that can be measured. `preset` is given any that it is to keep.
std::vector<MetricGoal> goals_from(const Arguments& arguments, Preset& preset) {
    std::vector<MetricGoal> goals;
    for (const std::string& text : arguments.texts("--want")) {
        const MetricGoal goal = parse_goal(text);
        const auto same = std::ranges::find(goals, goal.metric, &MetricGoal::metric);
        if (same != goals.end() && (goal.is_exact() || same->is_exact()))
            throw Error(fmt::format("--want: {} is given more than once", goal.metric->key));
        if (goal.metric->needs_take() && !arguments.has("--tape"))
            throw Error(fmt::format("--want: {} is measured over a take, so it needs a --tape", goal.metric->key));
        merge_goal(goals, goal);
    }
    const std::vector<MetricGoal> saved = saved_goals_from(arguments, preset);
    for (const MetricGoal& goal : goals)
        if (arguments.has("--save-goals") || std::ranges::count(saved, goal.metric, &MetricGoal::metric) > 0)
            save_goal(preset, goal);
    for (const MetricGoal& goal : saved)
        if (std::ranges::count(goals, goal.metric, &MetricGoal::metric) == 0 && goal.metric->applies(preset) &&
            (!goal.metric->needs_take() || arguments.has("--tape")))
            goals.push_back(goal);
    if (goals.empty())
        throw Error("--want is required, since the preset has no goals to solve for");
    return goals;
}

void explain_miss(const Preset& preset, const Solved& solved, const Conflict& conflict) {
    std::vector<std::string> wanted;
    std::vector<std::string> untried;
    const std::vector<std::string> kept = kept_keys(preset);
    for (const MetricGoal& goal : conflict.goals) {
        wanted.push_back(fmt::format("{} {}", goal.metric->key, goal.range_text()));
        for (const std::string& key : applicable_solve_keys(solved.preset, *goal.metric))
            if (std::ranges::count(solved.varied, key) + std::ranges::count(untried, key) +
                    std::ranges::count(kept, key) ==
                0)
                untried.push_back(key);
    }
    print_to_stderr(fmt::format("{} cannot be reached{} by varying {}{}", fmt::join(wanted, " and "),
                                wanted.size() > 1 ? " together" : "",
                                solved.varied.empty() ? "anything" : fmt::format("{}", fmt::join(solved.varied, ", ")),
                                untried.empty() ? "" : fmt::format("; try --vary {}", fmt::join(untried, " "))));
    for (const std::string& key : conflict.kept)
        print_to_stderr(fmt::format("{} is left alone, and changing it would be enough", key));
    for (const std::string& key : solved.without_effect)
        print_to_stderr(fmt::format("{} has no effect on what is wanted", key));
    print_to_stderr("nothing was written");
}

Status solve_goals(const Arguments& arguments) {
    Preset preset = stable_preset_from(arguments);
    const std::vector<MetricGoal> goals = goals_from(arguments, preset);
    const std::string own_keeps = preset.solver_keeps;
    for (const std::string& key : arguments.texts("--keep"))
        set_kept(preset, key, true);
    for (const std::string& key : kept_keys(preset))
        get_value(preset, key); // a misspelt key would protect nothing
    const std::optional<Playthrough> played = playthrough_from(arguments, preset);
    const Playthrough* take = played ? &*played : nullptr;
    const std::vector<std::string>& keys = arguments.texts("--vary");
    Solved solved = keys.empty() ? solve_choosing_keys(preset, goals, take) : solve(preset, goals, keys, take);
    if (!arguments.has("--save-goals"))
        solved.preset.solver_keeps = own_keeps;
    std::string report = changes_text(preset, solved.preset);
    for (std::size_t index = 0; index < goals.size(); ++index)
        report += goal_text(goals[index], solved.reached[index]) + '\n';
    report_and_save(arguments, report, solved.missed.empty() ? &solved.preset : nullptr);
    if (solved.missed.empty()) {
        warn(solved.warnings);
        return Status::done;
    }
    explain_miss(preset, solved, find_conflict(preset, goals, keys, take));
    return Status::not_met;
}

} // namespace

Command solve_command() {
    return {"solve",
            "Finds parameter values that give the metrics wanted",
            {preset_option,
             {"--want", "METRIC=VALUE", "A goal, or a bound with <= or >=; the preset's own goals count too", false,
              Option::Takes::many},
             {"--vary", "KEY", "A number that may change; by default, the likeliest ones", false, Option::Takes::many},
             {"--keep", "KEY", "A parameter to leave alone", false, Option::Takes::many},
             flag("--save-goals", "Keeps --want and --keep in the solved preset"),
             {"--out", "PRESET", "Where the solved preset goes, if every goal is met"},
             set_option,
             rate_option,
             {"--tape", "TAKE", "The take for camera metrics"},
             level_option},
            {"solve default --want jump_height=2 air_time=0.8 --vary jump.speed jump.gravity --out hero.json",
             "solve plain --want jump_height=2 'stop_distance<=0.5' --keep jump.speed --out hero.json"},
            solve_goals};
}

} // namespace feelbench::cli

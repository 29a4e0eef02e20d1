#include "app/cli/commands.h"
#include "app/cli/inputs.h"
#include "app/cli/reports.h"
#include "core/analysis/reach/reach_map.h"
#include "core/io/counted.h"

namespace feelbench::cli {
namespace {

Status verify_preset(const Arguments& arguments) {
    const Preset preset = stable_preset_from(arguments);
    const std::vector<MetricGoal> goals = saved_goals_from(arguments, preset);
    const Playthrough take{std::make_shared<const World>(level_from(arguments, preset)),
                           arguments.has("--tape") ? tape_from(arguments) : Tape{}};
    std::string report;
    int checks = 0;
    int broken = 0;
    const auto note = [&](bool is_met, const std::string& text) {
        report += fmt::format("{:<8}{}\n", is_met ? "ok" : "BROKEN", text);
        ++checks;
        broken += is_met ? 0 : 1;
    };
    for (const MetricGoal& goal : goals) {
        const Metric& metric = *goal.metric;
        if (metric.needs_take() && !arguments.has("--tape"))
            throw Error(fmt::format("the goal for {} is measured over a take, so it needs a --tape", metric.key));
        const double value = measure(preset, metric, &take);
        note(goal.is_met_by(value, preset.dt()), metric.applies(preset)
                                                     ? goal_text(goal, value)
                                                     : fmt::format("{}: {}", metric.key, why_not_measured(metric)));
    }
    if (std::ranges::count(take.world->level().volumes, VolumeKind::goal, &Volume::kind) > 0) {
        const ReachMap map = map_reach(preset, take.world);
        for (const ReachMap::Goal& goal : map.goals)
            note(goal.route.has_value(), goal.route
                                             ? fmt::format("{}: reached in {:.1f} s", goal.name, goal.route->duration())
                                             : fmt::format("{}: no way was found", goal.name));
        report += summary_of(map) + '\n';
    }
    print(report + (checks == 0 ? "nothing to check: the preset has no goals, and the level no goal volume\n"
                                : fmt::format("{} of {} met\n", checks - broken, counted(checks, "goal"))));
    return broken == 0 ? Status::done : Status::not_met;
}

} // namespace

Command verify_command() {
    return {"verify",
            "Checks the preset's goals, and that each goal volume of the level can be reached",
            {preset_option, level_option, set_option, rate_option, {"--tape", "TAKE", "The take for camera goals"}},
            {"verify hero.json --level cave.json", "verify full-platformer --set jump.gravity=200"},
            verify_preset};
}

} // namespace feelbench::cli

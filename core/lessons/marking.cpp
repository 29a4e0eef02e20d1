#include "core/lessons/marking.h"

#include "core/lessons/hand_in.h"
#include "core/lessons/scenario.h"

#include <fmt/ranges.h>

namespace feelbench {
namespace {

void require_in_range(const LessonControl& control, const Value& value) {
    if (const auto* number = std::get_if<double>(&value);
        number && control.range && (*number < control.range->min || *number > control.range->max))
        throw Error(fmt::format("{} is {}, and the challenge allows {} to {}", control.key, *number, control.range->min,
                                control.range->max));
}

/// Throws if a value is not allowed.
Preset preset_with(const Lesson& lesson, const Settings& values) {
    for (std::size_t index = 0; index < values.size(); ++index)
        require_in_range(lesson.challenge().controls.at(index), values[index].second);
    return preset_for(challenge_start(lesson), {.settings = values});
}

/// Each goal once for each of its unseen runs, in order.
std::vector<Measure> unseen_measures(std::span<const Measure> goals) {
    std::vector<Measure> measures;
    for (const Measure& goal : goals)
        for (const Scenario& scenario : goal.unseen)
            measures.emplace_back(goal).scenario = scenario;
    return measures;
}

bool meets_all(const Lesson& lesson, const Preset& preset, std::vector<Measure> measures, Worlds& worlds) {
    while (!measures.empty()) {
        const Scenario first = measures[0].scenario;
        const auto others =
            std::ranges::stable_partition(measures, [&](const Measure& measure) { return measure.scenario == first; });
        const std::span<const Measure> together(measures.begin(), others.begin());
        if (!std::ranges::equal(together, run_measures(lesson.symbols, preset, together, &worlds), is_met))
            return false;
        measures.erase(measures.begin(), others.begin());
    }
    return true;
}

} // namespace

std::vector<std::string> other_changes(const Lesson& lesson, const Preset& preset) {
    std::vector<std::string> keys = differing_keys(preset, lesson.start);
    for (std::string& key : differing_keys(lesson.start, preset))
        if (std::ranges::count(keys, key) == 0)
            keys.push_back(std::move(key));
    // Saving a preset elsewhere respells the path of its level, and its words are the student's to write.
    const bool level_is_path = lesson.start.level.find('.') != std::string::npos;
    std::erase_if(keys, [&](const std::string& key) {
        return key == "name" || key == "description" || key == "hints" || key.starts_with("goals.") ||
               key == "solver_keeps" || (key == "level" && level_is_path) ||
               std::ranges::count(lesson.challenge().scenario.settings, key, &Settings::value_type::first) > 0 ||
               std::ranges::count(lesson.challenge().controls, key, &LessonControl::key) > 0;
    });
    return keys;
}

Settings allowed_values(const Lesson& lesson, const Preset& preset) {
    Preset copy = preset;
    const ParamTable table = parameters(copy);
    Settings values;
    for (const LessonControl& control : lesson.challenge().controls) {
        const Param* param = table.find(control.key);
        // Every preset has rules that it does not run, and what they start as may be a lesson's answer.
        if (param && param->rule() && !param->applies && *param->rule() == Rule(param->rule()->kind()))
            param = nullptr;
        values.emplace_back(control.key, param ? param->get() : get_value(lesson.start, control.key));
    }
    return values;
}

Attempt attempt_values(const Lesson& lesson, const Settings& values, Worlds& worlds) {
    const std::vector<Measure>& goals = lesson.challenge().measures;
    Attempt attempt{.values = values};
    std::vector<double> unseen;
    try {
        const Preset preset = preset_with(lesson, values);
        unseen = run_measures(lesson.symbols, preset, unseen_measures(goals), &worlds);
        attempt.measured = run_measures(lesson.symbols, preset, goals, &worlds);
    } catch (const Error& error) {
        attempt.problem = error.what();
    }
    auto next = unseen.begin();
    for (std::size_t index = 0; index < attempt.measured.size(); ++index) {
        const Measure& goal = goals[index];
        double& worst = attempt.measured[index];
        const bool met_on_show = is_met(goal, worst);
        int& missed = attempt.missed_unseen.emplace_back(-1);
        // A miss that the student can watch is the one to tell them of.
        for (int run = 0; run < std::ssize(goal.unseen); ++run, ++next) {
            if (met_on_show && miss_of(goal, *next) > miss_of(goal, worst)) {
                worst = *next;
                missed = is_met(goal, worst) ? -1 : run;
            }
        }
        attempt.goals_met += is_met(goal, worst) ? 1 : 0;
    }
    return attempt;
}

bool passes_challenge(const Lesson& lesson, const Settings& values, Worlds& worlds) {
    try {
        const Preset preset = preset_with(lesson, values);
        const std::vector<Measure>& goals = lesson.challenge().measures;
        return meets_all(lesson, preset, goals, worlds) && meets_all(lesson, preset, unseen_measures(goals), worlds);
    } catch (const Error&) {
        return false;
    }
}

Attempt attempt_challenge(const Lesson& lesson, const Preset& preset) {
    Worlds worlds;
    Attempt attempt = attempt_values(lesson, allowed_values(lesson, preset), worlds);
    attempt.other_changes = other_changes(lesson, preset);
    return attempt;
}

Lesson without_rule(Lesson lesson) {
    LessonStep& challenge = lesson.steps.back();
    if (lesson.goals_without_rule == 0)
        return lesson;
    challenge.measures.erase(challenge.measures.begin() + lesson.goals_without_rule, challenge.measures.end());
    // Only from the end, so that the others keep their columns in a table of marks.
    while (!challenge.controls.empty() && challenge.controls.back().key.ends_with("formula"))
        challenge.controls.pop_back();
    std::erase_if(lesson.answer, [&](const auto& setting) {
        return std::ranges::count(challenge.controls, setting.first, &LessonControl::key) == 0;
    });
    return lesson;
}

Attempt mark_submission(const Lesson& lesson, const Submission& submission) {
    HandIn hand_in = read_hand_in(submission.file, submission.name);
    Attempt attempt = hand_in.preset ? attempt_challenge(lesson, *hand_in.preset) : Attempt{.problem = hand_in.problem};
    attempt.file = submission.file;
    attempt.name = submission.name;
    attempt.warnings = std::move(hand_in.warnings);
    return attempt;
}

std::string key_list(const std::vector<std::string>& keys) {
    constexpr std::size_t most = 20;
    const std::string list = fmt::format("{}", fmt::join(std::span(keys).first(std::min(keys.size(), most)), ", "));
    return keys.size() > most ? fmt::format("{} and {} more", list, keys.size() - most) : list;
}

} // namespace feelbench

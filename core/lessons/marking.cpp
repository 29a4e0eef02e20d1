#include "core/lessons/marking.h"

#include "core/io/csv.h"
#include "core/io/paths.h"
#include "core/io/text.h"
#include "core/lessons/scenario.h"
#include "core/runs/preset_file.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

namespace fs = std::filesystem;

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

void add_folder(const Path& top, std::vector<Submission>& found) {
    const auto first = std::ssize(found);
    std::error_code failure;
    fs::recursive_directory_iterator entry(top, failure);
    for (; !failure && entry != fs::recursive_directory_iterator(); entry.increment(failure)) {
        std::error_code ignored;
        const Path& path = entry->path();
        const std::string name = lowered(to_text(path.filename()));
        const bool hidden = name.starts_with('.') || name == "__macosx" || name == "thumbs.db" || name == "desktop.ini";
        std::error_code closed;
        const bool is_folder = entry->is_directory(ignored) && !entry->is_symlink(ignored);
        if (is_folder)
            std::ignore = fs::directory_iterator(path, closed);
        // A folder that cannot be opened, or a link to one, gets a row that says so.
        if (hidden || closed)
            entry.disable_recursion_pending();
        if (!hidden && (!is_folder || closed) && !name.ends_with(".csv"))
            found.push_back({path, to_text(path.lexically_relative(top))});
    }
    if (failure)
        throw Error(fmt::format("{}: cannot be read: {}", to_text(top), failure.message()));
    std::ranges::sort(found.begin() + first, found.end(), {}, &Submission::name);
}

std::string csv_line(const std::vector<std::string>& cells) {
    std::string line;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        // Only the first cell, the file's name, is text even when it looks like a number.
        const bool is_number = index > 0 && parse_number(cells[index]) && cells[index] == trimmed(cells[index]);
        line += (index > 0 ? "," : "") + (is_number ? cells[index] : csv_text(cells[index]));
    }
    return line + "\n";
}

} // namespace

Settings allowed_values(const Lesson& lesson, const Preset& preset) {
    Preset copy = preset;
    const ParamTable table = parameters(copy);
    Settings values;
    for (const LessonControl& control : lesson.challenge().controls) {
        const Param* param = table.find(control.key);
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

Attempt mark_submission(const Lesson& lesson, const Submission& submission) {
    Attempt attempt;
    Warnings warnings;
    try {
        // Reading a pipe could wait for ever.
        if (std::error_code ignored; !fs::is_regular_file(submission.file, ignored))
            throw Error(fmt::format("{}: not an ordinary file, or not one that can be opened", submission.name));
        constexpr std::size_t limit_mb = 16;
        const JsonFile json(read_text(submission.file, limit_mb), submission.name);
        attempt = attempt_challenge(lesson, parse_preset(json, submission.file.parent_path(), warnings));
    } catch (const Error& error) {
        attempt.problem = error.what();
    }
    attempt.file = submission.file;
    attempt.name = submission.name;
    attempt.warnings = std::move(warnings);
    return attempt;
}

std::vector<Submission> find_submissions(std::span<const Path> paths) {
    std::vector<Submission> found;
    for (const Path& path : paths) {
        std::error_code ignored;
        const std::size_t first = found.size();
        if (fs::is_directory(path, ignored))
            add_folder(path, found);
        else if (fs::exists(fs::symlink_status(path, ignored)))
            found.push_back({path, to_text(path)});
        else
            throw Error(fmt::format("{}: no such file or folder", to_text(path)));
        // Two folders may each hold a file of the same name.
        if (paths.size() > 1)
            for (Submission& submission : std::span(found).subspan(first))
                submission.name = to_text(submission.file);
    }
    return found;
}

void require_not_submitted(const Path& marks, std::span<const Submission> submissions) {
    for (const Submission& submission : submissions)
        if (is_same_file(marks, submission.file))
            throw Error(fmt::format("{}: this is one of the files being marked; save the marks under another name",
                                    to_text(marks)));
}

std::string key_list(const std::vector<std::string>& keys) {
    constexpr std::size_t most = 20;
    const std::string list = fmt::format("{}", fmt::join(std::span(keys).first(std::min(keys.size(), most)), ", "));
    return keys.size() > most ? fmt::format("{} and {} more", list, keys.size() - most) : list;
}

std::vector<std::string> mark_columns(const Lesson& lesson) {
    std::vector<std::string> columns{"file", "result", "goals met"};
    for (const Measure& goal : lesson.challenge().measures)
        columns.push_back(fmt::format("{} ({})", goal.label, wanted_text(goal)));
    for (const LessonControl& control : lesson.challenge().controls)
        columns.push_back(control.key);
    columns.insert(columns.end(), {"other changes (ignored)", "notes"});
    return columns;
}

std::vector<std::string> mark_cells(const Lesson& lesson, const Attempt& attempt) {
    const LessonStep& challenge = lesson.challenge();
    std::vector<std::string> cells{attempt.name, std::string(attempt.result()), std::to_string(attempt.goals_met)};
    for (std::size_t index = 0; index < attempt.measured.size(); ++index) {
        const double value = attempt.measured[index];
        cells.push_back(std::isnan(value) ? "never"
                                          : fmt::format("{:.{}f}", value, challenge.measures[index].decimals));
    }
    cells.resize(first_goal_column + challenge.measures.size());
    for (const auto& [key, value] : attempt.values)
        cells.push_back(value_text(value));
    cells.resize(first_goal_column + challenge.measures.size() + challenge.controls.size());
    cells.push_back(key_list(attempt.other_changes));
    cells.push_back(attempt.problem.empty() && !attempt.warnings.empty() ? attempt.warnings[0] : attempt.problem);
    return cells;
}

std::string marks_csv(const Lesson& lesson, std::span<const Attempt> attempts) {
    // Without the byte-order mark, Excel reads a name such as Zoë in the wrong encoding.
    std::string text = "\xEF\xBB\xBF" + csv_line(mark_columns(lesson));
    for (const Attempt& attempt : attempts)
        text += csv_line(mark_cells(lesson, attempt));
    return text;
}

} // namespace feelbench

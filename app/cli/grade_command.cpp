#include "app/cli/commands.h"
#include "app/cli/outputs.h"
#include "core/io/output_file.h"
#include "core/io/text.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/marking.h"
#include "core/lessons/scenario.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

std::string attempt_report(const Lesson& lesson, const Attempt& attempt) {
    std::string text = fmt::format("{}: {}\n", attempt.name, attempt.result());
    for (std::size_t index = 0; index < attempt.measured.size(); ++index) {
        const Measure& goal = lesson.challenge().measures[index];
        const double value = attempt.measured[index];
        text += fmt::format("  {:6} {}: {}, wanted {}\n", is_met(goal, value) ? "met" : "missed", goal.label,
                            measured_text(goal, value), wanted_text(goal));
    }
    if (!attempt.other_changes.empty())
        text += fmt::format("  ignored, as they may not change: {}\n", key_list(attempt.other_changes));
    if (!attempt.problem.empty())
        text += fmt::format("  {}\n", attempt.problem);
    return text;
}

Status grade(const Arguments& arguments) {
    Warnings warnings;
    const Lesson lesson = read_lesson(find_lesson(arguments.text("LESSON")), warnings);
    warn(warnings);
    std::vector<Path> paths;
    for (const std::string& path : arguments.texts("PATH"))
        paths.push_back(to_path(path));
    const std::vector<Submission> submissions = find_submissions(paths);
    if (submissions.empty())
        throw Error(fmt::format("{}: there are no files to mark", fmt::join(arguments.texts("PATH"), ", ")));
    const Path out = arguments.has("--out") ? ProtectedFiles(lesson).output(arguments, "--out") : Path();
    require_not_submitted(out, submissions);

    const auto say = out == "-" ? [](std::string_view text) { print_to_stderr(trimmed(text)); } : print;
    std::vector<Attempt> attempts;
    for (const Submission& submission : submissions) {
        say(attempt_report(lesson, attempts.emplace_back(mark_submission(lesson, submission))));
        warnings = attempts.back().warnings;
        warn(warnings);
    }
    const auto passed = std::ranges::count_if(attempts, &Attempt::passed);
    say(fmt::format("{} of {} passed \"{}\"\n", passed, attempts.size(), lesson.title));
    if (!out.empty())
        write_file(out, marks_csv(lesson, attempts));
    return passed == std::ssize(attempts) ? Status::done : Status::not_met;
}

} // namespace

Command grade_command() {
    return {"grade",
            "Marks presets against a lesson's challenge",
            {{"LESSON", "", "A lesson's folder, or a built-in's ID such as vectors", true},
             {"PATH", "", "Presets, or folders of them", true, Option::Takes::many},
             {"--out", "marks.csv", "Writes a row for each file; - is the standard output"}},
            {"grade vectors answer.json", "grade my-lessons/friction handed-in/ --out marks.csv"},
            grade};
}

} // namespace feelbench::cli

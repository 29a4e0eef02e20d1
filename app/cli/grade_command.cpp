#include "app/cli/commands.h"
#include "app/cli/outputs.h"
#include "core/io/output_file.h"
#include "core/io/text.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/marks_table.h"
#include "core/lessons/scenario.h"

#include <fmt/ranges.h>

namespace feelbench::cli {
namespace {

std::string mark_report(const StudentMark& mark) {
    const Attempt& attempt = mark.attempt;
    std::string text = fmt::format("{}: {}\n", attempt.name.empty() ? mark.student : attempt.name, mark.result());
    for (std::size_t index = 0; index < attempt.measured.size(); ++index) {
        const Measure& goal = mark.lesson->challenge().measures[index];
        const double value = attempt.measured[index];
        const int unseen = attempt.missed_unseen[index];
        text += fmt::format("  {:6} {}: {}, wanted {}{}\n", is_met(goal, value) ? "met" : "missed", goal.label,
                            measured_text(goal, value), wanted_text(goal),
                            unseen < 0 ? "" : fmt::format(", on unseen run {}", unseen + 1));
    }
    if (!attempt.other_changes.empty())
        text += fmt::format("  ignored, as they may not change: {}\n", key_list(attempt.other_changes));
    if (!attempt.problem.empty())
        text += fmt::format("  {}\n", attempt.problem);
    for (const std::string& note : mark.notes)
        text += fmt::format("  {}\n", note);
    return text + fmt::format("  {}: {:g} of {:g} points{}{}\n", mark.student, mark.points, full_points(*mark.lesson),
                              mark.flags.empty() ? "" : "; ", flags_text(mark));
}

Status grade(const Arguments& arguments) {
    Warnings warnings;
    const Lesson lesson = read_lesson(find_lesson(arguments.text("LESSON")), warnings);
    warn(warnings);
    ProtectedFiles inputs(lesson);
    MarkingRules rules;
    if (arguments.has("--due"))
        rules.due = parse_due_time(arguments.text("--due"));
    std::vector<Path> paths;
    for (const std::string& path : arguments.texts("PATH"))
        paths.push_back(to_path(path));
    std::vector<HandedFile> files = find_handed_files(paths);
    if (arguments.has("--class")) {
        rules.class_list = read_class_list(arguments.path("--class"));
        inputs.add(arguments.path("--class"), "the class list");
        leave_out(arguments.path("--class"), files);
    }
    const Path out = arguments.has("--out") ? inputs.output(arguments, "--out") : Path();
    if (!out.empty())
        require_not_submitted(out, files);

    const std::vector<StudentMark> marks = mark_class(lesson, files, rules);
    if (marks.empty())
        throw Error(fmt::format("{}: there are no files to mark", fmt::join(arguments.texts("PATH"), ", ")));
    const auto say = out == "-" ? [](std::string_view text) { print_to_stderr(trimmed(text)); } : print;
    for (const StudentMark& mark : marks) {
        say(mark_report(mark));
        warnings = mark.attempt.warnings;
        warn(warnings);
    }
    if (const std::string flags = flag_counts(marks); !flags.empty())
        say(fmt::format("Flags: {}\n", flags));
    const auto passed = std::ranges::count(marks, "pass", &StudentMark::result);
    say(fmt::format("{} of {} passed \"{}\"\n", passed, marks.size(), lesson.title));
    if (!out.empty())
        write_file(out, marks_csv(lesson, marks));
    return passed == std::ssize(marks) ? Status::done : Status::not_met;
}

} // namespace

Command grade_command() {
    return {"grade",
            "Marks students' work against a lesson's challenge",
            {{"LESSON", "", "A lesson's folder, or a built-in's ID such as vectors", true},
             {"PATH", "", "Hand-ins, folders of them, or a course site's zip file", true, Option::Takes::many},
             {"--class", "list.csv", "The students who should have handed in"},
             {"--due", "TIME", "Flags later work, as in \"2026-03-01 17:00\""},
             {"--out", "marks.csv", "Writes a row for each student; - is the standard output"}},
            {"grade vectors answer.json", "grade my-lessons/friction handed-in/ --out marks.csv",
             "grade seek moodle.zip --class list.csv --due 2026-03-01 --out marks.csv"},
            grade};
}

} // namespace feelbench::cli

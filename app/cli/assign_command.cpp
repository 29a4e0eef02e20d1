#include "app/cli/commands.h"
#include "app/cli/outputs.h"
#include "core/io/text.h"
#include "core/lessons/assignment.h"
#include "core/lessons/lesson_file.h"

#include <fmt/format.h>

namespace feelbench::cli {
namespace {

Status assign(const Arguments& arguments) {
    Warnings warnings;
    const Lesson lesson = read_lesson(find_lesson(arguments.text("LESSON")), warnings);
    warn(warnings);
    const Path out = ProtectedFiles(lesson).output(arguments, "--out");
    if (out == "-")
        throw Error("--out: an assignment is a zip file or a folder, and cannot go to the standard output");
    warnings = write_assignment(lesson, arguments.has("--keep-hints") ? Hints::kept : Hints::left_out, out);
    warn(warnings);
    print(fmt::format("{}: \"{}\" without its solution, with {}\n", to_text(out), lesson.title,
                      lesson.numbers.empty() ? "the same numbers for everyone" : "numbers for each student"));
    return Status::done;
}

} // namespace

Command assign_command() {
    return {"assign",
            "Makes an assignment of a lesson, without its solution",
            {{"LESSON", "", "A lesson's folder, or a built-in's ID such as vectors", true},
             {"--out", "week3.zip", "A zip file, or a new folder", true},
             flag("--keep-hints", "Keeps the challenge's hints")},
            {"assign my-lessons/friction --out week3.zip"},
            assign};
}

} // namespace feelbench::cli

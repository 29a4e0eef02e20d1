#pragma once

#include "core/lessons/lesson.h"

namespace feelbench {

/// What lesson.md holds: the words and the maths.
struct LessonText {
    std::string title;
    std::string summary;
    std::vector<LessonStep> steps;   ///< with titles, passages and hints alone
    std::vector<std::string> places; ///< of each step's heading
};

LessonText parse_lesson_text(std::string_view markdown, const std::string& source, const Symbols& symbols);

/// Text pasted from a web page has no-break spaces that nobody can see.
std::string with_plain_spaces(std::string_view text);

/// Markdown cut at its dollar signs: the odd pieces are maths. `\$`, and a sign in code, is only a sign.
/// Throws the cause alone if one is left open.
std::vector<std::string> split_at_maths(std::string_view markdown);

} // namespace feelbench

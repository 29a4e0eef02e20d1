#pragma once

#include "core/lessons/lesson.h"

namespace feelbench {

inline constexpr std::string_view lesson_format = "feelbench-lesson";
inline constexpr int lesson_version = 1;

/// Gives the text of one of a lesson's files, such as "lesson.md", "start.json" or "walk.csv", or throws an Error.
using LessonFiles = std::function<std::string(const std::string& name)>;

/// Reads nothing but through `files`, and any built-in level or tape that the lesson names. Throws at the first
/// mistake, with its file and line. `folder` names the files in messages.
Lesson parse_lesson(const LessonFiles& files, const Path& folder, Warnings& warnings);

Lesson read_lesson(const Path& folder, Warnings& warnings);

/// The lesson with other values of its numbers. It reads none of its files again.
Lesson lesson_variant(const Lesson& lesson, const Variant& variant);
/// The lesson with that student's numbers, or with the plain ones for no name.
Lesson lesson_for(const Lesson& lesson, std::string_view student);

/// Whether it is a lesson's folder, or the lesson.md or lesson.json in one.
bool names_lesson(const Path& path);

/// The folder of a built-in lesson's ID, of a folder's path, or of the path of its lesson.md or lesson.json.
Path find_lesson(std::string_view path_or_id);

/// In the order of their names; Lesson::number gives the course's.
std::vector<Path> built_in_lessons();

} // namespace feelbench

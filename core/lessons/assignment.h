#pragma once

#include "core/lessons/lesson.h"

namespace feelbench {

enum class Hints { left_out, kept };

/// Writes what students need of a lesson, and nothing else: no solution, no "answer", no ghost that holds it, and no
/// comments. `out` is a zip file if it ends with .zip, and otherwise a folder that is new or empty. Throws if the
/// lesson has a mistake. Returns what the teacher should know.
Warnings write_assignment(const Lesson& lesson, Hints hints, const Path& out);

bool names_zip(const Path& path);

/// Unpacks a zipped lesson into a folder under `parent`, and returns the lesson's folder. The same zip file always
/// gives the same folder, and another gives another.
Path unpack_lesson(const Path& zip_file, const Path& parent);

} // namespace feelbench

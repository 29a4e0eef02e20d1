#pragma once

#include "core/lessons/lesson.h"
#include "core/runs/files_in_use.h"

namespace feelbench {

inline void add_lesson_files(const Lesson& lesson, FilesInUse& files) {
    files.add(lesson.folder / "solution.json", "the lesson's solution");
    for (const Path& file : lesson.files)
        files.add_level(file, "one of the lesson's files");
    files.add_named_by(lesson.start);
}

} // namespace feelbench

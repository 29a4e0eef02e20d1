#pragma once

#include "core/lessons/lesson_file.h"

namespace feelbench {

/// Whether its name ends as that of a PNG or a JPEG does.
bool is_picture_name(const std::string& name);

/// The bytes of a picture. Throws if a link leads out of the folder, or if the file is too large.
std::string read_picture_file(const Path& folder, const std::string& name);

/// Turns each paragraph that is a picture into one, and reads its file. One that cannot be read is left as its words,
/// with the cause in `picture_problem`, so that the lesson still opens.
void read_pictures(const LessonFiles& files, std::vector<LessonStep>& steps);

} // namespace feelbench

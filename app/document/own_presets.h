#pragma once

#include "core/io/error.h"

#include <QString>

namespace feelbench {

/// A preset file of the user's that has been opened or saved.
struct OwnPreset {
    Path file;
    QString title; ///< the file's name, and its folder's if another has that name
};

/// Those that are still there, by title.
std::vector<OwnPreset> own_presets();
/// The latest 30 are kept in the settings. A built-in or an empty path is ignored.
void remember_own_preset(const Path& file);

} // namespace feelbench

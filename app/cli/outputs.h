#pragma once

#include "app/cli/command.h"
#include "core/lessons/lesson.h"
#include "core/runs/files_in_use.h"

namespace feelbench::cli {

/// Whether a command may write its result over the preset that it was given.
enum class OwnPreset { kept, replaceable };

/// The files that a command reads, and those that they name.
class ProtectedFiles : public FilesInUse {
public:
    /// `preset` is PRESET as the command uses it.
    ProtectedFiles(const Arguments& arguments, const Preset& preset, OwnPreset own);
    explicit ProtectedFiles(const Lesson& lesson);

    /// The path given to `option`, once it has passed require_not_among().
    Path output(const Arguments& arguments, std::string_view option) const;
};

} // namespace feelbench::cli

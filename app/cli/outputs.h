#pragma once

#include "app/cli/command.h"
#include "core/lessons/lesson.h"

namespace feelbench::cli {

/// Whether a command may write its result over the preset that it was given.
enum class OwnPreset { kept, replaceable };

/// The files that a command reads, and those that they name, whether or not this run needs them. No output may
/// replace one, under any spelling of its path.
class ProtectedFiles {
public:
    /// `preset` is PRESET as the command uses it.
    ProtectedFiles(const Arguments& arguments, const Preset& preset, OwnPreset own);
    explicit ProtectedFiles(const Lesson& lesson);

    /// Throws if `file`, which `option` leads to, is one of them or a built-in file.
    void require_not_among(const Path& file, std::string_view option) const;
    /// The path given to `option`, once it has passed that check.
    Path output(const Arguments& arguments, std::string_view option) const;

private:
    struct Entry {
        Path file;
        std::string role; ///< "the preset's level"
    };

    void add_named_by(const Preset& preset);
    void add_level(const Path& file, const std::string& role);
    void add_meshes(const Path& level_file);

    std::vector<Entry> entries_;
};

} // namespace feelbench::cli

#pragma once

#include "core/io/error.h"

#include <string_view>

namespace feelbench {

/// The running program's own file.
Path program_file();

/// The folder that holds presets/ and resources/: share/feelbench, found from the program or from core's library.
const Path& data_folder();

/// A kind of file that ships with Feelbench and can be named instead of given as a path.
struct BuiltIns {
    std::string_view noun;
    std::string_view folder;
    std::string_view extension;

    std::vector<std::string> names() const;
    Path file(std::string_view name) const;
    /// The file at that path (from `base` if it is relative), else the built-in of that name. Throws if neither is
    /// there.
    Path find(std::string_view path_or_name, const Path& base = {}) const;
};

inline constexpr BuiltIns built_in_presets{"preset", "presets", ".json"};
inline constexpr BuiltIns built_in_levels{"level", "resources/levels", ".json"};
inline constexpr BuiltIns built_in_tapes{"tape", "resources/tapes", ".csv"};

/// Whether `file` is, or would be, one of the files that ship with Feelbench.
bool is_built_in(const Path& file);

/// A path stored in a file in `from`, respelled for a file in `to`. Empty text and absolute paths stay as they are.
std::string rebased(std::string_view stored, const Path& from, const Path& to);

} // namespace feelbench

#pragma once

#include "core/export/export.h"

// What targets make their files from.
namespace feelbench {

/// A file or folder in resources/runtimes.
Path runtime_path(std::string_view relative);

/// Every file below a folder, by `prefix` and its path from that folder.
ExportFiles files_below(const Path& root, std::string_view prefix = {});
/// The same for a folder of resources/runtimes.
ExportFiles runtime_files(std::string_view folder, std::string_view prefix = {});
/// A three.js runtime's project, with the files that both have. `import_entry` joins its page's import map.
ExportFiles three_project_files(std::string_view runtime, const std::string& import_entry);

/// Replaces each "{{name}}" in one pass, so that a value is never taken for a blank itself. Values must already be
/// quoted as the file's language needs.
std::string fill_template(std::string_view text, const std::map<std::string, std::string>& values);

/// FNV-1a, in 16 hex digits. Carriage returns are skipped, since version control adds them with no one having changed a
/// file.
std::string digest_of(std::string_view bytes);

/// In quotes, for a Godot project's settings.
std::string godot_string(std::string_view text);

/// The preset's name on one line, with no control characters, or "Feelbench preset" if it has none.
std::string title_of(const Preset& preset);

} // namespace feelbench

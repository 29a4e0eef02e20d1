#pragma once

#include "core/export/export.h"

// What targets make their files from.
namespace feelbench {

/// A file or folder in resources/runtimes.
Path runtime_path(std::string_view relative);

/// Every file below a folder of resources/runtimes, by its path from that folder.
ExportFiles runtime_files(std::string_view folder);

/// Replaces each "{{name}}" in one pass, so that a value is never taken for a blank itself. Values must already be
/// quoted as the file's language needs.
std::string fill_template(std::string_view text, const std::map<std::string, std::string>& values);

/// The preset's name on one line, with no control characters, or "Feelbench preset" if it has none.
std::string title_of(const Preset& preset);

} // namespace feelbench

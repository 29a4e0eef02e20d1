#pragma once

#include "core/export/export.h"

namespace feelbench {

/// The manifest, which holds a digest of each file as it was exported.
inline constexpr std::string_view export_manifest = ".feelbench-export.json";

/// What to do with a file that is not as the last export left it, or that no export wrote.
enum class ChangedFiles { refuse, keep, overwrite };

/// The files that writing would replace or remove although the user changed or made them.
std::vector<std::string> changed_files(const Path& folder, const ExportFiles& files);

struct WrittenExport {
    std::vector<std::string> written; ///< files that were already right are not touched
    std::vector<std::string> kept;
    std::vector<std::string> outdated; ///< those of the kept that this export would have given new content
    std::string warning;               ///< if a kept file cannot read all of this export
};

/// Writes `files`, and removes what the last export wrote and this one lacks. Every file is drafted before the first is
/// replaced, so a refusal or a full disk leaves the old export whole.
WrittenExport write_export(const Path& folder, const ExportFiles& files, ChangedFiles changed);

} // namespace feelbench

#pragma once

#include "core/lessons/handed_files.h"

namespace feelbench {

/// What a course site says of a file, in the name that it gave the file or its folder.
struct SiteName {
    std::string student;
    std::string id;
    std::size_t part = 0;              ///< which of the file's parts says so
    std::optional<Timestamp> received; ///< Blackboard gives this
    bool late = false;                 ///< Canvas gives this
    bool is_receipt = false;           ///< the site wrote this file itself
};

/// One for each file; nothing where neither Moodle, Canvas nor Blackboard has named it.
std::vector<std::optional<SiteName>> site_names(std::span<const HandedFile> files);

} // namespace feelbench

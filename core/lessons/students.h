#pragma once

#include "core/lessons/class_list.h"
#include "core/lessons/site_names.h"

namespace feelbench {

/// One student, and all that they handed in. It points into the files that it was made from.
struct StudentWork {
    struct File {
        const HandedFile* file = nullptr;
        SiteName site;
    };

    std::string name;
    std::string id;
    std::string place;       ///< their folder or their first file; empty if they handed nothing in
    std::vector<File> files; ///< without folders and a site's receipts
    /// What the site, the folder or the class list calls them. The name inside a file is only that file's claim.
    NameKeys known_as;
    bool unlisted = false; ///< there is a class list, and they are not on it

    std::set<std::string> stamps() const;
};

/// Exactly one for each student: those with files in the order of those, and then those with none.
/// docs/marking.md gives the rules.
std::vector<StudentWork> find_students(std::span<const HandedFile> files, std::span<const ListedStudent> class_list);

} // namespace feelbench

#pragma once

#include "core/lessons/hand_in.h"

namespace feelbench {

/// A file or a folder among those to be marked. A zip file counts as a folder.
struct HandedFile {
    enum class Kind {
        file,
        folder,
        table, ///< a .csv file in a folder, such as the last marks, which is not read
    };

    Kind kind = Kind::file;
    std::vector<std::string> parts; ///< the path that was given, and then the names under it
    std::string name;               ///< as the marks show it
    Path on_disk;                   ///< the file itself, or the zip file that holds it
    std::optional<Timestamp> modified;
    HandIn hand_in;
    std::string first_line; ///< of a .txt file, in which Blackboard names the student
};

/// Each path and all that is under it, in the order of their names, without hidden files. What is wrong with one file
/// becomes its hand-in's problem. Throws if a path is not there, or is a zip file that cannot be opened.
std::vector<HandedFile> find_handed_files(std::span<const Path> paths);

/// The same, for a zip file in memory.
std::vector<HandedFile> handed_files_in_zip(std::string_view bytes, const std::string& name);

/// Takes a file of the teacher's own, such as the class list, out of `files`.
void leave_out(const Path& file, std::vector<HandedFile>& files);

/// Throws if writing to `marks` would replace a student's work.
void require_not_submitted(const Path& marks, std::span<const HandedFile> files);

} // namespace feelbench

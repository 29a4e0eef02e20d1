#pragma once

#include "core/io/error.h"

#include <cstdio>
#include <string_view>

namespace feelbench {

/// Writes beside `file` and replaces it on commit(), so that a failure or a crash leaves the old file whole.
/// What is not a regular file (a pipe, a device) is written in place, and "-" is the standard output.
class OutputFile {
public:
    explicit OutputFile(Path file);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    void write(std::string_view bytes);
    /// Finds out now if the disk is full, for a caller that will commit several files together.
    void flush();
    void commit();

private:
    [[noreturn]] void fail(const std::error_code& cause) const;

    Path file_;
    Path target_; ///< `file_` with links followed
    Path draft_;  ///< empty when writing in place
    std::FILE* stream_ = nullptr;
};

void write_file(const Path& file, std::string_view bytes);

/// Makes the folder and its parents, if they are missing.
void make_folder(const Path& folder);

} // namespace feelbench

#pragma once

#include "core/io/error.h"

#include <optional>
#include <set>
#include <string_view>

namespace feelbench {

/// The files of one model. Readers get them only through this, so they are found, limited and listed in one place.
class ModelFiles {
public:
    explicit ModelFiles(Path file) : file_(std::move(file)) {}

    const Path& file() const { return file_; }
    /// With its dot, in lower case.
    std::string extension() const;

    std::string read_main();
    /// The bytes of a file that the model refers to, wherever it is likely to be; nothing if it is missing.
    std::optional<std::string> read_referenced(std::string_view reference);

    [[noreturn]] void fail(std::string_view cause) const;
    void check_triangle_limit(double triangles) const;
    void warn(std::string_view cause);
    const Warnings& warnings() const { return warnings_; }
    std::vector<std::string> sources() const { return {sources_.begin(), sources_.end()}; }

private:
    Path file_;
    std::size_t bytes_read_ = 0;
    std::set<std::string> sources_;
    Warnings warnings_;
};

/// The file name in a path or URI that a model holds: "my skin.png" for "C:\art\my%20skin.png".
std::string referenced_name(std::string_view reference);

} // namespace feelbench

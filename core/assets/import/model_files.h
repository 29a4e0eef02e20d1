#pragma once

#include "core/io/error.h"

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string_view>

namespace Assimp {
class IOSystem;
}

namespace feelbench {

/// The files of one model. Assimp reads them only through this, so they are repaired, limited and listed in one place.
class ModelFiles {
public:
    explicit ModelFiles(Path file) : file_(std::move(file)) {}

    const Path& file() const { return file_; }
    /// What Assimp is asked to open.
    const std::string& main_name() const { return main_name_; }
    void set_main(std::string_view extension, std::string bytes);
    /// Takes the file as it is, but for the encoding of a text format.
    void read_main(std::string_view extension);
    /// Offers Assimp a file that exists only here.
    void add(const std::string& name, std::string bytes) { held_[name] = std::move(bytes); }

    /// The bytes of a file that the model refers to, wherever it is likely to be; nothing if it is missing.
    std::optional<std::string> read_referenced(std::string_view reference);

    std::unique_ptr<Assimp::IOSystem> io_system();
    /// What Assimp gets when it opens `name`, or null.
    const std::string* open(const std::string& name);

    [[noreturn]] void fail(std::string_view cause) const;
    void require_few_enough(double triangles) const;
    void warn(std::string_view cause);
    const Warnings& warnings() const { return warnings_; }
    std::vector<std::string> sources() const { return {sources_.begin(), sources_.end()}; }

private:
    Path file_;
    std::string main_name_;
    std::map<std::string, std::string> held_;
    std::size_t bytes_read_ = 0;
    std::set<std::string> sources_;
    Warnings warnings_;
};

/// "my%20fox.bin" as "my fox.bin".
std::string percent_decoded(std::string_view uri);

} // namespace feelbench

#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <vector>

namespace feelbench {

using Path = std::filesystem::path;

/// Bad input or a failed write. The message is for the user: it names the file, the place and the cause.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// What a reader noticed and carried on past, worded like an Error.
using Warnings = std::vector<std::string>;

} // namespace feelbench

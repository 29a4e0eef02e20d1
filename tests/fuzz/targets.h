#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace feelbench::fuzz {

/// Feeds bytes to one reader. Returns whether they were accepted, and throws anything but a feelbench::Error.
/// What is accepted must also run, and must read back the same once it is written.
struct Target {
    std::string_view name;
    bool (*feed)(std::string_view bytes);
    std::vector<std::string> (*seeds)();
};

std::span<const Target> targets();

} // namespace feelbench::fuzz

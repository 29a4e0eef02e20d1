#pragma once

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace feelbench::fuzz {

/// Feeds bytes to one reader. Returns whether they were accepted, and throws if the reader breaks a promise.
/// What is accepted must also run, and must read back the same once it is written.
struct Target {
    std::string_view name;
    bool (*feed)(std::string_view bytes);
    std::vector<std::string> (*seeds)();
};

std::span<const Target> targets();

inline void require(bool holds, const char* promise) {
    if (!holds)
        throw std::logic_error(promise);
}

bool feed_kernel(std::string_view bytes);
std::vector<std::string> kernel_seeds();

} // namespace feelbench::fuzz

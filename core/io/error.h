#pragma once

#include "core/kernel/params/words.h"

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

/// Turns what the kernel refused into an Error.
inline void throw_if(const Failure& failure) {
    if (failure)
        throw Error(*failure);
}

} // namespace feelbench

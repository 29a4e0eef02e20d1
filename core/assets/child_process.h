#pragma once

#include "core/io/error.h"

#include <chrono>
#include <memory>
#include <optional>
#include <span>

namespace feelbench {

/// A running program whose standard output can be read. Destroying this ends the program.
class ChildProcess {
public:
    /// Throws if the program cannot be started.
    ChildProcess(const Path& program, const Path& argument);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// How many bytes arrived within `wait`, which may be 0; nothing once the output has ended.
    std::optional<std::size_t> read(std::span<char> into, std::chrono::milliseconds wait);

private:
    struct Private; ///< keeps Boost's headers, which are slow to compile, to one file
    std::unique_ptr<Private> d_;
};

} // namespace feelbench

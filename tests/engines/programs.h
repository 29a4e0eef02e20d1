#pragma once

#include "core/io/error.h"

namespace feelbench::testing {

struct Finished {
    int status = 0;
    std::string output; ///< standard output and standard error together
};

/// Runs a program to its end, in `folder` if one is given. No shell reads the arguments.
Finished run_program(const std::vector<std::string>& arguments, const Path& folder = {});

/// Godot 4: the program that FEELBENCH_GODOT4 names, or else Debian's, which the first run fetches.
std::string godot4_program();

} // namespace feelbench::testing

#pragma once

#include "core/io/error.h"

namespace feelbench::testing {

struct Finished {
    int status = 0;
    std::string output; ///< standard output and standard error together
};

/// Runs a program to its end, in `folder` if one is given. No shell reads the arguments.
Finished run_program(const std::vector<std::string>& arguments, const Path& folder = {});

} // namespace feelbench::testing

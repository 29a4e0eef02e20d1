#pragma once

#include "app/cli/command.h"

namespace feelbench::cli {

Command run_command();
Command check_command();
Command params_command();

/// In the order of the help.
inline std::vector<Command> all_commands() {
    return {
        run_command(),
        check_command(),
        params_command(),
    };
}

} // namespace feelbench::cli

#pragma once

#include "app/cli/command.h"

namespace feelbench::cli {

Command run_command();
Command check_command();
Command assign_command();
Command grade_command();
Command params_command();
Command inspect_command();
Command metrics_command();
Command solve_command();
Command verify_command();
Command reach_command();
Command sheet_command();
Command bundle_command();
Command fit_command();
Command compare_command();
Command audit_command();
Command export_command();
Command playtest_command();
Command results_command();

/// In the order of the help.
inline std::vector<Command> all_commands() {
    return {
        run_command(),    check_command(),  params_command(), inspect_command(), metrics_command(),  solve_command(),
        verify_command(), reach_command(),  sheet_command(),  fit_command(),     compare_command(),  audit_command(),
        export_command(), bundle_command(), assign_command(), grade_command(),   playtest_command(), results_command(),
    };
}

} // namespace feelbench::cli

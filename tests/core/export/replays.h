#pragma once

#include "core/export/export.h"
#include "tests/support/files.h"

// Runs that any runtime with a level should follow, and how far it strayed.
namespace feelbench::testing {

struct Replay {
    std::string name;
    ExportRequest request; ///< with a tape, and no folder
    double tolerance = 0;  ///< in metres
};

/// A built-in preset on a bare floor, with no tape.
ExportRequest on_flat_ground(std::string_view preset);

std::vector<Replay> standard_replays();
/// These two are for the runtimes that read a tape and a level themselves.
Replay replay_between_ticks();
Replay replay_on_copies_of_a_mesh(const TempFolder& folder);

/// The worst distances from Feelbench's own run, in metres.
struct ReplayErrors {
    double body = 0;
    double camera = 0;
    double agents = 0;
};

/// `printed` has the trace between trace-begin and trace-end, and the agents' between agents-begin and agents-end.
/// Throws if a trace or a row is missing.
ReplayErrors replay_errors(const ExportRequest& request, const std::string& printed);

} // namespace feelbench::testing

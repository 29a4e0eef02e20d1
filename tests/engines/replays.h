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

/// A built-in preset on a built-in level, with a tape that changes every control several times a second.
ExportRequest in_rough_play(std::string_view preset, std::string_view level, unsigned seed, double seconds);

/// The script runtimes' cameras only shorten their arms, and their agents neither find paths nor avoid each other.
Preset as_scripts_run_it(Preset preset);

/// Rough play under a written behaviour, rig and smoothing law.
ExportRequest with_written_rules();

/// Writes an export over whatever is in `folder`.
void export_to(const TempFolder& folder, const ExportTarget& target, ExportRequest request);

/// What the test of a target plays: "godot4", "godot3", "three" or "unity". Each tolerance is about twice the error
/// that was measured. Meshes are written to `folder`.
std::vector<Replay> standard_replays(std::string_view target, const TempFolder& folder);

/// Runs in which a moving solid squeezes the body and an agent against a fixed one. Engines push in their own ways, so
/// these are judged by where the two may be, and not by Feelbench's trace.
struct Squeeze {
    std::string name;
    ExportRequest request;
    int axis = 0;       ///< that it pushes along
    double pushed = 0;  ///< both must get this far
    double barrier = 0; ///< where the fixed solid begins
};
std::vector<Squeeze> squeezes(bool with_meshes, const TempFolder& folder);
void expect_no_tunnelling(const Squeeze& squeeze, const std::string& printed);

/// The worst distances from Feelbench's own run, in metres.
struct ReplayErrors {
    double body = 0;
    double camera = 0;
    double agents = 0;

    double worst() const { return std::max({body, camera, agents}); }
};

/// `printed` has the trace between trace-begin and trace-end, and the agents' between agents-begin and agents-end.
/// Throws if a trace or a row is missing.
ReplayErrors replay_errors(const ExportRequest& request, const std::string& printed);

/// Prints the errors too.
void expect_close(std::string_view target, const Replay& replay, const std::string& printed);

} // namespace feelbench::testing

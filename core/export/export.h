#pragma once

#include "core/runs/preset.h"
#include "core/runs/tape.h"

#include <map>
#include <memory>
#include <span>

namespace feelbench {

class World;

/// Files' bytes by their paths from the export's folder, written with forward slashes.
using ExportFiles = std::map<std::string, std::string>;

struct ExportRequest {
    Preset preset;
    Path folder;
    std::shared_ptr<const World> world; ///< needed by the targets that carry a level
    std::optional<Tape> tape;           ///< with one, such a target replays it instead of being played
};

/// What moves the character in the game: the kernel itself, or release 1's ports and values.
enum class Runtime { script, native };

/// One place that a preset can go.
struct ExportTarget {
    std::string_view name;    ///< as typed after --to
    std::string_view label;   ///< as shown in the window
    std::string_view summary; ///< what the user gets
    std::string_view runtime; ///< its folder in resources/runtimes, which holds its coverage.json
    bool carries_level = false;
    /// Adds to preset.json and, if it carries the level, to the level's files and tape.csv.
    void (*add_files)(const ExportRequest&, ExportFiles&) = nullptr;
    std::string_view next_steps; ///< a line for each
    Runtime kind = Runtime::script;
    std::string_view advice; ///< when the other kind of runtime suits better
};

/// An engine that has both kinds of runtime has two, under one name.
std::span<const ExportTarget> export_targets();
/// With no `kind`, the script runtime if there is one. Throws, listing the targets.
const ExportTarget& export_target(std::string_view name, std::optional<Runtime> kind = {});

/// Something in a preset or a level that a target does not reproduce.
struct ExportLimitation {
    std::vector<std::string> keys; ///< parameters, or features of the level such as "level.props"
    std::string reason;
    bool approximate = false; ///< it is there, but will not match exactly

    /// "body.mass, body.friction (approximate)"
    std::string subject() const;
    std::string text() const { return subject() + ": " + reason; }
};

/// An export that is made but not yet written; see ExportFolder.
struct Export {
    ExportFiles files;
    std::vector<ExportLimitation> limitations;
};

Export make_export(const ExportTarget& target, const ExportRequest& request);

} // namespace feelbench

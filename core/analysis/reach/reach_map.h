#pragma once

#include "core/analysis/reach/jump.h"
#include "core/analysis/search.h"
#include "core/runs/tape.h"

namespace feelbench {

class Jumper;

/// Where one preset's character can get to in one level. What is not found may still be possible.
struct ReachMap {
    enum class Status { not_found, reached, trap };

    /// A `goal` volume.
    struct Goal {
        std::string name;
        int volume = 0;
        Vec3 place{0};
        std::optional<Tape> route; ///< from the spawn
    };

    /// Ground that can be entered, and that no way was found out of.
    struct Trap {
        int surface = 0; ///< its largest
        Vec3 place{0};
    };

    Preset preset;
    std::shared_ptr<const World> world;
    std::shared_ptr<const Survey> survey;
    std::shared_ptr<const Jumper> jumper;
    bool is_recheck = false; ///< it may lack some jumps that opened, and shortcuts that need other moves now
    int spawn = -1;          ///< the spot where the character first stands, if there is one
    std::vector<Jump> jumps;
    std::vector<Status> zones;
    std::vector<Goal> goals;
    std::vector<Trap> traps;

    Status status_of(int surface) const { return zones[survey->surfaces()[surface].zone]; }
    bool reaches(int surface) const { return status_of(surface) != Status::not_found; }
    /// "Box 3 to Goal", or "Model 1 part 2 to part 5"
    std::string name_of_jump(const Jump& jump) const;
};

/// Searches the whole level, on all cores. It keeps the survey of `known` if that still holds.
ReachMap map_reach(const Preset& preset, std::shared_ptr<const World> world, const Progress& progress = {},
                   const ReachMap* known = nullptr);

/// Tries only the jumps of `known` again, which is much quicker, and misses any that are new. Nothing if the level or
/// the size of the body has changed.
std::optional<ReachMap> recheck_reach(const ReachMap& known, const Preset& preset,
                                      const std::shared_ptr<const World>& world, const Progress& progress = {});

/// "easy", "tight" or "not found".
std::string_view grade_text(Jump::Grade grade);
/// "5 ticks", "24+ ticks", "any time", or nothing if it is not found.
std::string window_text(const Jump& jump);
/// "12 of 14 surfaces reached; 20 easy jumps, 2 tight, 3 not found; 9 easy drops; 1 trap". Shortcuts are not counted.
std::string summary_of(const ReachMap& map);

} // namespace feelbench

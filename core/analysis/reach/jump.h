#pragma once

#include "core/analysis/flight.h"
#include "core/analysis/reach/survey.h"

namespace feelbench {

/// A timing window shorter than this, in seconds, is tight.
inline constexpr double easy_window = 0.15;
/// A window is measured up to this long.
inline constexpr double longest_window = 0.4;

/// One line along which a jump may be tried.
struct Approach {
    Anchor from;
    Anchor to;
    std::optional<Vec3> via; ///< a ladder or a pad, which it heads for first
    Vec2 wall{0};            ///< the normal of a wall to run along
    double time = 0;         ///< when the moving solids are where this needs them
    int goal = -1;           ///< a volume to touch in the air, in place of landing
};

/// A way from one surface to another that is not a walk. Drops, ladders and pads are jumps too.
struct Jump {
    enum class Kind { jump, ladder, pad };
    enum class Grade { not_found, tight, easy };

    int from = 0; ///< surfaces
    int to = 0;
    Kind kind = Kind::jump;
    bool is_shortcut = false;         ///< it passes another surface that could be used on the way
    bool is_near = true;              ///< near enough to be listed when it is not found
    std::vector<Approach> approaches; ///< the best first

    Grade grade = Grade::not_found;
    int window = 0;              ///< ticks on which its first press works; 0 if it needs no press or is not found
    bool window_is_open = false; ///< it goes on past `longest_window`
    Technique technique;
    Anchor start; ///< of the run-up
    double start_time = 0;
    int landing = -1;       ///< a spot
    std::vector<Vec3> path; ///< of the feet; if it is not found, of the attempt that came nearest
    std::string moves;      ///< "jump, air jump, dash"

    bool found() const { return grade != Grade::not_found; }
    /// An easy way down that needs no press, or hardly any distance.
    bool is_easy_drop() const {
        if (grade != Grade::easy)
            return false;
        const Vec3 way = approaches.front().to.at - approaches.front().from.at;
        return way.y < -0.05 && (window == 0 || glm::length(flat(way)) < 3);
    }
};

} // namespace feelbench

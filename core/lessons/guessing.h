#pragma once

#include "core/lessons/lesson.h"

namespace feelbench {

/// What a challenge should stay under.
inline constexpr double most_guessed = 0.02;

/// How many of some tries passed.
struct PassRate {
    int passed = 0;
    int tries = 0;

    double share() const { return tries > 0 ? static_cast<double>(passed) / tries : 0; }
};

/// Tries the challenge with each slider anywhere in its range, and each switch and choice at random. A written rule
/// keeps the maths that it starts with, and has the numbers in it changed. The same seed gives the same tries.
PassRate guess_rate(const Lesson& lesson, int tries, std::uint32_t seed = 1);

bool has_written_rule(const Lesson& lesson);

/// What a challenge's unseen runs change. Without both, a written rule can be fitted to the run on show.
struct UnseenVariety {
    bool inputs = false; ///< the target, the tape, the level, the agent or a setting
    bool tick_rates = false;
};

UnseenVariety unseen_variety(const Lesson& lesson);

/// As many tries, up to `most`, as take a few seconds. It counts ticks and not time, so it is the same anywhere.
int affordable_tries(const Lesson& lesson, int most);

/// The numbers that a control's slider reaches.
Range slider_range(const LessonControl& control, const Param& param);

} // namespace feelbench

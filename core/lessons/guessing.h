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
/// cannot be guessed, and stays as it starts. The same seed gives the same tries.
PassRate guess_rate(const Lesson& lesson, int tries, std::uint32_t seed = 1);

/// As many tries, up to `most`, as take a few seconds. It counts ticks and not time, so it is the same anywhere.
int affordable_tries(const Lesson& lesson, int most);

/// The numbers that a control's slider reaches.
Range slider_range(const LessonControl& control, const Param& param);

} // namespace feelbench

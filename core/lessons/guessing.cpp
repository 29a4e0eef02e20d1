#include "core/lessons/guessing.h"

#include "core/kernel/math/random.h"
#include "core/lessons/marking.h"
#include "core/lessons/scenario.h"

namespace feelbench {
namespace {

/// `share` is from 0 up to 1.
Value guessed_value(const LessonControl& control, const Param& param, double share) {
    const Range range = slider_range(control, param);
    switch (param.kind) {
    case Param::Kind::number:
        return std::lerp(range.min, range.max, share);
    case Param::Kind::integer:
        return std::floor(std::lerp(std::ceil(range.min), std::floor(range.max) + 1, share));
    case Param::Kind::flag:
        return share < 0.5;
    case Param::Kind::choice:
        return std::string(param.choices[static_cast<std::size_t>(share * static_cast<double>(param.choices.size()))]);
    default:
        return param.get();
    }
}

} // namespace

Range slider_range(const LessonControl& control, const Param& param) {
    return control.range.value_or(param.slider);
}

PassRate guess_rate(const Lesson& lesson, int tries, std::uint32_t seed) {
    Preset start = challenge_start(lesson);
    const ParamTable table = parameters(start);
    Worlds worlds;
    PassRate rate{.tries = tries};
    Settings last;
    bool passed = false;
    for (int attempt = 0; attempt < tries; ++attempt) {
        Settings values;
        for (const LessonControl& control : lesson.challenge().controls)
            values.emplace_back(control.key, guessed_value(control, table.at(control.key),
                                                           random_unit(random_key(seed, attempt), values.size())));
        if (values != last)
            passed = passes_challenge(lesson, values, worlds);
        rate.passed += passed ? 1 : 0;
        last = std::move(values);
    }
    return rate;
}

int affordable_tries(const Lesson& lesson, int most) {
    constexpr double affordable_body_ticks = 1e6;
    constexpr int fewest = 100;
    // Most tries end at the first goal's run.
    const Scenario& first = lesson.challenge().measures[0].scenario;
    const double each = std::max(1.0, body_ticks(preset_for(challenge_start(lesson), first), *first.tape));
    return std::min(most, std::max(fewest, static_cast<int>(affordable_body_ticks / each)));
}

} // namespace feelbench

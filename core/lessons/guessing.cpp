#include "core/lessons/guessing.h"

#include "core/kernel/formula/program.h"
#include "core/kernel/math/random.h"
#include "core/lessons/marking.h"
#include "core/lessons/scenario.h"

#include <fmt/format.h>

#include <map>

namespace feelbench {
namespace {

/// By their places in the text, last first.
using RuleNumbers = std::map<std::size_t, const Expression*, std::greater<>>;

void collect_numbers(const Expression& expression, RuleNumbers& numbers) {
    if (expression.kind == Expression::Kind::number)
        numbers[expression.where.from] = &expression;
    for (const Expression& operand : expression.operands)
        collect_numbers(operand, numbers);
}

/// Half of its numbers stay. The others become from a tenth to ten times what they are, and a 0 counts as a 1.
std::string with_guessed_numbers(const Rule& rule, std::uint32_t key) {
    RuleNumbers numbers;
    for (const RuleStep& step : rule.program()->steps)
        collect_numbers(step.expression, numbers);
    std::string text = rule.text();
    std::uint32_t draw = 0;
    for (const auto& [from, number] : numbers) {
        const double guess = (number->number == 0 ? 1 : number->number) * std::pow(100, random_unit(key, ++draw) - 0.5);
        if (random_unit(key, ++draw) < 0.5)
            text.replace(from, number->where.to - from, fmt::format("({:.4f})", guess));
    }
    return text;
}

Value guessed_value(const LessonControl& control, const Param& param, std::uint32_t key, std::uint32_t draw) {
    if (param.rule())
        return with_guessed_numbers(*param.rule(), random_key(key, draw));
    const double share = random_unit(key, draw);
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
            values.emplace_back(
                control.key, guessed_value(control, table.at(control.key), random_key(seed, attempt), values.size()));
        if (values != last)
            passed = passes_challenge(lesson, values, worlds);
        rate.passed += passed ? 1 : 0;
        last = std::move(values);
    }
    return rate;
}

bool has_written_rule(const Lesson& lesson) {
    Preset start = challenge_start(lesson);
    const ParamTable table = parameters(start);
    return std::ranges::any_of(lesson.challenge().controls,
                               [&](const LessonControl& control) { return table.at(control.key).is_formula; });
}

UnseenVariety unseen_variety(const Lesson& lesson) {
    const Preset start = challenge_start(lesson);
    UnseenVariety variety;
    for (const Measure& goal : lesson.challenge().measures) {
        const Preset shown = preset_for(start, goal.scenario);
        for (const Scenario& run : goal.unseen) {
            Preset other = preset_for(start, run);
            variety.tick_rates = variety.tick_rates || other.tick_rate != shown.tick_rate;
            other.tick_rate = shown.tick_rate;
            variety.inputs = variety.inputs || run.tape != goal.scenario.tape || run.level != goal.scenario.level ||
                             run.agent != goal.scenario.agent || other != shown;
        }
    }
    return variety;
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

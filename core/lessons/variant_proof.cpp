#include "core/lessons/variant_proof.h"

#include "core/io/text.h"
#include "core/kernel/math/random.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/marking.h"
#include "core/lessons/scenario.h"
#include "core/lessons/student_numbers.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

/// 0 for a pass, and otherwise how far the goals are missed by, each against the size of its bounds.
double shortfall(const Lesson& lesson, const Settings& values, Worlds& worlds) {
    constexpr double never = 1e3;
    const Attempt attempt = attempt_values(lesson, values, worlds);
    double sum = attempt.problem.empty() ? 0 : never * never;
    for (std::size_t index = 0; index < attempt.measured.size(); ++index) {
        const Measure& goal = lesson.challenge().measures[index];
        const double size = std::max({std::abs(goal.at_least.value_or(0)), std::abs(goal.at_most.value_or(0)), 0.1});
        if (!is_met(goal, attempt.measured[index]))
            sum += std::clamp(miss_of(goal, attempt.measured[index]) / size, 1e-9, never);
    }
    return sum;
}

/// Random steps of every size from `best`, each kept if it is no worse.
Settings search_for_answer(const Lesson& lesson, Settings best, Worlds& worlds) {
    constexpr std::uint32_t most_steps = 1500;
    Preset start = challenge_start(lesson);
    const ParamTable table = parameters(start);
    double least = shortfall(lesson, best, worlds);
    for (std::uint32_t step = 0; step < most_steps && least > 0; ++step) {
        Settings values = best;
        const double reach = std::pow(0.003, random_unit(step, 0));
        for (std::uint32_t index = 0; index < values.size(); ++index) {
            const Param& param = table.at(values[index].first);
            if (!param.is_numeric() || random_unit(step, 2 * index + 1) < 0.3)
                continue;
            const Range range = slider_range(lesson.challenge().controls[index], param);
            auto& number = std::get<double>(values[index].second);
            number += (2 * random_unit(step, 2 * index + 2) - 1) * reach * (range.max - range.min);
            number = std::clamp(param.kind == Param::Kind::integer ? std::round(number) : number, range.min, range.max);
        }
        if (const double missed = values == best ? least : shortfall(lesson, values, worlds); missed <= least) {
            least = missed;
            best = std::move(values);
        }
    }
    return best;
}

/// Throws unless the answer passes and the start does not. `near` is an answer to a variant like this one.
Settings proven_answer(const Lesson& variant, const Settings& solution, const Settings& near, Worlds& worlds) {
    const std::string source = to_text(variant.folder / "lesson.json");
    if (passes_challenge(variant, allowed_values(variant, challenge_start(variant)), worlds))
        throw Error(source + ": start.json passes the challenge already");
    Settings values = variant.answer.empty() ? search_for_answer(variant, near, worlds) : solution;
    for (const auto& [key, value] : variant.answer)
        std::ranges::find(values, key, &Settings::value_type::first)->second = value;
    const Attempt attempt = attempt_values(variant, values, worlds);
    if (!attempt.problem.empty())
        throw Error(fmt::format("{}: challenge.answer: {}", source, attempt.problem));
    for (std::size_t index = 0; index < attempt.measured.size(); ++index)
        if (const Measure& goal = variant.challenge().measures[index]; !is_met(goal, attempt.measured[index]))
            throw Error(fmt::format("{}: {} measures {}, and {} is wanted", goal.place,
                                    variant.answer.empty() ? "the best answer that a search found" : "the answer",
                                    measured_text(goal, attempt.measured[index]), wanted_text(goal)));
    return values;
}

} // namespace

VariantProof prove_variants(const Lesson& lesson, int pairs) {
    constexpr std::size_t most_mistakes = 3;
    const std::vector<Variant> variants = all_variants(lesson.numbers);
    VariantProof proof{.variants = static_cast<int>(variants.size())};
    if (variants.empty())
        return proof;
    const Settings solution = mark_submission(lesson, {lesson.folder / "solution.json"}).values;
    if (solution.empty())
        return {proof.variants, {to_text(lesson.folder / "solution.json") + ": it is needed to check the numbers"}};

    Worlds worlds;
    std::vector<Lesson> lessons;
    std::vector<Settings> answers;
    for (const Variant& variant : variants) {
        try {
            lessons.push_back(lesson_variant(lesson, variant));
            answers.push_back(
                proven_answer(lessons.back(), solution, answers.empty() ? solution : answers.back(), worlds));
        } catch (const Error& error) {
            std::vector<StudentNumber> numbers = lesson.numbers;
            for (std::size_t index = 0; index < variant.size(); ++index)
                numbers[index].value = variant[index];
            proof.mistakes.push_back(fmt::format("{}, for a student with {}", error.what(), numbers_text(numbers)));
        }
        if (proof.mistakes.size() == most_mistakes)
            break;
    }
    if (!proof.mistakes.empty())
        return proof;

    const int all_pairs = proof.variants * proof.variants;
    proof.shared.tries = std::min(pairs, all_pairs);
    for (int index = 0; index < proof.shared.tries; ++index) {
        const std::size_t pair = pairs >= all_pairs ? index : random_key(1, index) % all_pairs;
        if (passes_challenge(lessons[pair / variants.size()], answers[pair % variants.size()], worlds))
            ++proof.shared.passed;
    }
    return proof;
}

} // namespace feelbench

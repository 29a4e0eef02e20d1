#include "core/lessons/proofread.h"

#include "core/io/text.h"
#include "core/lessons/evaluate.h"
#include "core/lessons/marking.h"
#include "core/lessons/scenario.h"
#include "core/lessons/still.h"
#include "core/lessons/variant_proof.h"

#include <fmt/ranges.h>

namespace feelbench {
namespace {

std::string quantity_text(const Quantity& quantity) {
    return fmt::format("{:.6g}", fmt::join(&quantity.parts.x, &quantity.parts.x + quantity.size, ", "));
}

struct FormulaRecord {
    const LessonPassage* passage = nullptr;
    bool applied = false;
    std::string contradiction;
};

void proofread_formulas(const Lesson& lesson, const LessonStep& step, Warnings& mistakes) {
    std::vector<FormulaRecord> records;
    for (const LessonPassage& passage : step.passages)
        if (passage.kind == LessonPassage::Kind::formula)
            records.push_back({&passage});
    if (records.empty())
        return;
    int tick = 0;
    run_scenario(with_free_values(lesson.symbols, step.free_values), preset_for(lesson.start, step.scenario),
                 step.scenario, [&](const SymbolValues& values) {
                     ++tick;
                     for (FormulaRecord& record : records) {
                         const FormulaResult result = evaluate(record.passage->formula, values);
                         record.applied = record.applied || result.applies;
                         if (result.applies && record.passage->formula.exact && !result.agrees() &&
                             record.contradiction.empty())
                             record.contradiction = fmt::format(
                                 "on tick {} the formula gives {}, but the simulation has {}; mend it, limit it with "
                                 "\"if\", or write ~ for =",
                                 tick, quantity_text(result.computed), quantity_text(result.simulated));
                     }
                 });
    for (const FormulaRecord& record : records) {
        if (!record.applied)
            mistakes.push_back(fmt::format("{}: the formula has no value on any tick of this step; check its "
                                           "condition and the names of its symbols' marks",
                                           record.passage->place));
        if (!record.contradiction.empty())
            mistakes.push_back(fmt::format("{}: {}", record.passage->place, record.contradiction));
    }
}

void report_misses(std::span<const Measure> measures, std::span<const double> values, std::string_view subject,
                   Warnings& mistakes) {
    for (std::size_t index = 0; index < values.size(); ++index) {
        const Measure& measure = measures[index];
        if (const std::string wanted = wanted_text(measure); !wanted.empty() && !is_met(measure, values[index]))
            mistakes.push_back(fmt::format("{}: {} measures {}, and {} is wanted", measure.place, subject,
                                           measured_text(measure, values[index]), wanted));
    }
}

void proofread_challenge(const Lesson& lesson, Warnings& mistakes) {
    const std::string start = to_text(lesson.folder / "start.json");
    const Attempt untouched = attempt_challenge(lesson, lesson.start);
    if (untouched.passed() || !untouched.problem.empty())
        mistakes.push_back(start + ": " + (untouched.passed() ? "it passes the challenge already" : untouched.problem));
    if (lesson.is_assignment)
        return;

    const Path file = lesson.folder / "solution.json";
    const Attempt solved = mark_submission(lesson, {file, to_text(file)});
    if (!solved.problem.empty())
        mistakes.push_back(solved.problem.starts_with(solved.name) ? solved.problem
                                                                   : solved.name + ": " + solved.problem);
    report_misses(lesson.challenge().measures, solved.measured, "solution.json", mistakes);
    if (!solved.other_changes.empty())
        mistakes.push_back(fmt::format("{}: it changes {}, which the challenge does not allow", solved.name,
                                       fmt::join(solved.other_changes, ", ")));
}

} // namespace

Warnings proofread(const Lesson& lesson) {
    Warnings mistakes;
    for (const LessonStep& step : lesson.steps) {
        proofread_formulas(lesson, step, mistakes);
        proofread_figure(lesson, step, mistakes);
        for (const LessonPassage& passage : step.passages)
            if (!passage.picture_problem.empty())
                mistakes.push_back(passage.place + ": " + passage.picture_problem);
        if (&step != &lesson.challenge())
            report_misses(step.measures,
                          run_measures(with_free_values(lesson.symbols, step.free_values),
                                       preset_for(lesson.start, step.scenario), step.measures),
                          "the step", mistakes);
    }
    proofread_challenge(lesson, mistakes);
    if (mistakes.empty() && !lesson.is_assignment)
        mistakes = prove_variants(lesson, 0).mistakes;
    return mistakes;
}

} // namespace feelbench

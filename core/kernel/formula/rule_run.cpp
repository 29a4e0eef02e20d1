#include "core/kernel/formula/program.h"
#include "core/kernel/math/report.h"
#include "core/kernel/math/smoothing.h"

namespace feelbench {

Vec3 bounded_result(const Vec3& value) {
    constexpr double bound = 1e6;
    return {clamp_length(value.x, bound), clamp_length(value.y, bound), clamp_length(value.z, bound)};
}

RuleRun::RuleRun(const std::shared_ptr<const Program>& program, std::span<const Quantity> inputs)
    : program_(program), given_(inputs.size()) {
    std::ranges::transform(inputs, values_.begin(), [](const Quantity& input) {
        return input.known() ? input : Quantity{Vec3(0), input.size};
    });
}

Quantity RuleRun::total_of(const RuleStep& step, std::size_t neighbours, const NeighbourReader& read_neighbour) {
    const bool averages = step.kind == RuleStep::Kind::mean;
    // With no neighbours, the mean of their places is the agent's own, so that it pulls nowhere.
    if (neighbours == 0 && averages && program_->variables[step.variable].is_place)
        return values_[program_->find("position")];
    Quantity total{Vec3(0), step.expression.size};
    for (std::size_t index = 0; index < neighbours; ++index) {
        read_neighbour(index, std::span(values_).subspan(given_));
        total.parts += evaluate_safely(step.expression, values_, fault_).parts;
    }
    total.parts /= averages && neighbours > 0 ? static_cast<double>(neighbours) : 1.0;
    return total.known() ? total : Quantity{Vec3(0), total.size};
}

Vec3 RuleRun::run(RuleMemory* memory, std::size_t neighbours, const NeighbourReader& read_neighbour) {
    const Program& program = *program_;
    const bool recalls = memory && memory->key == program.memory_key;
    for (std::size_t index = 0; index < program.remembered.size(); ++index) {
        const int old = program.remembered[index].old;
        values_[old] = {recalls ? memory->values[index] : Vec3(0), program.variables[old].size};
    }
    for (const RuleStep& step : program.steps)
        values_[step.variable] = step.kind == RuleStep::Kind::line ? evaluate_safely(step.expression, values_, fault_)
                                                                   : total_of(step, neighbours, read_neighbour);
    if (memory) {
        *memory = {.key = program.memory_key};
        for (std::size_t index = 0; index < program.remembered.size(); ++index)
            memory->values[index] = bounded_result(values_[program.remembered[index].step].parts);
    }
    return bounded_result(values_[program.steps.back().variable].parts);
}

void RuleRun::explain(Report* report, const Vec3& origin, int source) const {
    if (!report)
        return;
    const std::span<const Quantity> values = std::span(values_).first(program_->variables.size());
    report->rules.push_back(
        std::make_shared<const RuleTrace>(RuleTrace{program_,
                                                    {values.begin(), values.end()},
                                                    fault_ ? std::optional(fault_->where) : std::nullopt,
                                                    origin,
                                                    source}));
}

void WrittenLaw::apply(Smoothed<Vec3>& current, const Vec3& goal, int size, double amount, double dt) const {
    const Rule starter(RuleKind::smoothing);
    const std::shared_ptr<const Program>& program = (rule ? *rule : starter).program(size);
    RuleRun run(program, {{current.value, size}, {goal, size}, Quantity::of(amount), Quantity::of(dt)});
    RuleMemory memory{{current.rate}, program->memory_key};
    current.value = run.run(&memory);
    current.rate = memory.values[0];
    run.explain(report, Vec3(0));
}

} // namespace feelbench

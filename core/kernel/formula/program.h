#pragma once

#include "core/kernel/formula/expression.h"
#include "core/kernel/formula/rule.h"

#include <functional>

namespace feelbench {

struct Report;

/// What one kind of rule is given, and what it must give.
struct RuleSignature {
    std::vector<Variable> inputs;
    Variable result;
    int vector_size = 2;
    std::size_t most_remembered = 4;
    std::string_view starter; ///< the text that such a rule starts with
};

/// `size` is that of what a smoothing law smooths. The code that runs each kind gives the inputs in this order.
RuleSignature signature_of(RuleKind kind, int size = 1);

/// One line of a rule, or a sum in it.
struct RuleStep {
    enum class Kind { line, sum, mean };

    Kind kind = Kind::line;
    int variable = 0; ///< which it sets; that of a sum, and of a last line with no name, has no name
    Expression expression;
};

/// The variable NAME_old, which holds the step NAME from a tick ago.
struct RememberedStep {
    int old = 0;
    int step = 0;
};

/// A rule, compiled. Its variables are the signature's inputs, the remembered steps and then the steps.
struct Program {
    RuleKind kind = RuleKind::behaviour;
    std::string text;
    std::vector<Variable> variables;
    std::size_t input_count = 0;
    std::vector<bool> used; ///< for each variable, whether a step reads it
    std::vector<RememberedStep> remembered;
    std::vector<RuleStep> steps;  ///< the last gives the result
    std::uint64_t memory_key = 0; ///< 0 if it needs no memory
    bool has_neighbours = false;

    /// A variable's place, or -1. Those with no name are never found.
    int find(std::string_view name) const;
};

inline constexpr std::size_t most_variables = 64;

std::optional<Mistake> compile_program(std::string_view text, RuleKind kind, int size, Program& program);

/// What leaves a rule, as a result or as memory, is kept to where its square is far from overflowing.
Vec3 bounded_result(const Vec3& value);

/// One run of a program. It never allocates, and its results are always finite.
class RuleRun {
public:
    /// `inputs` are in the signature's order, as far as those of a neighbour.
    RuleRun(const std::shared_ptr<const Program>& program, std::span<const Quantity> inputs);
    RuleRun(const std::shared_ptr<const Program>& program, std::initializer_list<Quantity> inputs)
        : RuleRun(program, std::span(inputs)) {}

    /// Gives a neighbour's inputs, in the signature's order.
    using NeighbourReader = std::function<void(std::size_t index, std::span<Quantity> inputs)>;
    /// `memory` may be null if the program needs none.
    Vec3 run(RuleMemory* memory, std::size_t neighbours = 0, const NeighbourReader& read_neighbour = {});

    const Quantity& value(int variable) const { return values_[variable]; }
    /// `origin` is where its vectors are drawn from, and `source` tells it from others of its kind.
    void explain(Report* report, const Vec3& origin, int source = 0) const;

private:
    Quantity total_of(const RuleStep& step, std::size_t neighbours, const NeighbourReader& read_neighbour);

    const std::shared_ptr<const Program>& program_;
    std::array<Quantity, most_variables> values_;
    std::size_t given_;
    const Expression* fault_ = nullptr;
};

/// What a rule worked out in one tick.
struct RuleTrace {
    std::shared_ptr<const Program> program;
    std::vector<Quantity> values;
    std::optional<TextSpan> fault; ///< the first part that had no finite value, and so counted as zero
    Vec3 origin{0};
    int source = 0; ///< a behaviour's place in its group
};

} // namespace feelbench

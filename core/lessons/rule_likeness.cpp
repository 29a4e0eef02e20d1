#include "core/lessons/rule_likeness.h"

#include "core/io/names.h"
#include "core/io/text.h"
#include "core/kernel/formula/program.h"
#include "core/kernel/math/random.h"

#include <map>

namespace feelbench {
namespace {

class RuleHasher {
public:
    RuleHasher(const Program& program, std::span<const StudentNumber> numbers) : program_(program), numbers_(numbers) {
        likeness.maths = of_variable(program.steps.back().variable);
        if (const int look_at = program.find("look_at"); look_at >= 0)
            likeness.maths += scramble(of_variable(look_at));
        for (const RememberedStep& link : program.remembered)
            likeness.maths += scramble(of_variable(link.step) + 1);
    }

    RuleLikeness likeness;

private:
    std::string name_of(double number) const {
        const auto own = std::ranges::find(numbers_, number, &StudentNumber::value);
        return own == numbers_.end() ? number_text(number) : own->name;
    }

    std::uint32_t of_variable(int variable) {
        const auto step = std::ranges::find(program_.steps, variable, &RuleStep::variable);
        if (step == program_.steps.end())
            return variable < static_cast<int>(program_.input_count) ? hash_of(program_.variables[variable].name) : 0;
        if (!steps_.contains(variable)) {
            likeness.lines += step->kind == RuleStep::Kind::line ? 1 : 0;
            steps_[variable] = of(step->expression) + static_cast<std::uint32_t>(step->kind);
        }
        return steps_.at(variable);
    }

    std::uint32_t of(const Expression& part) {
        using enum Expression::Kind;
        ++likeness.size;
        if (part.symbol >= 0)
            return of_variable(part.symbol);
        std::vector<std::uint32_t> operands;
        operands.reserve(part.operands.size());
        for (const Expression& operand : part.operands)
            operands.push_back(of(operand));
        if (part.kind == add || part.kind == multiply)
            std::ranges::sort(operands);
        std::uint32_t hash = random_key(static_cast<std::uint32_t>(part.kind),
                                        hash_of(part.kind == number ? name_of(part.number) : part.text));
        for (const std::uint32_t operand : operands)
            hash = random_key(hash, operand);
        return hash;
    }

    const Program& program_;
    std::span<const StudentNumber> numbers_;
    std::map<int, std::uint32_t> steps_;
};

} // namespace

RuleLikeness likeness_of(const Rule& rule, std::span<const StudentNumber> numbers) {
    RuleLikeness likeness = RuleHasher(*rule.program(), numbers).likeness;
    const std::string_view text = rule.text();
    for (std::size_t from = 0, to = 0; (from = text.find('#', to)) != std::string_view::npos;) {
        to = text.find_first_of("\r\n", from);
        if (const std::vector<std::string> words = name_words(text.substr(from, to - from)); words.size() >= 3)
            likeness.comments.insert(joined(words, " "));
    }
    return likeness;
}

} // namespace feelbench

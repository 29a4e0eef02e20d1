#include "core/kernel/formula/program.h"

namespace feelbench {

struct Rule::Compiled {
    std::vector<std::shared_ptr<const Program>> programs; ///< by size
};

std::optional<Mistake> Rule::compile(std::string_view text) {
    Compiled made;
    for (int size = 1; size <= (kind_ == RuleKind::smoothing ? 3 : 1); ++size) {
        Program program;
        if (auto mistake = compile_program(text, kind_, size, program)) {
            mistake->cause.insert(0, size > 1 ? "a law must work when value and goal are vectors too, and " : "");
            return mistake;
        }
        made.programs.push_back(std::make_shared<const Program>(std::move(program)));
    }
    compiled_ = std::make_shared<const Compiled>(std::move(made));
    return std::nullopt;
}

Failure Rule::assign(std::string_view text) {
    if (text == this->text())
        return std::nullopt;
    const std::optional<Mistake> mistake = compile(text);
    if (!mistake)
        return std::nullopt;
    const std::string_view before = text.substr(0, mistake->where.from);
    const auto starts_letter = [](char byte) { return (byte & 0xC0) != 0x80; };
    return message("in line ", std::ranges::count(before, '\n') + 1, " of the formula, at column ",
                   std::ranges::count_if(before.substr(before.rfind('\n') + 1), starts_letter) + 1, ": ",
                   mistake->cause);
}

const Rule::Compiled& Rule::compiled() const {
    const auto starter = [](RuleKind kind) {
        Rule rule(kind);
        rule.compile(signature_of(kind).starter);
        return *rule.compiled_;
    };
    if (compiled_)
        return *compiled_;
    static const std::array starters{starter(RuleKind::behaviour), starter(RuleKind::camera),
                                     starter(RuleKind::smoothing)};
    return starters[static_cast<std::size_t>(kind_)];
}

const std::string& Rule::text() const {
    return program()->text;
}

const std::shared_ptr<const Program>& Rule::program(int size) const {
    return compiled().programs[size - 1];
}

bool Rule::uses(std::string_view name) const {
    const int variable = program()->find(name);
    return variable >= 0 && program()->used[variable];
}

} // namespace feelbench

#include "core/kernel/formula/parser.h"
#include "core/kernel/formula/program.h"
#include "core/kernel/math/random.h"

namespace feelbench {
namespace {

constexpr std::size_t longest_rule = 4000;
constexpr std::size_t most_steps = 32;
constexpr std::string_view old_suffix = "_old";
constexpr std::string_view known_name = "a name that this line knows";

using MaybeMistake = std::optional<Mistake>;

struct RuleLine {
    std::optional<Expression> name;
    Expression expression;
};

/// A line ends at a line break or a semicolon, and a comment runs from # to the line break.
MaybeMistake parse_lines(std::string_view text, std::vector<RuleLine>& lines) {
    for (std::size_t from = 0; from < text.size();) {
        const std::size_t to = std::min(text.find_first_of("\r\n;#", from), text.size());
        if (const std::string_view line = text.substr(from, to - from); !trimmed(line).empty()) {
            ExpressionParser parser(line, from);
            std::optional<Expression> name = parser.definition();
            lines.push_back({std::move(name), parser.any()});
            parser.finish();
            if (parser.mistake())
                return parser.mistake();
        }
        from = (text.substr(to, 1) == "#" ? std::min(text.find_first_of("\r\n", to), text.size()) : to) + 1;
    }
    return std::nullopt;
}

/// Calls `visit` on every name, but on none inside a sum that has been taken out.
template <class Visit>
void for_each_name(const Expression& expression, const Visit& visit) {
    if (expression.kind == Expression::Kind::name)
        visit(expression);
    if (expression.kind != Expression::Kind::total)
        for (const Expression& operand : expression.operands)
            for_each_name(operand, visit);
}

bool defines(std::span<const RuleLine> lines, std::string_view name) {
    return std::ranges::any_of(lines, [&](const RuleLine& line) { return line.name && line.name->text == name; });
}

std::string_view step_of_old(std::string_view name) {
    return name.substr(0, name.ends_with(old_suffix) ? name.size() - old_suffix.size() : 0);
}

/// The first use of each NAME_old whose NAME is a step.
std::vector<Expression> find_remembered(std::span<const RuleLine> lines) {
    std::vector<Expression> found;
    for (const RuleLine& line : lines)
        for_each_name(line.expression, [&](const Expression& name) {
            if (defines(lines, step_of_old(name.text)) && std::ranges::count(found, name.text, &Expression::text) == 0)
                found.push_back(name);
        });
    return found;
}

/// How many places it is made of: 1 for a place, and 0 for a direction, such as the difference of two places.
int places_in(const Expression& e, std::span<const Variable> variables) {
    using enum Expression::Kind;
    const auto operand = [&](std::size_t index) { return places_in(e.operands[index], variables); };
    if (e.symbol >= 0)
        return variables[e.symbol].is_place ? 1 : 0;
    if (e.kind == add || e.kind == subtract)
        return operand(0) + (e.kind == add ? operand(1) : -operand(1));
    if (e.kind == divide && e.operands[1].kind == number)
        return operand(0) == e.operands[1].number ? 1 : 0;
    if (e.kind == choose || (e.kind == call && e.text == "lerp"))
        return std::max(operand(0), operand(e.kind == choose ? 2 : 1));
    return e.kind == call && e.text == "transform" ? operand(e.operands.size() - 1) : 0;
}

class RuleCompiler {
public:
    RuleCompiler(const RuleSignature& signature, std::span<const RuleLine> lines, Program& program)
        : signature_(signature), lines_(lines), program_(program), variables_(program.variables) {}

    /// A bit of `vectors` says that the remembered step is one, and not a number.
    MaybeMistake compile(std::span<const Expression> remembered, unsigned vectors) {
        variables_ = signature_.inputs;
        program_.input_count = variables_.size();
        for (std::size_t index = 0; index < remembered.size(); ++index)
            variables_.push_back({remembered[index].text, (vectors >> index & 1U) != 0 ? signature_.vector_size : 1});
        for (const RuleLine& line : lines_)
            if (MaybeMistake mistake = add_line(line))
                return mistake;
        for (const Expression& name : remembered)
            if (MaybeMistake mistake = remember(name))
                return mistake;
        return check_result();
    }

private:
    MaybeMistake add_line(RuleLine line) {
        if (!line.name && line.expression.where != lines_.back().expression.where)
            return Mistake{line.expression.where, "each line but the last names a step, as in desired = ..."};
        if (line.name && program_.find(line.name->text) >= 0)
            return Mistake{line.name->where, message(line.name->text, " already has a value; choose another name")};
        if (line.name && line.name->text.ends_with(old_suffix))
            return Mistake{line.name->where, "a name that ends in _old is kept for a step's value on the last tick"};
        if (MaybeMistake mistake = take_out_sums(line.expression, false))
            return mistake;
        return add_step(RuleStep::Kind::line, line.name ? line.name->text : "", line.expression);
    }

    /// Makes each sum a step of its own, before the line that uses it.
    MaybeMistake take_out_sums(Expression& e, bool inside) {
        const bool is_sum = e.kind == Expression::Kind::call && (e.text == "sum" || e.text == "mean");
        if (is_sum && program_.kind != RuleKind::behaviour)
            return Mistake{e.where, "only an agent has neighbours to sum over"};
        if (is_sum && (inside || e.operands.size() != 1))
            return Mistake{e.where, inside ? "a sum cannot be inside another; name the inner one on a line above"
                                           : message(e.text, " takes one thing, as in ", e.text, "(other_velocity)")};
        for (Expression& operand : e.operands)
            if (MaybeMistake mistake = take_out_sums(operand, inside || is_sum))
                return mistake;
        if (!is_sum)
            return std::nullopt;
        MaybeMistake mistake =
            add_step(e.text == "sum" ? RuleStep::Kind::sum : RuleStep::Kind::mean, "", e.operands[0]);
        e.kind = Expression::Kind::total;
        e.symbol = static_cast<int>(variables_.size()) - 1;
        e.size = variables_.back().size;
        return mistake;
    }

    MaybeMistake add_step(RuleStep::Kind kind, const std::string& name, Expression& expression) {
        if (program_.steps.size() == most_steps)
            return Mistake{expression.where, message("more than the limit of ", most_steps, " lines and sums")};
        MaybeMistake mistake;
        for_each_name(expression, [&](const Expression& used) { mistake = mistake ? mistake : misuse(used, kind); });
        if (!mistake)
            mistake = bind_names(expression, variables_, known_name);
        if (mistake)
            return mistake;
        const bool is_place = kind != RuleStep::Kind::sum && places_in(expression, variables_) == 1;
        program_.steps.push_back({kind, static_cast<int>(variables_.size()), expression});
        variables_.push_back({.name = name, .size = expression.size, .is_place = is_place});
        return std::nullopt;
    }

    MaybeMistake misuse(const Expression& name, RuleStep::Kind kind) const {
        const int variable = program_.find(name.text);
        if (variable < 0 && defines(lines_, name.text))
            return Mistake{name.where, message(name.text, " is not worked out yet; its value on the last tick is ",
                                               name.text, old_suffix)};
        if (variable >= 0 && variables_[variable].per_neighbour && kind == RuleStep::Kind::line)
            return Mistake{name.where, message(name.text, " has a value only inside sum( ) or mean( )")};
        return std::nullopt;
    }

    MaybeMistake remember(const Expression& name) {
        const RememberedStep link{program_.find(name.text), program_.find(step_of_old(name.text))};
        const int size = variables_[link.step].size;
        if (size != variables_[link.old].size)
            return Mistake{name.where, message("a remembered step is a number, or a vector of ", signature_.vector_size,
                                               " parts, and is used as what it is")};
        if (program_.kind == RuleKind::smoothing && size != signature_.vector_size)
            return Mistake{name.where, "what a law remembers must be like value and goal, as a velocity is"};
        variables_[link.old].is_place = variables_[link.step].is_place;
        program_.remembered.push_back(link);
        program_.memory_key = random_key(hash_of(name.text) + size, static_cast<std::uint32_t>(program_.memory_key));
        return std::nullopt;
    }

    MaybeMistake check_result() {
        const Variable& wanted = signature_.result;
        if (variables_.back().size != wanted.size)
            return Mistake{lines_.back().expression.where,
                           message("the last line gives ", wanted.help, ", which is ",
                                   wanted.size == 1 ? "a number" : message("a vector of ", wanted.size, " parts"))};
        variables_.back().unit = wanted.unit;
        variables_.back().is_place = wanted.is_place;
        const int look_at = program_.kind == RuleKind::camera ? program_.find("look_at") : -1;
        for (const RuleStep& step : program_.steps)
            if (step.variable == look_at && step.expression.size != 3)
                return Mistake{step.expression.where, "look_at is the place to look at, which is a vector of 3 parts"};
        return std::nullopt;
    }

    const RuleSignature& signature_;
    std::span<const RuleLine> lines_;
    Program& program_;
    std::vector<Variable>& variables_;
};

void note_uses(Program& program) {
    std::vector<int> read;
    for (const RuleStep& step : program.steps) {
        collect_symbols(step.expression, read);
        program.has_neighbours = program.has_neighbours || step.kind != RuleStep::Kind::line;
    }
    program.used.resize(program.variables.size());
    for (const int variable : read)
        program.used[variable] = true;
    const auto reads = [&](std::string_view name) {
        const auto variable = static_cast<std::size_t>(program.find(name));
        return variable < program.input_count && program.used[variable];
    };
    program.has_neighbours = program.has_neighbours || reads("neighbours");
    if (!program.remembered.empty() || reads("first"))
        program.memory_key |= 1ULL << 32U;
}

} // namespace

int Program::find(std::string_view name) const {
    const auto found = std::ranges::find(variables, name, &Variable::name);
    return name.empty() || found == variables.end() ? -1 : static_cast<int>(found - variables.begin());
}

MaybeMistake compile_program(std::string_view text, RuleKind kind, int size, Program& program) {
    if (text.size() > longest_rule)
        return Mistake{{0, text.size()}, message("the formula is longer than the limit of ", longest_rule, " bytes")};
    const RuleSignature signature = signature_of(kind, size);
    std::vector<RuleLine> lines;
    if (MaybeMistake mistake = parse_lines(text, lines))
        return mistake;
    if (lines.empty())
        return Mistake{{}, message("the formula is empty; its last line gives ", signature.result.help)};
    const std::vector<Expression> remembered = find_remembered(lines);
    if (remembered.size() > signature.most_remembered)
        return Mistake{remembered.back().where,
                       message("more than the limit of ", signature.most_remembered, " remembered steps")};

    // A step may be read before it is defined, so each way that it could be a number or a vector is tried.
    // If none works, the one that got furthest has the real mistake.
    MaybeMistake furthest;
    std::size_t most_done = 0;
    for (unsigned vectors = 1U << remembered.size(); vectors-- > 0;) {
        program = {.kind = kind, .text = std::string(text)};
        MaybeMistake mistake = RuleCompiler(signature, lines, program).compile(remembered, vectors);
        if (!mistake) {
            note_uses(program);
            return std::nullopt;
        }
        const std::size_t done = program.steps.size() + program.remembered.size();
        if (!furthest || std::pair(done, mistake->where.to) > std::pair(most_done, furthest->where.to)) {
            furthest = std::move(mistake);
            most_done = done;
        }
    }
    return furthest;
}

} // namespace feelbench

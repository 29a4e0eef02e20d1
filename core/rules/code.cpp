#include "core/rules/code.h"

#include "core/rules/phrases.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace feelbench {
namespace {

/// How tightly code holds together. The three languages agree on this order.
enum class Precedence { none, choice, either, both, relation, sum, product, prefix, atom };

constexpr std::array<std::pair<std::string_view, Precedence>, 18> code_operators{{{" if ", Precedence::choice},
                                                                                  {" else ", Precedence::choice},
                                                                                  {" ? ", Precedence::choice},
                                                                                  {" : ", Precedence::choice},
                                                                                  {" or ", Precedence::either},
                                                                                  {" || ", Precedence::either},
                                                                                  {" and ", Precedence::both},
                                                                                  {" && ", Precedence::both},
                                                                                  {" < ", Precedence::relation},
                                                                                  {" > ", Precedence::relation},
                                                                                  {" <= ", Precedence::relation},
                                                                                  {" >= ", Precedence::relation},
                                                                                  {" != ", Precedence::relation},
                                                                                  {" !== ", Precedence::relation},
                                                                                  {" + ", Precedence::sum},
                                                                                  {" - ", Precedence::sum},
                                                                                  {" * ", Precedence::product},
                                                                                  {" / ", Precedence::product}}};

/// That of its loosest operator outside any brackets.
Precedence precedence_of(std::string_view code) {
    Precedence loosest = code.starts_with('-') ? Precedence::prefix : Precedence::atom;
    for (int depth = 0; !code.empty(); code.remove_prefix(1)) {
        depth += code[0] == '(' ? 1 : code[0] == ')' ? -1 : 0;
        for (const auto& [sign, precedence] : code_operators)
            if (depth == 0 && code.starts_with(sign))
                loosest = std::min(loosest, precedence);
    }
    return loosest;
}

/// Whether `code` would come apart between those two stretches of a phrase.
bool needs_brackets(std::string_view before, std::string_view code, std::string_view after) {
    const Precedence own = precedence_of(code);
    if (after.starts_with('.') || before.ends_with('-'))
        return own < Precedence::atom;
    return std::ranges::any_of(code_operators, [&](const auto& entry) {
        const auto& [sign, precedence] = entry;
        const bool chains = precedence != Precedence::choice && precedence != Precedence::relation;
        return (before.ends_with(sign) && own <= precedence) ||
               (after.starts_with(sign) && (chains ? own < precedence : own <= precedence));
    });
}

struct CodePart {
    CodePart(std::string code, bool is_shared = false) : text(std::move(code)), shared(is_shared) {}

    std::string text;
    bool shared; ///< a variable holds it, so it must be copied before it is changed
};

class CodeWriter {
public:
    CodeWriter(const Program& program, CodeLanguage language) : program_(program), language_(language) {
        for (std::size_t variable = 0; variable < program.variables.size(); ++variable)
            names_.push_back(name_for(variable));
    }

    std::string file() const {
        const std::string body = steps() + keep_memory() + say("return", 1, {names_.back()});
        const std::string inputs = parameters();
        std::string method = std::array{"steer", "place_camera", "smooth"}[static_cast<int>(program_.kind)];
        if (language_ != CodeLanguage::gdscript && program_.kind == RuleKind::camera)
            method = "placeCamera";
        if (language_ == CodeLanguage::csharp)
            method[0] = static_cast<char>(std::toupper(method[0]));
        return say("file", 1,
                   {notes(), fields(), method, inputs, say("type", program_.variables.back().size), body,
                    code_helpers_for(language_, inputs + body)});
    }

private:
    using Kind = Expression::Kind;

    std::string say(std::string_view key, int size, const std::vector<CodePart>& parts = {}) const {
        const std::string_view phrase = code_phrase(language_, key, size);
        std::string text;
        for (std::size_t at = 0; at < phrase.size(); ++at) {
            const char next = at + 1 < phrase.size() ? phrase[at + 1] : ' ';
            if (phrase[at] == '$' && next == 'N') {
                text += std::to_string(size);
            } else if ((phrase[at] == '$' || phrase[at] == '&') && next >= '0' && next <= '9') {
                const CodePart& part = parts.at(next - '0');
                const bool bracketed = needs_brackets(phrase.substr(0, at), part.text, phrase.substr(at + 2));
                text += bracketed ? "(" + part.text + ")" : part.text;
                text += phrase[at] == '&' && part.shared ? ".clone()" : "";
            } else {
                text += phrase[at];
                continue;
            }
            ++at;
        }
        return text;
    }

    bool is_input(std::size_t variable, std::string_view name) const {
        return variable < program_.input_count && program_.variables[variable].name == name;
    }
    bool is_field(std::size_t variable) const {
        return is_input(variable, "first") ||
               (variable >= program_.input_count && variable < program_.input_count + program_.remembered.size());
    }

    std::string name_for(std::size_t variable) const {
        const Variable& known = program_.variables[variable];
        if (known.per_neighbour)
            return "other." + known.name.substr(known.name.find('_') + 1);
        if (is_input(variable, "neighbours"))
            return say("neighbours", 1);
        if (is_field(variable))
            return say("member", 1, {known.name});
        const std::string stem = !known.name.empty()                         ? known.name
                                 : variable + 1 == program_.variables.size() ? "result"
                                                                             : "total";
        std::string name = stem;
        for (int count = 2; is_reserved_in(language_, name) || std::ranges::count(names_, name) > 0 ||
                            (name != known.name && program_.find(name) >= 0);
             ++count)
            name = count == 2 && name == known.name ? message(stem, "_") : message(stem, count);
        return name;
    }

    std::string literal(double number) const {
        const std::string digits = fmt::format("{}", number);
        if (language_ == CodeLanguage::gdscript && digits.find_first_of(".e") == std::string::npos)
            return digits + ".0";
        return language_ == CodeLanguage::csharp ? digits + "f" : digits;
    }

    std::string condition(const Expression& e) const {
        if (e.kind == Kind::compare)
            return say(e.text, 1, {value(e.operands[0]), value(e.operands[1])});
        if (e.kind == Kind::both || e.kind == Kind::either)
            return say(e.kind == Kind::both ? "both" : "either", 1,
                       {condition(e.operands[0]), condition(e.operands[1])});
        return say("holds", 1, {value(e)});
    }

    /// Whether some input would leave it with no finite value, which a rule counts as zero.
    bool can_fail(const Expression& e) const {
        const auto is_positive = [&](const Expression& part) {
            return part.number > 0 || (part.symbol >= 0 && is_input(part.symbol, "dt"));
        };
        if (e.kind == Kind::power) {
            const Expression& exponent = e.operands[1];
            return !is_positive(e.operands[0]) && (exponent.kind != Kind::number || std::fmod(exponent.number, 1) != 0);
        }
        return (e.kind == Kind::divide || e.text == "mod" || e.text == "sqrt" || e.text == "log") &&
               !is_positive(e.operands.back());
    }

    CodePart value(const Expression& e) const {
        if (e.symbol >= 0)
            return {names_[e.symbol], true};
        if (e.operands.empty())
            return e.kind == Kind::name ? say("pi", 1) : literal(e.number);
        if (e.kind == Kind::compare || e.kind == Kind::both || e.kind == Kind::either)
            return say("choose", 1, {literal(1), condition(e), literal(0)});
        if (e.kind == Kind::choose)
            return {say("choose", 1, {value(e.operands[0]), condition(e.operands[1]), value(e.operands[2])}), true};
        const std::string text = operation(e);
        return can_fail(e) ? say("finite", e.size, {text}) : text;
    }

    std::string operation(const Expression& e) const {
        std::vector<CodePart> parts;
        std::vector<std::string> texts;
        texts.reserve(e.operands.size());
        for (const Expression& operand : e.operands)
            texts.push_back(parts.emplace_back(value(operand)).text);
        const int size = e.operands[0].size;
        switch (e.kind) {
        case Kind::vector:
            return say("vector", e.size, {fmt::format("{}", fmt::join(texts, ", "))});
        case Kind::component:
            return say(size == 2 && e.text == "z" ? "y" : e.text, 1, parts);
        case Kind::length:
            return say("length", size, parts);
        case Kind::negate:
            return say("negate", size, parts);
        case Kind::add:
            return say("add", size, parts);
        case Kind::subtract:
            return say("subtract", size, parts);
        case Kind::multiply:
            if (size < e.size && language_ == CodeLanguage::javascript)
                std::swap(parts[0], parts[1]);
            return say("multiply", e.size, parts);
        case Kind::divide:
            return say("divide", size, parts);
        case Kind::power:
            return say("power", size, parts);
        default:
            return say(e.text, size, parts);
        }
    }

    /// The mean of no neighbours' places is the agent's own.
    bool falls_back_on_position(const RuleStep& step) const {
        return step.kind == RuleStep::Kind::mean && program_.variables[step.variable].is_place;
    }

    std::string steps() const {
        std::string text;
        for (const RuleStep& step : program_.steps) {
            const std::string& name = names_[step.variable];
            const int size = step.expression.size;
            const CodePart term = value(step.expression);
            if (step.kind == RuleStep::Kind::line) {
                text += say("declare", 1, {name, say("type", size), term});
                continue;
            }
            const std::string zero = say("zero", size);
            text += say("sum", 1, {name, say("type", size), zero, term, say("add", size, {name, term})});
            if (step.kind == RuleStep::Kind::sum)
                continue;
            const std::string count = say("neighbours", 1);
            const std::string alone = falls_back_on_position(step) ? names_[program_.find("position")] : zero;
            const std::string mean =
                say("choose", 1, {say("divide", size, {name, count}), say(">", 1, {count, literal(0)}), alone});
            text += say("assign", 1, {name, mean});
        }
        return text;
    }

    int look_at() const { return program_.kind == RuleKind::camera ? program_.find("look_at") : -1; }

    std::string keep_memory() const {
        std::string text;
        const auto keep = [&](const std::string& field, int step) {
            text += say("assign", 1, {field, say("copy", program_.variables[step].size, {{names_[step], true}})});
        };
        for (const auto& [old, step] : program_.remembered)
            keep(names_[old], step);
        if (look_at() >= 0)
            keep(say("member", 1, {std::string("aim")}), look_at());
        if (const int first = program_.find("first"); first >= 0 && is_field(first) && program_.used[first])
            text += say("assign", 1, {names_[first], literal(0)});
        return text;
    }

    std::string fields() const {
        std::string text;
        for (std::size_t variable = 0; variable < names_.size(); ++variable)
            if (const Variable& field = program_.variables[variable]; is_field(variable) && program_.used[variable])
                text += say("field", 1,
                            {field.name, say("type", field.size),
                             is_input(variable, "first") ? literal(1) : say("zero", field.size)});
        if (look_at() >= 0)
            text += say("field", 1, {std::string("aim"), say("type", 3), say("zero", 3)});
        return text.empty() ? text : text + "\n";
    }

    std::string parameters() const {
        const bool needs_position =
            std::ranges::any_of(program_.steps, [&](const RuleStep& step) { return falls_back_on_position(step); });
        std::vector<std::string> listed;
        for (std::size_t variable = 0; variable < program_.input_count; ++variable) {
            const Variable& input = program_.variables[variable];
            const bool used = program_.used[variable] || (needs_position && input.name == "position");
            if (used && !is_field(variable) && !input.per_neighbour && input.name != "neighbours")
                listed.push_back(say("parameter", 1, {names_[variable], say("type", input.size)}));
        }
        if (program_.has_neighbours)
            listed.push_back(say("others", 1));
        return fmt::format("{}", fmt::join(listed, ", "));
    }

    std::string notes() const {
        constexpr std::array gives{"It gives the change of velocity that the agent wants. Vectors are (x, z).",
                                   "It gives the place of the eye.",
                                   "It gives the new value. For a vector, the same lines work on vectors."};
        std::vector<std::string> lines{gives[static_cast<int>(program_.kind)], "Y is up, and angles are in degrees."};
        if (look_at() >= 0)
            lines.emplace_back("Turn the camera toward aim afterwards.");
        if (program_.has_neighbours)
            lines.emplace_back(
                "The others are the neighbours in range, each with a position, a velocity and a radius.");
        if (program_.memory_key != 0)
            lines.emplace_back("It remembers the last tick, so make one for each thing that it moves.");
        std::string text;
        for (const std::string& line : lines)
            text += say("note", 1, {line});
        return text;
    }

    const Program& program_;
    CodeLanguage language_;
    std::vector<std::string> names_; ///< what the code calls each variable
};

} // namespace

std::string rule_code(const Program& program, CodeLanguage language) {
    return CodeWriter(program, language).file();
}

} // namespace feelbench

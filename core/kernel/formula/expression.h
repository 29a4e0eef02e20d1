#pragma once

#include "core/kernel/math/vectors.h"

#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

// The vector language of lessons and of written rules. docs/formulas.md describes it.
namespace feelbench {

/// A number, or a vector of two or three. The parts beyond `size` are 0.
struct Quantity {
    Vec3 parts{0};
    int size = 1;

    static Quantity of(double number) { return {{number, 0, 0}}; }
    static Quantity of(const Vec2& vector) { return {{vector, 0}, 2}; }
    static Quantity of(const Vec3& vector) { return {vector, 3}; }
    /// What a mark is worth on a tick that did not report it.
    static Quantity unknown(int size = 1) { return {{std::numeric_limits<double>::quiet_NaN(), 0, 0}, size}; }

    double number() const { return parts.x; }
    bool known() const { return std::isfinite(parts.x + parts.y + parts.z); }
    bool is_true() const { return known() && parts.x != 0; }
};

/// Some bytes of a text.
struct TextSpan {
    std::size_t from = 0;
    std::size_t to = 0;

    bool operator==(const TextSpan&) const = default;
};

struct Mistake {
    TextSpan where;
    std::string cause;
};

/// Maths such as "sqrt(v.x^2 + v.z^2)". The one tree is evaluated, typeset and translated.
struct Expression {
    enum class Kind {
        number,    ///< `number`, spelled `text`
        name,      ///< the variable `text`
        component, ///< the axis `text` of its operand
        call,      ///< the function `text`
        total,     ///< `text` is sum or mean. A rule works it out beforehand, into the variable `symbol`.
        vector,    ///< (a, b) or (a, b, c)
        length,    ///< |a|
        negate,
        add,
        subtract,
        multiply,
        divide,
        power,
        compare, ///< `text` is <, >, <= or >=
        both,
        either,
        choose, ///< the first operand if the second holds, else the third
    };

    Kind kind = Kind::number;
    std::string text;
    double number = 0;
    std::vector<Expression> operands;
    TextSpan where;
    // These three are set by binding.
    int symbol = -1;   ///< a name's place among the variables
    int function = -1; ///< a call's place among the functions
    int size = 1;      ///< 1 for a number, 2 or 3 for a vector
};

/// A name that maths may use.
struct Variable {
    std::string name;
    int size = 1;
    std::string_view unit;
    std::string_view help;
    bool is_place = false;      ///< a vector that says where, and not which way
    bool per_neighbour = false; ///< it has a value only inside a sum or a mean
};

/// Finds each name and function, and works out which parts are vectors. It fails on maths that means nothing, such as
/// a vector plus a number. `known_as` ends the sentence "NAME is not ...".
std::optional<Mistake> bind_names(Expression& expression, std::span<const Variable> variables,
                                  std::string_view known_as);

/// Of a bound expression, given a value for each variable. Angles are in degrees, and a comparison is 1 or 0.
/// What is unknown, or has no finite value, makes all that uses it unknown.
Quantity evaluate(const Expression& expression, std::span<const Quantity> values);

/// The same, but a part with no finite value counts as zero. `fault` is set to the first such part, if it is null.
Quantity evaluate_safely(const Expression& expression, std::span<const Quantity> values, const Expression*& fault);

/// Appends the places of the variables in it that `found` lacks, in the order of reading.
void collect_symbols(const Expression& expression, std::vector<int>& found);

} // namespace feelbench

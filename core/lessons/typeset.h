#pragma once

#include "core/lessons/symbols.h"

namespace feelbench {

/// Maths arranged as it is printed, with its brackets and signs chosen. Only the fonts are left to decide.
struct Notation {
    enum class Kind {
        upright,     ///< `text`: digits, words and units
        italic,      ///< `text`: a variable
        sign,        ///< `text`, with room on both sides
        row,         ///< the parts, side by side
        fraction,    ///< the first part over the second
        root,        ///< of its part
        superscript, ///< a base and an exponent
        subscript,   ///< a base and an index
        arrow,       ///< over its part
        brackets,    ///< round its part
        bars,        ///< round its part
        column,      ///< the parts, one under another
    };

    Kind kind = Kind::row;
    std::string text;
    std::vector<Notation> parts;
    std::string color; ///< a mark or a channel; empty takes the colour of what encloses it
};

struct NotationStyle {
    const SymbolValues* values = nullptr; ///< if given, they stand in for the letters
    bool in_text = false;                 ///< keep to one line: a/b and (a, b)
};

/// A name that is not among the symbols is set as a plain variable.
Notation typeset(const Expression& expression, const Symbols& symbols, const NotationStyle& style = {});

/// A value of `expression`, in its colour, with its unit and with as many decimals as its symbols have.
Notation typeset_value(const Quantity& value, const Expression& expression, const Symbols& symbols,
                       bool in_text = false);

/// Maths such as "a = b = c", kept to one line. Throws an Error if it cannot be read.
Notation typeset_in_text(std::string_view source, const Symbols& symbols);

Notation after_sign(std::string sign, Notation notation);

/// On one line, for a screen reader: "√(3² + 4²)" is "sqrt(3^2 + 4^2)".
std::string plain_text(const Notation& notation);

} // namespace feelbench

#pragma once

#include "core/lessons/expression.h"
#include "core/lessons/quantity.h"
#include "core/runs/preset.h"
#include "core/runs/state.h"

#include <span>

namespace feelbench {

/// A letter in a lesson's maths, and where in the simulation its value comes from.
struct Symbol {
    enum class Source {
        vector,     ///< the arrow of the mark `key`
        point,      ///< where that mark is, or starts
        end,        ///< where it ends
        number,     ///< its value, or its radius
        state,      ///< the channel or reading `key`, after the tick
        before,     ///< the same, before the tick
        param,      ///< the parameter `key`
        definition, ///< `definition`, of the symbols above it
    };

    std::string name;
    Source source = Source::number;
    std::string key;
    std::string axes; ///< which parts of a vector are kept: "xz", "xyz", "y"; empty for a number
    int agent = -1;   ///< whose state; -1 is the watched agent
    Expression definition;
    int size = 1;
    std::string label;
    std::string unit;
    std::string color; ///< the mark or channel whose colour it takes
    int decimals = 2;
};

using Symbols = std::vector<Symbol>;
/// One for each symbol.
using SymbolValues = std::vector<Quantity>;

/// t and dt, which every lesson has.
Symbols standard_symbols();

/// What a "state" symbol can name: every channel, and some vectors and measures of the crowd.
std::vector<std::string> state_keys();
bool state_is_vector(std::string_view key);

/// Gives the symbols their values, tick after tick. They must outlive it.
class SymbolReader {
public:
    SymbolReader(const Symbols& symbols, const Preset& preset);

    /// `report` is that of the tick which led from `before` to `after`. What it lacks is unknown.
    const SymbolValues& read(const State& before, const State& after, const Report& report);

private:
    const Symbols* symbols_;
    SymbolValues values_;
};

} // namespace feelbench

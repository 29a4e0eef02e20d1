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
        free,       ///< `value`, which the student may change
    };

    std::string name;
    Source source = Source::number;
    std::string key;
    std::string axes; ///< which parts of a vector are kept: "xz", "xyz", "y"; empty for a number
    int agent = -1;   ///< whose state; -1 is the watched agent
    Expression definition;
    std::optional<Expression> nth; ///< which of the marks of that name, from 1
    int size = 1;
    std::string label;
    std::string unit;
    std::string color; ///< the mark or channel whose colour it takes
    int decimals = 2;
    Quantity value;  ///< of a free symbol
    Range range;     ///< for each of its parts
    double step = 0; ///< between the values that it is dragged to; 0 for its last decimal

    double grid() const { return step > 0 ? step : std::pow(10.0, -decimals); }
};

using Symbols = std::vector<Symbol>;
/// One for each symbol.
using SymbolValues = std::vector<Quantity>;
/// Values for some symbols, by their indices.
using SymbolSettings = std::vector<std::pair<int, Quantity>>;

Symbols with_free_values(Symbols symbols, const SymbolSettings& settings);
/// `values` with those settings, and with the other definitions worked out again.
SymbolValues with_values(const Symbols& symbols, SymbolValues values, const SymbolSettings& settings);
/// `values`, with all that needs a tick of the simulation unknown.
SymbolValues without_simulation(const Symbols& symbols, const SymbolValues& values);
/// `values`, with the places that move with a body taken back to where it is drawn, `blend` of the way through the
/// tick.
SymbolValues between_ticks(const Symbols& symbols, const SymbolValues& values, const State& before, const State& after,
                           int watched, double blend);

/// A point on the game camera's near plane, on a 16:9 screen. Its edges are at -1 and 1, rightward and upward.
Vec3 on_near_plane(const View& view, const Vec2& across);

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

#pragma once

#include "core/kernel/formula/rule.h"
#include "core/kernel/math/curve.h"
#include "core/kernel/math/smoothing.h"
#include "core/kernel/params/words.h"

#include <functional>
#include <string>
#include <variant>
#include <vector>

namespace feelbench {

using Points = std::vector<Vec2>;
/// Whole numbers are doubles too, and a choice is its name.
using Value = std::variant<double, bool, std::string, Points>;

struct Range {
    double min = 0;
    double max = 0;
};

/// No quantity here means anything beyond this, and its square is still far from overflowing.
inline constexpr double largest_value = 1e6;
inline constexpr Range any_number{-largest_value, largest_value};
inline constexpr Range not_negative{0, largest_value};
inline constexpr Range positive{1e-3, largest_value};
inline constexpr Range zero_to_one{0, 1};

/// One parameter, and a pointer to its field in the struct that was described. It must not outlive that struct.
struct Param {
    enum class Kind { number, integer, flag, choice, text, points };

    std::string key;          ///< the dotted path, such as "jump.speed"
    std::string_view tab;     ///< its editor: "Character", "Camera", "Modifiers", "Agents", "Goals" or "Preset"
    std::string_view section; ///< its heading there
    std::string label;
    std::string_view unit;
    std::string help;
    Kind kind = Kind::number;
    Range slider; ///< only a suggestion
    Range valid;  ///< outside this, a value is refused
    std::vector<std::string_view> choices;
    bool applies = true; ///< false while other parameters make it irrelevant
    void* field = nullptr;
    bool is_formula = false; ///< a text whose field is a Rule

    const Rule* rule() const { return is_formula ? static_cast<const Rule*>(field) : nullptr; }
    bool is_numeric() const { return kind == Kind::number || kind == Kind::integer; }
    Value get() const;
    /// A failure gives the cause alone, since the caller knows the place, and leaves the field as it was.
    [[nodiscard]] Failure assign(const Value& value) const;
};

/// As a user would type it.
std::string value_text(const Value& value);

/// A list of like items, whose parameters have keys such as "agents.2.count".
struct ParamList {
    std::string key;
    std::string_view noun; ///< one item: "group"
    std::size_t size = 0;
    std::size_t limit = 0;
    /// Makes the list hold the items with these indices, in this order; -1 stands for a new one. It serves to add,
    /// duplicate, move and remove, and leaves every Param and ParamList of the table dangling.
    std::function<void(const std::vector<int>&)> rearrange;
};

/// A Smoothing, whose two parameters are KEY.law and KEY.amount.
struct ParamSmoothing {
    std::string key;
    Smoothing* field = nullptr;
    double typical_gap = 1; ///< for converting to and from the constant law
    bool applies = true;
};

/// A Curve, whose parameters are KEY.at_0, KEY.at_25 and so on to KEY.at_100.
struct ParamCurve {
    std::string key;
    std::string_view label;
    std::string_view across; ///< what goes from 0 to 100%
    std::string_view help;

    std::string key_of(int point) const { return message(key, ".at_", 100 * point / Curve::spans); }
};

/// Where an object of the file keeps the keys that no row claims, as JSON text.
struct ParamExtras {
    std::string prefix; ///< "" or "agents.2."
    std::string* field = nullptr;
};

/// Everything that describing a struct gives, in the order of the editor.
struct ParamSet {
    std::vector<Param> params;
    std::vector<ParamList> lists;
    std::vector<ParamSmoothing> smoothings;
    std::vector<ParamCurve> curves;
    std::vector<ParamExtras> extras;
    std::vector<std::string> flat_groups; ///< "modifiers.0.set.": in a file, the keys under it keep their dots

    const Param* find(std::string_view key) const;
    /// The one of `flat_groups` that a key starts with, or nothing.
    std::string_view flat_group_of(std::string_view key) const;
    /// The complaint about a key that is not here, which suggests the nearest.
    std::string unknown_key(std::string_view key) const;
    std::string nearest_key(std::string_view key) const;
};

} // namespace feelbench

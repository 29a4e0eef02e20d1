#pragma once

#include "core/kernel/params/param.h"

#include <array>
#include <cstdint>

// While a button, a state or a volume holds, some rows blend to other values.
namespace feelbench {

inline constexpr std::size_t modifier_limit = 32;

/// The structs of a preset that a modifier can change.
enum class ModifiedPart { character, camera, animation };

/// One row's other value. The row is found by its place in its struct, so a tick looks up no keys.
struct Override {
    std::string key;
    ModifiedPart part = ModifiedPart::character;
    std::size_t offset = 0;
    Param::Kind kind = Param::Kind::number;
    double number = 0;
    int whole = 0; ///< or a choice's place
    bool flag = false;

    void* value();
    bool operator==(const Override&) const = default;
};

struct Modifier {
    std::string name = "Modifier";
    std::string when = "button:aim";
    std::vector<Override> overrides;
    double blend_in = 0.2;
    double blend_out = 0.2;
    std::string extras;

    bool operator==(const Modifier&) const = default;
};

/// How far each modifier of a preset has blended in.
struct ModifierWeights {
    std::array<float, modifier_limit> weights{};
    std::uint32_t holding = 0; ///< a bit for each whose condition holds
    std::uint32_t active = 0;  ///< and for each that holds or has yet to blend out

    /// Makes one modifier as it is in `other`.
    void take_one(std::size_t index, const ModifierWeights& other) {
        weights[index] = other.weights[index];
        holding ^= (holding ^ other.holding) & 1U << index;
        active ^= (active ^ other.active) & 1U << index;
    }
    /// One modifier fully in, and no other.
    static ModifierWeights only(std::size_t index) {
        ModifierWeights alone{.holding = 1U << index, .active = 1U << index};
        alone.weights[index] = 1;
        return alone;
    }
    bool operator==(const ModifierWeights&) const = default;
};

/// The modifiers that a game holds on, by the hashes of their names, so that they outlast a change of preset.
struct HeldModifiers {
    std::array<std::uint32_t, 8> names{};
    std::uint32_t count = 0;

    bool contains(std::uint32_t name) const { return std::count(names.begin(), names.begin() + count, name) > 0; }
    bool operator==(const HeldModifiers&) const = default;
};

/// Blends each modifier in or out, by its bit of `holding`. An infinite `dt` gets there at once.
void blend_modifiers(std::span<const Modifier> modifiers, std::uint32_t holding, double dt, ModifierWeights& state);

/// Changes `params`, the struct of that part. Numbers blend; the rest change for just as long as the condition holds.
void apply_modifiers(std::span<const Modifier> modifiers, const ModifierWeights& state, ModifiedPart part,
                     void* params);

/// A part of a preset as it is now. It is copied only while a modifier is active.
template <class Params>
class Modified {
public:
    Modified(const Params& base, ModifiedPart part, std::span<const Modifier> modifiers, const ModifierWeights& state)
        : base_(base) {
        if (state.active != 0)
            apply_modifiers(modifiers, state, part, &copy_.emplace(base));
    }

    const Params& operator*() const { return copy_ ? *copy_ : base_; }
    const Params* operator->() const { return &**this; }

private:
    const Params& base_;
    std::optional<Params> copy_;
};

} // namespace feelbench

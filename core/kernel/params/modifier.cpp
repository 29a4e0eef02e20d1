#include "core/kernel/params/modifier.h"

#include <cstring>

namespace feelbench {
namespace {

/// An amount means nothing under another law, so the two change together. So do a rig and its numbers, since a camera
/// blends from rig to rig by itself.
bool goes_with_a_choice(const Modifier& modifier, const Override& number) {
    return std::ranges::any_of(modifier.overrides, [&](const Override& choice) {
        const bool is_its_law =
            choice.offset + offsetof(Smoothing, amount) == number.offset && choice.key.ends_with(".law");
        return choice.part == number.part && (is_its_law || choice.key == "camera.rig");
    });
}

template <class T>
void put_value(void* field, const T& value) {
    std::memcpy(field, &value, sizeof value);
}

} // namespace

void* Override::value() {
    if (kind == Param::Kind::number)
        return &number;
    return kind == Param::Kind::flag ? static_cast<void*>(&flag) : &whole;
}

void blend_modifiers(std::span<const Modifier> modifiers, std::uint32_t holding, double dt, ModifierWeights& state) {
    if (holding == 0 && state.active == 0)
        return;
    ModifierWeights next{.holding = holding, .active = holding};
    for (std::size_t index = 0; index < modifiers.size(); ++index) {
        const bool holds = ((holding >> index) & 1U) != 0;
        const double seconds = holds ? modifiers[index].blend_in : modifiers[index].blend_out;
        const double goal = holds ? 1 : 0;
        const double weight = seconds > 0 ? move_toward(double{state.weights[index]}, goal, dt / seconds) : goal;
        next.weights[index] = static_cast<float>(std::abs(weight - goal) < 1e-5 ? goal : weight);
        next.active |= next.weights[index] > 0 ? 1U << index : 0;
    }
    state = next;
}

void apply_modifiers(std::span<const Modifier> modifiers, const ModifierWeights& state, ModifiedPart part,
                     void* params) {
    for (std::size_t index = 0; index < modifiers.size(); ++index) {
        const bool holds = ((state.holding >> index) & 1U) != 0;
        const double weight = state.weights[index];
        const double eased = weight * weight * (3 - 2 * weight);
        for (const Override& change : modifiers[index].overrides) {
            if (change.part != part || (!holds && weight == 0))
                continue;
            void* field = static_cast<char*>(params) + change.offset;
            if (change.kind == Param::Kind::number && !goes_with_a_choice(modifiers[index], change)) {
                double& number = *static_cast<double*>(field);
                number = weight == 1 ? change.number : number + (change.number - number) * eased;
            } else if (holds && change.kind == Param::Kind::number) {
                put_value(field, change.number);
            } else if (holds && change.kind == Param::Kind::flag) {
                put_value(field, change.flag);
            } else if (holds) {
                put_value(field, change.whole);
            }
        }
    }
}

} // namespace feelbench

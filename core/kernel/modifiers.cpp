#include "core/kernel/modifiers.h"

#include "core/kernel/math/random.h"
#include "core/kernel/params/rows.h"

namespace feelbench {
namespace {

constexpr std::string_view button_condition = "button:";
constexpr std::string_view state_condition = "state:";
constexpr std::string_view volume_condition = "volume:";
constexpr std::string_view locked_state = "locked_on";

/// Where a row is, if it is in a part that can be changed.
std::optional<Override> place_of(const PresetData& preset, const Param& param) {
    std::optional<Override> found;
    const auto look_in = [&](const auto& params, ModifiedPart part) {
        static_assert(std::is_trivially_copyable_v<std::decay_t<decltype(params)>>);
        const auto offset = reinterpret_cast<std::uintptr_t>(param.field) - reinterpret_cast<std::uintptr_t>(&params);
        if (offset < sizeof params)
            found = Override{param.key, part, offset, param.kind};
    };
    look_in(preset.character, ModifiedPart::character);
    look_in(preset.camera, ModifiedPart::camera);
    look_in(preset.animation, ModifiedPart::animation);
    return found;
}

bool condition_holds(std::string_view when, const CollisionWorld& world, const Capsule& body,
                     const Character& character, const Input& input) {
    const std::string_view name = when.substr(when.find(':') + 1);
    if (when.starts_with(state_condition))
        return name == name_of(character.mode) || (character.locked_on && name == locked_state);
    if (when.starts_with(button_condition))
        return std::ranges::any_of(buttons, [&](const Button& one) { return input.*one.held && one.name == name; });
    return when.starts_with(volume_condition) && std::ranges::any_of(world.volumes(), [&](const PlacedVolume& one) {
               return one.name == name && one.touches(body);
           });
}

} // namespace

void describe_modifiers(PresetData& preset, ParamSet& table) {
    const auto describe_one = [&](const Rows& rows, Modifier& modifier) {
        rows.text("name", modifier.name, "Name", "What it is called here, and by a game that switches it on.");
        rows.text("when", modifier.when, "When",
                  "button:NAME, state:NAME or volume:NAME. If this is empty, only the game switches it on.");
        rows.number("blend_in", modifier.blend_in, "Blend in", "s", {0, 1}, {0, 60},
                    "How long its numbers take to arrive. Flags, choices and counts change at once.");
        rows.number("blend_out", modifier.blend_out, "Blend out", "s", {0, 1}, {0, 60},
                    "How long they take to go back.");
        const Rows set = rows.flat_group("set");
        for (Override& change : modifier.overrides)
            set.like(Param(*table.find(change.key)), change.value());
        rows.extras(modifier.extras);
    };
    Rows(table)
        .tab("Modifiers")
        .section("Modifier")
        .list("modifiers", preset.modifiers, "modifier", modifier_limit, describe_one);
}

std::string override_key(std::size_t modifier, std::string_view key) {
    return message("modifiers.", modifier, ".set.", key);
}

bool can_override(const PresetData& preset, const Param& param) {
    return place_of(preset, param).has_value();
}

void add_override(PresetData& preset, std::size_t modifier, const Param& param) {
    std::vector<Override>& overrides = preset.modifiers[modifier].overrides;
    if (std::ranges::count(overrides, param.key, &Override::key) > 0)
        return;
    Param other = param;
    other.field = overrides.emplace_back(*place_of(preset, param)).value();
    static_cast<void>(other.assign(param.get()));
}

void add_override_for(PresetData& preset, std::string_view key) {
    for (std::size_t modifier = 0; modifier < preset.modifiers.size(); ++modifier) {
        const std::string prefix = override_key(modifier, "");
        if (!key.starts_with(prefix))
            continue;
        const ParamSet table = rows_of(preset);
        if (const Param* param = table.find(key.substr(prefix.size())); param && can_override(preset, *param))
            add_override(preset, modifier, *param);
    }
}

std::vector<std::string> modifier_conditions() {
    std::vector<std::string> conditions;
    conditions.reserve(buttons.size() + modes.size() + 1);
    for (const Button& button : buttons)
        conditions.push_back(message(button_condition, button.name));
    for (const ModeRow& mode : modes)
        conditions.push_back(message(state_condition, mode.name));
    conditions.push_back(message(state_condition, locked_state));
    return conditions;
}

std::vector<Fault> find_unknown_conditions(const PresetData& preset) {
    std::vector<Fault> faults;
    for (std::size_t index = 0; index < preset.modifiers.size(); ++index) {
        const std::string& when = preset.modifiers[index].when;
        std::vector<std::string> known = modifier_conditions();
        if (when.empty() || when.starts_with(volume_condition) || std::ranges::count(known, when) > 0)
            continue;
        known.push_back(message(volume_condition, when.substr(when.find(':') + 1)));
        faults.push_back(
            {message("modifiers.", index, ".when"),
             message("\"", excerpt(when), "\" never holds; did you mean ", excerpt(nearest_word(when, known)), "?")});
    }
    return faults;
}

std::uint32_t holding_modifiers(const PresetData& preset, const CollisionWorld& world, const Character& character,
                                const Input& input) {
    const auto& held = character.held_modifiers;
    const Capsule axis{character.position, preset.character.body.capsule_height(character.crouched)};
    std::uint32_t holding = 0;
    for (std::size_t index = 0; index < preset.modifiers.size(); ++index) {
        const Modifier& modifier = preset.modifiers[index];
        if (condition_holds(modifier.when, world, axis, character, input) || held.contains(hash_of(modifier.name)))
            holding |= 1U << index;
    }
    return holding;
}

PresetData modified(PresetData preset, const ModifierWeights& character, const ModifierWeights& camera) {
    apply_modifiers(preset.modifiers, character, ModifiedPart::character, &preset.character);
    apply_modifiers(preset.modifiers, character, ModifiedPart::animation, &preset.animation);
    apply_modifiers(preset.modifiers, camera, ModifiedPart::camera, &preset.camera);
    return preset;
}

} // namespace feelbench

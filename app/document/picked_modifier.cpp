#include "app/document/picked_modifier.h"

#include "core/kernel/modifiers.h"

namespace feelbench {

PickedModifier::PickedModifier(const Preset& preset, std::size_t index)
    : index_(index), preset_{modified(preset, ModifierWeights::only(index), ModifierWeights::only(index))},
      rows_(parameters(preset_)) {}

bool PickedModifier::can_change(std::string_view key) const {
    const Param* row = rows_.find(key);
    return row && can_override(preset_, *row);
}

bool PickedModifier::changes(std::string_view key) const {
    return std::ranges::count(preset_.modifiers[index_].overrides, key, &Override::key) > 0;
}

std::string PickedModifier::key_to_edit(const std::string& key) const {
    return can_change(key) ? override_key(index_, key) : key;
}

} // namespace feelbench

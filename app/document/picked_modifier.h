#pragma once

#include "core/runs/preset.h"

namespace feelbench {

/// A preset as one of its modifiers makes it, so that the usual editors can show and change that modifier's values.
class PickedModifier {
public:
    PickedModifier(const Preset& preset, std::size_t index);
    PickedModifier(const PickedModifier&) = delete;
    PickedModifier& operator=(const PickedModifier&) = delete;

    std::size_t index() const { return index_; }
    const ParamTable& rows() const { return rows_; }
    bool can_change(std::string_view key) const;
    bool changes(std::string_view key) const;
    /// The key that an edit of this row goes to.
    std::string key_to_edit(const std::string& key) const;

private:
    std::size_t index_;
    Preset preset_;
    ParamTable rows_;
};

} // namespace feelbench

#pragma once

#include "core/kernel/preset.h"

namespace feelbench {

/// An agent by its group and its place there, so that it is known again after other groups have grown, moved or gone.
struct GroupMember {
    std::vector<std::string> groups; ///< the names of all of them, as they were
    int group = -1;
    int member = 0;

    /// `number` counts through all the groups, as in a trace. Any that is out of range gives no one.
    static GroupMember of(const PresetData& preset, int number);
    /// Its number there, or -1.
    int number_in(const PresetData& preset) const;
};

} // namespace feelbench

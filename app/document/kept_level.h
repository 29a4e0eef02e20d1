#pragma once

#include "core/levels/level.h"

#include <memory>

namespace feelbench {

/// A level as an undo step keeps it. Most edits change few solids, so the rest are shared with an earlier one.
class KeptLevel {
public:
    KeptLevel() = default;
    KeptLevel(Level level, const KeptLevel& earlier);

    Level level() const;
    bool operator==(const KeptLevel& other) const;

private:
    Level rest_;
    std::vector<std::shared_ptr<const Solid>> solids_;
};

} // namespace feelbench

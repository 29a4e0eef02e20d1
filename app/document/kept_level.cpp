#include "app/document/kept_level.h"

#include <algorithm>
#include <utility>

namespace feelbench {
namespace {

const Solid& pointee(const std::shared_ptr<const Solid>& solid) {
    return *solid;
}

} // namespace

KeptLevel::KeptLevel(Level level, const KeptLevel& earlier) : rest_(std::move(level)) {
    const std::vector<Solid> solids = std::exchange(rest_.solids, {});
    solids_.reserve(solids.size());
    // Edits change solids in place, add some at the end, or delete some.
    auto old = earlier.solids_.begin();
    auto deleted = std::ssize(earlier.solids_) - std::ssize(solids);
    for (const Solid& solid : solids) {
        for (; deleted > 0 && **old != solid; --deleted)
            ++old;
        const auto* same = old != earlier.solids_.end() ? &*old++ : nullptr;
        solids_.push_back(same && **same == solid ? *same : std::make_shared<const Solid>(solid));
    }
}

Level KeptLevel::level() const {
    Level level = rest_;
    level.solids.reserve(solids_.size());
    std::ranges::transform(solids_, std::back_inserter(level.solids), pointee);
    return level;
}

bool KeptLevel::operator==(const KeptLevel& other) const {
    return rest_ == other.rest_ && std::ranges::equal(solids_, other.solids_, {}, pointee, pointee);
}

} // namespace feelbench

#include "app/document/kept_level.h"

#include <algorithm>
#include <utility>

namespace feelbench {
namespace {

/// Shows `visit` each solid in turn, with the item of `earlier` that is the same, or null.
void pair_up(const std::vector<Solid>& solids, const auto& earlier, auto solid_of, auto visit) {
    std::size_t place = 0;
    auto deleted = std::ssize(earlier) - std::ssize(solids);
    for (const Solid& solid : solids) {
        for (; deleted > 0 && solid_of(earlier[place]) != solid; --deleted)
            ++place;
        visit(solid, place < earlier.size() && solid_of(earlier[place]) == solid ? &earlier[place] : nullptr);
        ++place;
    }
}

const Solid& pointee(const std::shared_ptr<const Solid>& solid) {
    return *solid;
}

} // namespace

KeptLevel::KeptLevel(Level level, const KeptLevel& earlier) : rest_(std::move(level)) {
    solids_.reserve(rest_.solids.size());
    pair_up(std::exchange(rest_.solids, {}), earlier.solids_, pointee, [this](const Solid& solid, const auto* same) {
        solids_.push_back(same ? *same : std::make_shared<const Solid>(solid));
    });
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

Level without_unchanged_solids(Level edited, const Level& earlier) {
    pair_up(std::exchange(edited.solids, {}), earlier.solids, std::identity(),
            [&](const Solid& solid, const Solid* same) {
                if (!same)
                    edited.solids.push_back(solid);
            });
    return edited;
}

} // namespace feelbench

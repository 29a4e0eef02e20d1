#pragma once

#include "core/kernel/collision/nearby.h"
#include "core/levels/level.h"

namespace feelbench {

struct PropState {
    Placement placement;
    Vec3 velocity{0};
    Vec3 spin{0}; ///< radians a second
    double still_time = 0;
    bool asleep = false;

    bool operator==(const PropState&) const = default;
};

/// The props where the level puts them.
std::vector<PropState> start_props(const Level& level, bool asleep);

/// A level's props as the kernel meets them. Their ids follow those of the solids.
class LevelProps final : public Props {
public:
    LevelProps(const Level& level, std::span<const PropState> states) : level_(level), states_(states) {}

    Piece piece(std::size_t index) const;
    void gather(const Bounds& bounds, std::vector<Piece>& pieces) const override;

private:
    const Level& level_;
    std::span<const PropState> states_;
};

} // namespace feelbench

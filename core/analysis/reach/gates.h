#pragma once

#include "core/analysis/reach/survey.h"

namespace feelbench {

/// The moving solids, as obstacles to walking on the fixed ones.
class Gates {
public:
    Gates(const Survey& survey, const BodyParams& body);

    /// Whether a spot is ever free. Marks it low if there is only ever room to crouch.
    bool leave_room(Spot& spot, Nearby& nearby) const;
    /// Drops the links that never open, and marks those that open only to a crouch.
    void cut_links(std::vector<Spot>& spots, Nearby& nearby) const;

private:
    /// Whether one may be in the way of a walk from here. One that always is must be so at time 0.
    bool are_near(const Anchor& place) const;
    /// Whether one is in the way in every phase. What can be stepped over is not.
    bool always_block(const Vec3& from, const Vec3& to, bool crouched, Nearby& nearby) const;

    const Survey& survey_;
    const BodyParams& body_;
    std::vector<std::pair<int, Bounds>> gates_; ///< each with the room around it at time 0
};

} // namespace feelbench

#pragma once

#include "core/kernel/steering/steering_params.h"
#include "core/levels/level.h"

#include <memory>

class dtCrowd;
class dtNavMesh;

namespace feelbench {

/// DetourCrowd on a level of upright boxes, with the settings that its demo starts with, except for the cheapest of its
/// four qualities of avoidance.
class DetourPeer {
public:
    DetourPeer(const Level& level, const AgentGroup& group, int count);

    void add(const Vec3& feet, const Vec2& goal);
    void step(double dt);
    std::vector<Vec2> positions() const;

private:
    AgentGroup group_;
    std::shared_ptr<dtNavMesh> mesh_;
    std::shared_ptr<dtCrowd> crowd_;
};

} // namespace feelbench

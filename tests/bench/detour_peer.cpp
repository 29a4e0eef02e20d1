#include "tests/bench/detour_peer.h"

#include <DetourCrowd.h>
#include <DetourNavMeshBuilder.h>
#include <Recast.h>

namespace feelbench {
namespace {

void require(bool done) {
    if (!done)
        throw Error("DetourCrowd could not be set up");
}

std::shared_ptr<dtNavMesh> detour_mesh(const Level& level, float radius) {
    const float cell = radius / 2;
    const glm::vec3 high(level.solids.front().size.x / 2, 5, level.solids.front().size.z / 2);
    const glm::vec3 low = -high;
    rcContext context(false);
    rcHeightfield solid;
    require(rcCreateHeightfield(&context, solid, static_cast<int>(2 * high.x / cell),
                                static_cast<int>(2 * high.z / cell), &low.x, &high.x, cell, 0.05F));
    for (const Solid& box : level.solids) {
        const auto corner = [&](double x, double z) { return glm::vec3(box.center + box.size * Vec3(x, 1, z) / 2.0); };
        const std::array top{corner(-1, -1), corner(-1, 1), corner(1, 1), corner(-1, -1), corner(1, 1), corner(1, -1)};
        // A block's top is lower than an agent is tall, so it keeps them off the floor below.
        const unsigned char area = &box == level.solids.data() ? RC_WALKABLE_AREA : RC_NULL_AREA;
        require(rcRasterizeTriangles(&context, &top[0].x, std::array{area, area}.data(), 2, solid));
    }
    constexpr int headroom = 40;
    rcFilterWalkableLowHeightSpans(&context, headroom, solid);
    rcCompactHeightfield open;
    rcContourSet contours;
    rcPolyMesh polygons;
    require(rcBuildCompactHeightfield(&context, headroom, 5, solid, open) && rcErodeWalkableArea(&context, 2, open) &&
            rcBuildDistanceField(&context, open) && rcBuildRegions(&context, open, 0, 64, 400) &&
            rcBuildContours(&context, open, 1.3F, 80, contours) && rcBuildPolyMesh(&context, contours, 6, polygons));
    std::fill_n(polygons.flags, polygons.npolys, 1);
    dtNavMeshCreateParams params{.verts = polygons.verts,
                                 .vertCount = polygons.nverts,
                                 .polys = polygons.polys,
                                 .polyFlags = polygons.flags,
                                 .polyAreas = polygons.areas,
                                 .polyCount = polygons.npolys,
                                 .nvp = polygons.nvp,
                                 .walkableHeight = 2,
                                 .walkableRadius = radius,
                                 .walkableClimb = 0.25,
                                 .cs = polygons.cs,
                                 .ch = polygons.ch,
                                 .buildBvTree = true};
    rcVcopy(params.bmin, polygons.bmin);
    rcVcopy(params.bmax, polygons.bmax);
    unsigned char* data = nullptr;
    int size = 0;
    std::shared_ptr<dtNavMesh> mesh(dtAllocNavMesh(), dtFreeNavMesh);
    require(dtCreateNavMeshData(&params, &data, &size) && dtStatusSucceed(mesh->init(data, size, DT_TILE_FREE_DATA)));
    return mesh;
}

} // namespace

DetourPeer::DetourPeer(const Level& level, const AgentGroup& group, int count)
    : group_(group), mesh_(detour_mesh(level, static_cast<float>(group.radius))), crowd_(dtAllocCrowd(), dtFreeCrowd) {
    require(crowd_->init(count, static_cast<float>(group.radius), mesh_.get()));
    dtObstacleAvoidanceParams avoidance = *crowd_->getObstacleAvoidanceParams(0);
    avoidance.velBias = 0.5;
    avoidance.adaptiveDivs = 5;
    avoidance.adaptiveRings = 2;
    avoidance.adaptiveDepth = 1;
    crowd_->setObstacleAvoidanceParams(0, &avoidance);
}

void DetourPeer::add(const Vec3& feet, const Vec2& goal) {
    const auto radius = static_cast<float>(group_.radius);
    const dtCrowdAgentParams params{.radius = radius,
                                    .height = 2,
                                    .maxAcceleration = static_cast<float>(group_.max_acceleration),
                                    .maxSpeed = static_cast<float>(group_.max_speed),
                                    .collisionQueryRange = 12 * radius,
                                    .pathOptimizationRange = 30 * radius,
                                    .updateFlags = DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OBSTACLE_AVOIDANCE |
                                                   DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO};
    const glm::vec3 start(feet);
    const glm::vec3 wanted(to_3d(goal));
    glm::vec3 end(0);
    dtPolyRef polygon = 0;
    crowd_->getNavMeshQuery()->findNearestPoly(&wanted.x, crowd_->getQueryExtents(), crowd_->getFilter(0), &polygon,
                                               &end.x);
    require(crowd_->requestMoveTarget(crowd_->addAgent(&start.x, &params), polygon, &end.x));
}

void DetourPeer::step(double dt) {
    crowd_->update(static_cast<float>(dt), nullptr);
}

std::vector<Vec2> DetourPeer::positions() const {
    std::vector<Vec2> all(crowd_->getAgentCount());
    for (int agent = 0; agent < std::ssize(all); ++agent)
        all[agent] = {crowd_->getAgent(agent)->npos[0], crowd_->getAgent(agent)->npos[2]};
    return all;
}

} // namespace feelbench

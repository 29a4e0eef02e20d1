#pragma once

#include "core/kernel/steering/journey.h"
#include "core/kernel/steering/scene.h"
#include "core/kernel/steering/velocity_obstacles.h"

namespace feelbench::steering {

/// One agent among its nearest neighbours, of any group, for one tick.
class Crowding {
public:
    static constexpr std::size_t most_neighbours = 10;

    /// `found` is working memory, and holds those neighbours for as long as this lives.
    Crowding(const Scene& scene, const GroupSnapshot& group, const Vehicle& self, Arrival& arrival,
             std::vector<Neighbour>& found);

    /// An agent that has stopped getting nearer to its goal waits, if it is up against one that has settled there.
    void update_arrival();
    bool shares_goal_with(const Neighbour& other) const;
    /// What keeps those that have settled from standing in each other.
    Vec2 elbow_room() const;

    /// The velocity nearest to `wanted` that passes the neighbours. `planes` holds the walls, and is added to.
    Vec2 pass(const Vec2& wanted, std::vector<HalfPlane>& planes) const;
    /// Appends what rules out touching in this tick. Standing still always meets these.
    void add_contacts(std::vector<HalfPlane>& planes) const;

private:
    const Intent& intent_of(const Neighbour& other) const;
    double clearance(const Neighbour& other) const;
    bool stands_on_goal(const Neighbour& other) const;
    bool is_obstructed(const Vec2& direction) const;
    double freer_side(const Vec2& direction) const;
    double horizon_for(const Neighbour& other) const;
    void keep_distance_in_queue(const Vec2& wanted, std::vector<HalfPlane>& planes) const;

    const Scene& scene_;
    const GroupSnapshot& group_;
    const Vehicle& self_;
    Arrival& arrival_;
    Neighbours nearest_;
};

/// How far an agent of the group looks for those neighbours.
double crowding_range(const AgentGroup& group);

} // namespace feelbench::steering

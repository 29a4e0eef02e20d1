#include "core/analysis/reach/routes.h"

#include "core/analysis/in_parallel.h"
#include "core/analysis/reach/pilot.h"

namespace feelbench {

std::optional<Tape> route_to_point(const ReachMap& map, const Vec3& point) {
    Pilot pilot(map);
    return pilot.go_to_point(point) ? std::optional(pilot.tape()) : std::nullopt;
}

std::vector<std::optional<Tape>> routes_to_surfaces(const ReachMap& map, std::span<const int> surfaces,
                                                    const Progress& progress) {
    const Survey& survey = *map.survey;
    std::vector<std::optional<Tape>> routes(surfaces.size());
    in_parallel(static_cast<int>(surfaces.size()), progress, [&](int index) {
        const std::vector<int>& spots = survey.surfaces()[surfaces[index]].spots;
        Vec3 middle(0);
        for (const int spot : spots)
            middle += survey.spots()[spot].place.at / static_cast<double>(spots.size());
        const int spot = std::ranges::min(
            spots, {}, [&](int other) { return glm::distance(survey.spots()[other].place.at, middle); });
        if (Pilot pilot(map); pilot.go_to(spot, survey.spots()[spot].place))
            routes[index] = pilot.tape();
    });
    return routes;
}

JumpTape tape_of_jump(const ReachMap& map, const Jump& jump) {
    const auto finish = [&](Pilot& pilot, const std::optional<Spawn>& start) {
        const bool lands = pilot.make(jump);
        pilot.wait(0.5);
        return JumpTape{pilot.tape(), start, pilot.run_up_time(), lands};
    };
    if (Pilot pilot(map); map.reaches(jump.from) && pilot.go_to_start(jump))
        if (JumpTape whole = finish(pilot, {}); whole.lands || !jump.found())
            return whole;
    const Approach& approach = jump.approaches.front();
    Level level = map.world->level();
    level.spawn = {jump.start.at, yaw_of(flat(approach.via.value_or(approach.to.at) - jump.start.at))};
    const World world(level);
    Pilot pilot(map, &world);
    pilot.land();
    return finish(pilot, level.spawn);
}

} // namespace feelbench

#include "core/analysis/reach/camera_check.h"

#include "core/analysis/camera_outcomes.h"
#include "core/analysis/reach/routes.h"

namespace feelbench {

std::vector<CameraPin> check_camera_on_routes(const ReachMap& map, const Progress& progress) {
    constexpr std::size_t most_routes = 64;
    constexpr double pin_spacing = 3;
    std::vector<int> surfaces;
    for (int surface = 0; surface < std::ssize(map.survey->surfaces()); ++surface)
        if (map.reaches(surface))
            surfaces.push_back(surface);
    std::ranges::stable_sort(surfaces, std::greater{},
                             [&](int surface) { return map.survey->surfaces()[surface].spots.size(); });
    surfaces.resize(std::min(surfaces.size(), most_routes));
    const std::vector<std::optional<Tape>> routes = routes_to_surfaces(map, surfaces, part_of(progress, 0, 0.6));

    std::vector<CameraPin> pins;
    const auto walk = [&](const std::optional<Tape>& route, const std::string& end) {
        if (!route)
            return;
        const auto shared = std::make_shared<const Tape>(*route);
        for (const CameraFault& fault : find_camera_faults(map.preset, *map.world, *route)) {
            const auto is_same = [&](const CameraPin& pin) {
                return pin.fault.kind == fault.kind && glm::distance(pin.fault.place, fault.place) < pin_spacing;
            };
            if (std::ranges::none_of(pins, is_same))
                pins.push_back({fault, end, shared});
        }
    };
    for (const ReachMap::Goal& goal : map.goals)
        walk(goal.route, goal.name);
    const Progress walking = part_of(progress, 0.6, 1);
    for (int index = 0; index < std::ssize(routes) && walking(static_cast<double>(index) / std::ssize(routes)); ++index)
        walk(routes[index], map.survey->name_of_surface(surfaces[index]));
    return pins;
}

} // namespace feelbench

#include "core/kernel/steering/scene.h"

#include "core/kernel/math/random.h"

namespace feelbench::steering {

void Scene::gather_player(const Body& self, double range, std::vector<Neighbour>& found) const {
    const Vec2 offset = player.position - self.position;
    if (has_player && glm::dot(offset, offset) < square(range) && on_one_floor(player_floor, self.height))
        found.push_back({offset, player.velocity, glm::length(offset), player.radius, player.id});
}

std::uint32_t agent_key(std::uint32_t seed, int group, int member) {
    return random_key(random_key(seed, group), member);
}

Vec2 scatter_offset(const AgentGroup& params, std::uint32_t seed, int group, int member) {
    // A sunflower's spiral gives each agent `spacing` squared of ground (Vogel, 1979). A nudge hides its pattern.
    constexpr double golden_angle = 137.50776405003785;
    const double bearing = 360 * random_unit(seed, group) + golden_angle * member;
    const Vec2 nudge = heading(360 * random_unit(agent_key(seed, group, member), 1)) * 0.15;
    return (heading(bearing) * std::sqrt((member + 0.5) / pi) + nudge) * params.spacing;
}

double scatter_radius(const AgentGroup& params) {
    return (std::sqrt(params.count / pi) + 0.15) * params.spacing;
}

} // namespace feelbench::steering

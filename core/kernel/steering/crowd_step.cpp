#include "core/kernel/steering/crowd_step.h"

#include "core/kernel/steering/movers.h"

namespace feelbench {
namespace {

/// How far the group's own members look for each other, or a fair guess if only others look for them.
double cell_size_for(const AgentGroup& group) {
    double range = 0;
    for (const Behaviour& behaviour : group.behaviours)
        if (needs_neighbours(behaviour.kind))
            range = std::max(range, behaviour.range);
    return range > 0 ? range : 3;
}

void lay_route(const AgentGroup& group, const Spawn& spawn, steering::Route& route) {
    route.corners.clear();
    route.loops = group.path_loops;
    if (group.path.empty() || !(group.uses(Target::path) || group.has(BehaviourKind::follow_path)))
        return;
    for (const Vec2& corner : group.path)
        route.corners.push_back(spawn.to_world(corner));
    if (route.loops)
        route.corners.push_back(spawn.to_world(group.path.front()));
}

/// Copies out what agents can see of each other, so that they can then be moved in place, in any order.
void take_snapshot(const PresetData& preset, const Spawn& spawn, double dt, const Crowd& crowd,
                   std::vector<steering::GroupSnapshot>& snapshots) {
    snapshots.resize(preset.agents.size());
    int number = 0;
    for (std::size_t index = 0; index < snapshots.size(); ++index) {
        const AgentGroup& group = preset.agents[index];
        steering::GroupSnapshot& snapshot = snapshots[index];
        snapshot.params = &group;
        snapshot.home = {home_of(group, spawn), Vec2(0), spawn.position.y, spawn.yaw};
        snapshot.gain = steering::steering_gain(group, dt);
        lay_route(group, spawn, snapshot.route);
        snapshot.bodies.resize(crowd.groups[index].size);
        for (steering::Body& body : snapshot.bodies) {
            const Agent& agent = crowd.agents[number];
            body = {flat(agent.position), flat(agent.velocity), agent.position.y, agent.yaw, group.radius, number++};
        }
        snapshot.grid.build(snapshot.bodies, cell_size_for(group));
    }
}

} // namespace

CrowdStep::CrowdStep(const PresetData& preset, const CrowdLevel& level, const CrowdTargets& targets, double time,
                     double dt, Crowd& crowd, std::vector<steering::GroupSnapshot>& snapshots, Report* report)
    : preset_(preset), level_(level), crowd_(crowd), senses_(level.world, level.obstacles, time), report_(report) {
    take_snapshot(preset, level.spawn, dt, crowd, snapshots);
    scene_ = {.snapshots = snapshots,
              .level = &senses_,
              .point = targets.point,
              .cursor = targets.cursor,
              .camera_yaw = targets.camera_yaw,
              .time = time,
              .dt = dt,
              .seed = static_cast<std::uint32_t>(preset.seed),
              .has_player = targets.player != nullptr};
    if (const Character* player = targets.player) {
        scene_.player = {flat(player->position), flat(player->velocity), player->position.y, player->yaw(),
                         targets.player_radius};
        scene_.player_floor = player->floor_height;
    }
}

void CrowdStep::step_agent(int number, CrowdWorker& worker) const {
    Agent& agent = crowd_.agents[number];
    const AgentGroup& group = preset_.agents[agent.group];
    const int rank = number - scene_.snapshots[agent.group].bodies.front().id;
    std::vector<Character>& characters = crowd_.groups[agent.group].characters;
    Character* character = characters.empty() ? nullptr : &characters[rank];
    // A controller has its own lag. Steering from the velocity that it reached would apply that lag twice.
    const steering::Decision decision =
        steering::steer(scene_, agent, rank, character ? character->wanted : flat(agent.velocity), worker.neighbours,
                        report_ && report_->agent == number ? report_ : nullptr);
    agent.target_distance = decision.target_distance;
    agent.path_progress = decision.path_progress;

    const Vec2 before = flat(agent.position);
    if (character) {
        drive(driven_controller(preset_, group), decision, agent, *character, worker.nearby);
    } else {
        agent.velocity = to_3d(decision.velocity, agent.velocity.y);
        move_light_agent(level_.world, preset_.character.jump, group.radius, decision.skipped, scene_.time, scene_.dt,
                         agent);
    }
    agent.travelled += glm::distance(before, flat(agent.position));
    if (!decision.skipped)
        agent.yaw =
            steering::steered_yaw(group, agent.yaw, character ? decision.velocity : flat(agent.velocity), scene_.dt);
    if (recall(decision, number, agent) && character)
        *character = start_character(driven_controller(preset_, group), {level_.world, scene_.time + scene_.dt},
                                     agent.position, agent.yaw, worker.nearby);
    if (character)
        character->motion.yaw = {agent.yaw, 0};
}

void CrowdStep::drive(const CharacterParams& controller, const steering::Decision& decision, Agent& agent,
                      Character& character, Nearby& nearby) const {
    Input stick;
    if (!decision.skipped && controller.move.walk_speed > 0)
        stick.move = Vec2(decision.velocity.x, -decision.velocity.y) / controller.move.walk_speed;
    step_character(controller, {level_.world, scene_.time, scene_.dt}, stick, {}, character, nearby);
    agent.position = character.position;
    agent.velocity = character.velocity;
    agent.grounded = character.ground.grounded;
}

bool CrowdStep::recall(const steering::Decision& decision, int number, Agent& agent) const {
    const AgentGroup& group = preset_.agents[agent.group];
    const double time = scene_.time + scene_.dt;
    if (agent.position.y < level_.kill_height) {
        respawn_agent(preset_, level_, time, number, agent);
        return true;
    }
    if (group.leash <= 0 || !decision.target)
        return false;
    const Vec3 target = to_3d(decision.target->position, decision.target->height);
    if (glm::distance(agent.position, target) <= group.leash)
        return false;
    // It stands to its target as it stood to the player at the start, as the camera sees it.
    const Vec2 offset = Vec2(group.home_right, group.home_back) +
                        steering::scatter_offset(group, scene_.seed, agent.group, agent.member);
    const Vec2 wanted = flat(target) + rotate(clamp_length(offset, group.leash / 2), scene_.camera_yaw);
    const auto place = find_standing_place(level_.world, target, wanted, group.radius, time, Sight::clear);
    if (!place || glm::distance(*place, target) > group.leash)
        return false;
    agent.position = *place;
    agent.velocity = Vec3(0);
    agent.grounded = true;
    return true;
}

} // namespace feelbench

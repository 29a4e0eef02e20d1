#include "core/sim/crowd.h"

#include "core/sim/agent_body.h"
#include "core/sim/crowd_members.h"
#include "core/steering/movers.h"
#include "core/steering/steer.h"

#include <omp.h>

namespace feelbench {

/// One thread's working memory, on cache lines of its own.
struct alignas(128) CrowdWorker {
    std::vector<steering::Neighbour> neighbours;
    CharacterScratch character;
};

struct CrowdScratch::Buffers {
    std::vector<steering::Troop> troops;
    std::vector<steering::Disc> obstacles;
    std::vector<CrowdWorker> workers;
};

CrowdScratch::CrowdScratch() : buffers_(std::make_unique<Buffers>()) {}
CrowdScratch::~CrowdScratch() = default;
CrowdScratch::CrowdScratch(CrowdScratch&&) noexcept = default;
CrowdScratch& CrowdScratch::operator=(CrowdScratch&&) noexcept = default;

namespace {

/// Below about a millisecond of work, waking threads and waiting for them costs more than it saves.
bool worth_threads(const AgentGroup& group) {
    return group.count >= (group.mover == AgentMover::character ? 500 : 2000);
}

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
void take_snapshot(const Preset& preset, const Spawn& spawn, const Crowd& crowd, std::vector<steering::Troop>& troops) {
    troops.resize(preset.agents.size());
    int number = 0;
    for (std::size_t index = 0; index < troops.size(); ++index) {
        const AgentGroup& group = preset.agents[index];
        steering::Troop& troop = troops[index];
        troop.params = &group;
        troop.home = {home_of(group, spawn), Vec2(0), spawn.position.y, spawn.yaw};
        troop.gain = steering::steering_gain(group, preset.dt());
        lay_route(group, spawn, troop.route);
        troop.bodies.resize(group.count);
        for (steering::Body& body : troop.bodies) {
            const Agent& agent = crowd.agents[number];
            body = {flat(agent.position), flat(agent.velocity), agent.position.y, agent.yaw, group.radius, number++};
        }
        troop.grid.build(troop.bodies, cell_size_for(group));
    }
}

/// One tick of one group.
class GroupStep {
public:
    GroupStep(const Preset& preset, const World& world, const steering::Scene& scene, int index, Crowd& crowd,
              Report* report)
        : preset_(preset), world_(world), scene_(scene), group_(preset.agents[index]), crowd_(crowd),
          characters_(crowd.characters[index]), controller_(driven_controller(preset, group_)), report_(report),
          first_(scene.troops[index].bodies.front().id) {}

    void step_agent(int number, CrowdWorker& worker) const {
        Agent& agent = crowd_.agents[number];
        const int member = number - first_;
        Character* character = characters_.empty() ? nullptr : &characters_[member];
        // A controller has its own lag. Steering from the velocity that it reached would apply that lag twice.
        const steering::Decision decision =
            steering::steer(scene_, agent, member, character ? character->wanted : flat(agent.velocity),
                            worker.neighbours, report_ && report_->agent == number ? report_ : nullptr);
        agent.target_distance = decision.target_distance;
        agent.path_progress = decision.path_progress;

        const Vec2 before = flat(agent.position);
        if (character) {
            drive(decision, agent, *character, worker.character);
        } else {
            agent.velocity = lift(decision.velocity, agent.velocity.y);
            move_light_agent(world_, controller_.jump, group_.radius, decision.skipped, scene_.time, scene_.dt, agent);
        }
        agent.travelled += glm::distance(before, flat(agent.position));
        if (!decision.skipped)
            agent.yaw = steering::steered_yaw(group_, agent.yaw, character ? decision.velocity : flat(agent.velocity),
                                              scene_.dt);
        if (recall(decision, number, agent) && character)
            *character = start_character(controller_, world_, agent.position, agent.yaw, scene_.time + scene_.dt,
                                         worker.character);
        if (character)
            character->motion.yaw = {agent.yaw, 0};
    }

private:
    void drive(const steering::Decision& decision, Agent& agent, Character& character,
               CharacterScratch& scratch) const {
        Input stick;
        if (!decision.skipped && group_.max_speed > 0)
            stick.move = Vec2(decision.velocity.x, -decision.velocity.y) / group_.max_speed;
        step_character(controller_, world_, stick, 0, scene_.time, scene_.dt, character, scratch, nullptr);
        agent.position = character.position;
        agent.velocity = character.velocity;
        agent.grounded = character.footing.grounded;
    }

    /// Brings back an agent that has fallen off the level or run out of leash.
    bool recall(const steering::Decision& decision, int number, Agent& agent) const {
        const double time = scene_.time + scene_.dt;
        if (agent.position.y < world_.kill_height()) {
            agent = spawn_agent(preset_, world_, agent.group, number - first_, number, time);
            return true;
        }
        if (group_.leash <= 0 || !decision.target)
            return false;
        const Vec3 target = lift(decision.target->position, decision.target->height);
        if (glm::distance(agent.position, target) <= group_.leash)
            return false;
        // It stands to its target as it stood to the player at the start, as the camera sees it.
        const Vec2 offset = Vec2(group_.home_right, group_.home_back) +
                            steering::scatter_offset(group_, scene_.seed, agent.group, number - first_);
        const Vec2 wanted = flat(target) + turned(limited(offset, group_.leash / 2), scene_.camera_yaw);
        const auto place = find_standing_place(world_, target, wanted, group_.radius, time, Sight::clear);
        if (!place || glm::distance(*place, target) > group_.leash)
            return false;
        agent.position = *place;
        agent.velocity = Vec3(0);
        agent.grounded = true;
        return true;
    }

    const Preset& preset_;
    const World& world_;
    const steering::Scene& scene_;
    const AgentGroup& group_;
    Crowd& crowd_;
    std::vector<Character>& characters_;
    CharacterParams controller_;
    Report* report_;
    int first_; ///< the number of the group's first agent
};

void step_group(const GroupStep& step, const steering::Troop& troop, std::vector<CrowdWorker>& workers) {
    const std::span<const steering::Body> order = troop.grid.sorted();
    const int threads = worth_threads(*troop.params) ? omp_get_max_threads() : 1;
    if (std::ssize(workers) < threads)
        workers.resize(threads);
    if (threads == 1) {
        for (const steering::Body& body : order)
            step.step_agent(body.id, workers.front());
        return;
    }
    // Handed out in small batches, so that a thread which loses its core holds up little of the work.
#pragma omp parallel for schedule(dynamic, 128)
    for (int place = 0; place < troop.params->count; ++place)
        step.step_agent(order[place].id, workers[omp_get_thread_num()]);
}

} // namespace

void step_crowd(const Preset& preset, const World& world, const Input& input, State& state, CrowdScratch& scratch,
                Report* report) {
    adapt_crowd(preset, world, state);
    if (state.crowd.agents.empty())
        return;
    CrowdScratch::Buffers& buffers = scratch.buffers();
    take_snapshot(preset, world.level().spawn, state.crowd, buffers.troops);
    buffers.obstacles.clear();
    for (const Obstacle& obstacle : world.obstacles())
        buffers.obstacles.push_back({obstacle.center, obstacle.radius, obstacle.bottom, obstacle.top});

    const LevelSenses senses(world, buffers.obstacles, state.time);
    const Character& player = state.player;
    const steering::Scene scene{.troops = buffers.troops,
                                .level = &senses,
                                .player = {flat(player.position), flat(player.velocity), player.position.y,
                                           player.yaw(), preset.character.body.radius},
                                .point = input.target,
                                .cursor = input.cursor,
                                .camera_yaw = state.camera.view.yaw,
                                .time = state.time,
                                .dt = preset.dt(),
                                .seed = static_cast<std::uint32_t>(preset.seed),
                                .player_floor = player.floor_height};
    for (int index = 0; index < std::ssize(preset.agents); ++index)
        if (preset.agents[index].count > 0)
            step_group(GroupStep(preset, world, scene, index, state.crowd, report), buffers.troops[index],
                       buffers.workers);
}

} // namespace feelbench

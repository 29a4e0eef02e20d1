#include "core/kernel/steering/crowd_step.h"

#include "core/kernel/math/prefetch.h"
#include "core/kernel/paths/crossing.h"
#include "core/kernel/steering/movers.h"
#include "core/kernel/steering/snapshot.h"

namespace feelbench {
namespace {

/// Agents are stepped in the order of their places, which in a big crowd is all over memory.
void prefetch_agent(const Agent& agent) {
    prefetch(&agent.position);
    prefetch(&agent.travelled);
    prefetch(&agent.grounded);
}

} // namespace

CrowdStep::CrowdStep(const PresetData& preset, const CrowdLevel& level, const CrowdTargets& targets, double time,
                     double dt, Crowd& crowd, steering::CrowdSnapshot& snapshot, Report* report)
    : preset_(preset), level_(level), crowd_(crowd), senses_(level.world, level.obstacles, time), report_(report) {
    scene_ = {.level = &senses_,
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
    take_snapshot(preset, level, crowd, snapshot, scene_);
}

struct CrowdStep::Member {
    int number = 0;
    Agent* agent = nullptr;
    Character* character = nullptr;
    Journey* journey = nullptr;
    Vec2 start{0};
    Vec2 velocity{0}; ///< what it steers from, and then what it has chosen
    bool crossing = false;
    bool skipped = false;
    std::optional<Vec3> leash_end;
};

void CrowdStep::step_agents(std::span<const steering::Body> bodies, CrowdWorker& worker) const {
    std::array<Member, steering::batch_size> batch;
    for (std::size_t first = 0; first < bodies.size(); first += batch.size()) {
        const std::span<Member> members = std::span(batch).first(std::min(batch.size(), bodies.size() - first));
        for (std::size_t index = 0; index < members.size(); ++index) {
            if (const std::size_t later = first + index + batch.size(); later < bodies.size())
                prefetch_agent(crowd_.agents[bodies[later].id]);
            enlist(bodies[first + index].id, members[index]);
        }
        decide(members, worker);
        if (!members.front().character)
            move_light_agents(members);
        for (const Member& member : members) {
            if (member.character)
                move_character(member, worker.nearby);
            finish(member, worker.nearby);
        }
    }
}

void CrowdStep::enlist(int number, Member& member) const {
    Agent& agent = crowd_.agents[number];
    CrowdGroup& group = crowd_.groups[agent.group];
    const steering::GroupSnapshot& snapshot = scene_.snapshots[agent.group];
    const int rank = number - snapshot.bodies.front().id;
    member.number = number;
    member.agent = &agent;
    member.character = group.characters.empty() ? nullptr : &group.characters[rank];
    member.journey = group.journeys.empty() ? nullptr : &group.journeys[rank];
    member.start = flat(agent.position);
    // A controller has its own lag. Steering from the velocity that it reached would apply that lag twice.
    member.velocity = member.character ? member.character->wanted : flat(agent.velocity);
    member.crossing = member.skipped = false;
    member.leash_end.reset();
    if (Journey* journey = member.journey) {
        if (const std::uint32_t id = snapshot.navigation ? snapshot.navigation->id() : 0; journey->navigation != id)
            *journey = {.navigation = id, .alert = journey->alert};
        member.crossing = member.character && journey->crossing.link >= 0;
    }
}

void CrowdStep::decide(std::span<Member> members, CrowdWorker& worker) const {
    const steering::GroupSnapshot& group = scene_.snapshots[members.front().agent->group];
    std::size_t count = 0;
    for (const Member& member : members) {
        if (member.crossing)
            continue;
        steering::SteeringTask& task = worker.tasks[count++];
        task.agent = member.agent;
        task.rank = member.number - group.bodies.front().id;
        task.velocity = member.velocity;
        task.journey = member.journey;
        task.report = report_ && report_->agent == member.number ? report_ : nullptr;
    }
    steering::steer(scene_, std::span(worker.tasks).first(count),
                    crowd_.groups[members.front().agent->group].memories.data(), worker.steering);
    count = 0;
    for (Member& member : members) {
        if (member.crossing)
            continue;
        const steering::Decision& decision = worker.tasks[count++].decision;
        member.agent->target_distance = decision.target_distance;
        member.agent->path_progress = decision.path_progress;
        member.velocity = decision.velocity;
        member.skipped = decision.skipped;
        if (group.params->leash > 0 && decision.target)
            member.leash_end = to_3d(decision.target->position, decision.target->height);
    }
}

void CrowdStep::move_light_agents(std::span<const Member> members) const {
    constexpr double widest_room = 100;
    const double radius = preset_.agents[members.front().agent->group].radius;
    const auto move_of = [&](const Member& member) { return member.skipped ? Vec2(0) : member.velocity * scene_.dt; };
    const auto room_of = [&](const Member& member) {
        return room_needed(member.agent->position, radius, move_of(member));
    };
    Bounds room = room_of(members.front());
    for (const Member& member : members)
        room = room.merged(room_of(member));
    // A floor that is open to them all is open to each, so no result depends on who shares a batch.
    const std::optional<BoxPiece> shared = glm::distance(room.low, room.high) < widest_room
                                               ? find_open_floor(level_.world, room, scene_.time)
                                               : std::nullopt;
    for (const Member& member : members) {
        Agent& agent = *member.agent;
        agent.velocity = to_3d(member.velocity, agent.velocity.y);
        const auto crosses = [&](const std::optional<BoxPiece>& floor) {
            return floor && cross_open_floor(*floor, radius, move_of(member), agent);
        };
        if (!(shared ? crosses(shared) : crosses(find_open_floor(level_.world, room_of(member), scene_.time))))
            move_light_agent(level_.world, preset_.character.jump, radius, member.skipped, scene_.time, scene_.dt,
                             agent);
    }
}

void CrowdStep::move_character(const Member& member, Nearby& nearby) const {
    const double top_speed = preset_.agents[member.agent->group].max_speed;
    if (member.crossing)
        cross_link(member.number, *member.journey, *member.character, nearby);
    else
        drive({.move = member.skipped ? Vec2(0) : paths::stick_for(member.velocity, top_speed)}, *member.agent,
              *member.character, nearby);
}

void CrowdStep::finish(const Member& member, Nearby& nearby) const {
    Agent& agent = *member.agent;
    const AgentGroup& group = preset_.agents[agent.group];
    Character* character = member.character;
    agent.travelled += glm::distance(member.start, flat(agent.position));
    if (!member.skipped)
        agent.yaw =
            steering::steered_yaw(group, agent.yaw, character ? member.velocity : flat(agent.velocity), scene_.dt);
    const bool recalled = recall(member.leash_end, member.number, agent);
    if (recalled && member.journey)
        *member.journey = {};
    if (recalled)
        for (std::vector<RuleMemory>& memories : crowd_.groups[agent.group].memories)
            if (!memories.empty())
                memories[member.number - scene_.snapshots[agent.group].bodies.front().id] = {};
    if (recalled && character)
        *character = start_character(driven_controller(preset_, group), {level_.world, scene_.time + scene_.dt},
                                     agent.position, agent.yaw, nearby);
    if (character)
        character->motion.yaw = {agent.yaw, 0};
}

void CrowdStep::cross_link(int number, Journey& journey, Character& character, Nearby& nearby) const {
    Agent& agent = crowd_.agents[number];
    const paths::Link& link = scene_.snapshots[agent.group].navigation->links()[journey.crossing.link];
    drive(paths::crossing_input(link, journey.crossing, character, preset_.agents[agent.group].max_speed), agent,
          character, nearby);
    if (report_ && report_->agent == number)
        report_->line("agent.link", link.start, link.end);
    if (paths::advance_crossing(link, character, scene_.dt, journey.crossing) != paths::CrossingResult::under_way)
        journey = {.navigation = journey.navigation, .alert = journey.alert};
}

void CrowdStep::drive(const Input& input, Agent& agent, Character& character, Nearby& nearby) const {
    step_character(driven_controller(preset_, preset_.agents[agent.group]),
                   {level_.world, scene_.time, scene_.dt, &preset_.rules.smoothing}, input, {}, character, nearby);
    agent.position = character.position;
    agent.velocity = character.velocity;
    agent.grounded = character.ground.grounded;
}

bool CrowdStep::recall(const std::optional<Vec3>& leash_end, int number, Agent& agent) const {
    const AgentGroup& group = preset_.agents[agent.group];
    const double time = scene_.time + scene_.dt;
    if (agent.position.y < level_.kill_height) {
        respawn_agent(preset_, level_, time, number, agent);
        return true;
    }
    if (!leash_end)
        return false;
    const Vec3 target = *leash_end;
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

#include "tests/stage/stage.h"

#include "core/io/built_ins.h"
#include "core/kernel/moves/character.h"
#include "core/kernel/steering/agent_body.h"
#include "core/levels/level_file.h"

#include <gtest/gtest.h>

#include <set>

// Plays every shipped preset as a restless player would, and watches for what that player would complain of.
namespace feelbench::testing {
namespace {

/// Long pushes, which end up against walls, mixed with bursts of mashing.
Tape rough_tape(std::mt19937& random, double seconds) {
    Tape tape;
    while (tape.duration() < seconds) {
        const Tape mashing = random_tape(random, uniform(random, 0.5, 3));
        const double start = tape.duration();
        for (std::size_t row = 0; row + 1 < mashing.rows.size(); ++row)
            tape.record(start + mashing.rows[row].time, start + mashing.rows[row + 1].time, mashing.rows[row].input);
        Input push = tape.rows.back().input;
        push = {.move = heading(uniform(random, 0, 360)), .target = push.target, .cursor = push.cursor};
        tape.record(tape.duration(), tape.duration() + uniform(random, 2, 4), push);
    }
    return tape;
}

/// How long something has been true without a break, and the longest that it ever was.
struct Streak {
    double seconds = 0;
    double longest = 0;
    double ended_at = 0;

    void add(bool holds, double dt, double time) {
        seconds = holds ? seconds + dt : 0;
        if (seconds > longest) {
            longest = seconds;
            ended_at = time;
        }
    }
};

class Witness {
public:
    Witness(const Preset& preset, const World& world) : preset_(preset), world_(world) {}

    Streak sticking;
    Streak jitter;
    Streak frozen_agent;
    Streak tunnelling;

    void see(const State& state) {
        if (state.tick > 0 && !state.player.events.respawned) {
            watch_player(state);
            watch_agents(state);
        }
        last_ = state;
    }

private:
    /// The speed that the level leaves of the wanted one, by geometry alone.
    double speed_allowed(const State& state) {
        const Character& player = state.player;
        const MoverRules rules = rules_for(preset_.character.body, player.crouched);
        const Vec2 stride = player.wanted * preset_.dt();
        const LevelProps props(world_.level(), state.props);
        nearby_.gather({world_, state.time, &props}, rules.reach(player.position, to_3d(stride)));
        const Vec3 feet = walk(nearby_, rules, player.position, player.ground, stride).feet;
        return glm::distance(flat(feet), flat(player.position)) / preset_.dt();
    }

    void watch_player(const State& state) {
        const Character& player = state.player;
        const double dt = preset_.dt();
        const Vec3 moved = player.position - last_.player.position;
        const Vec3 waist = up * preset_.character.body.radius;
        tunnelling.add(world_.cast_fixed(last_.player.position + waist, player.position + waist, 0).has_value(), dt,
                       state.time);
        const bool steady = state.input == last_.input && state.input.look == Vec2(0);
        const double allowed = steady && player.ground.grounded && !player.is_in(swim_move) ? speed_allowed(state) : 0;
        // Nearly head-on, Quake's friction holds the body still, as it does in Quake.
        const bool glancing = allowed > 0.2 * glm::length(player.wanted);
        sticking.add(glancing && glm::length(flat(moved)) / dt < 0.45 * allowed, dt, state.time);
        jitter.add(steady && glm::length(moved) > 1e-3 && glm::dot(moved, last_moved_) < 0, dt, state.time);
        last_moved_ = moved;
    }

    void watch_agents(const State& state) {
        rests_.resize(state.crowd.agents.size());
        bool frozen = false;
        for (std::size_t number = 0; number < rests_.size(); ++number) {
            const Agent& agent = state.crowd.agents[number];
            const Agent& before = last_.crowd.agents[number];
            const AgentGroup& group = preset_.agents[agent.group];
            const bool recalled = glm::distance(agent.position, before.position) > 2;
            if (!recalled && world_.cast_fixed(sphere_center(before.position, group.radius),
                                               sphere_center(agent.position, group.radius), 0))
                tunnelling.add(true, preset_.dt(), state.time);
            // Agents with somewhere to stop may stop. Those that avoid walls and roam have no excuse.
            const bool roams = group.has(BehaviourKind::avoid_walls) &&
                               (group.has(BehaviourKind::wander) || group.has(BehaviourKind::pursue));
            if (!roams || glm::distance(agent.position, rests_[number].place) > 0.3)
                rests_[number] = {agent.position, state.time};
            frozen = frozen || state.time - rests_[number].since > 8;
        }
        frozen_agent.add(frozen, preset_.dt(), state.time);
    }

    struct Rest {
        Vec3 place{0};
        double since = 0;
    };

    const Preset& preset_;
    const World& world_;
    State last_;
    Vec3 last_moved_{0};
    Nearby nearby_;
    std::vector<Rest> rests_;
};

TEST(RoughPlay, NoShippedPresetSticksTunnelsJittersOrFreezes) {
    int seed = 0;
    for (const std::string& name : built_in_presets.names()) {
        const Preset preset = preset_with(name);
        const bool crowded = std::ranges::any_of(preset.agents, [](const AgentGroup& g) { return g.count > 20; });
        for (const std::string& level :
             crowded ? std::set{preset.level} : std::set<std::string>{preset.level, "gym", "playground", "pillars"}) {
            SCOPED_TRACE(fmt::format("{} on {}, seed {}", name, level, ++seed));
            Warnings warnings;
            const World world(read_level(built_in_levels.find(level), warnings));
            std::mt19937 random(seed);
            Witness witness(preset, world);
            run_tape(preset, world, rough_tape(random, 180), [&](const State& state) { witness.see(state); });
            EXPECT_LT(witness.sticking.longest, 1.5) << "until " << witness.sticking.ended_at;
            EXPECT_LT(witness.jitter.longest, 6 * preset.dt()) << "until " << witness.jitter.ended_at;
            EXPECT_EQ(witness.tunnelling.longest, 0) << "at " << witness.tunnelling.ended_at;
            EXPECT_EQ(witness.frozen_agent.longest, 0) << "until " << witness.frozen_agent.ended_at;
        }
    }
    EXPECT_GT(seed, 50);
}

} // namespace
} // namespace feelbench::testing

#include "tests/stage/stage.h"

#include "core/kernel/collision/nearby.h"
#include "core/runs/channels.h"

#include <gtest/gtest.h>

#include <set>

namespace feelbench::testing {
namespace {

Value random_value(std::mt19937& random, const Param& param) {
    // The ends of a slider are where the zeros are.
    const double drawn = uniform(random, param.slider.min, param.slider.max);
    const double end = random() % 2 == 0 ? param.slider.min : param.slider.max;
    const double number = std::clamp(random() % 6 == 0 ? end : drawn, param.valid.min, param.valid.max);
    switch (param.kind) {
    case Param::Kind::number:
        return number;
    case Param::Kind::integer:
        return std::round(std::min(number, 5.0));
    case Param::Kind::flag:
        return random() % 2 == 0;
    case Param::Kind::choice:
        return std::string(param.choices[random() % param.choices.size()]);
    default:
        return param.get();
    }
}

Preset random_preset(std::mt19937& random) {
    Preset preset = reference_preset();
    // A smoothing's slider depends on its law, so the numbers are drawn once the choices are made.
    for (const bool numbers : {false, true})
        for (const Param& param : parameters(preset).params)
            if (param.is_numeric() == numbers)
                set_param(param, random_value(random, param));
    if (random() % 3 != 0)
        preset.character.body.kind = BodyKind::kinematic;
    return preset;
}

/// A shipped feel with every move on, each with random settings, and modifiers that change the speed and the camera.
Preset random_acrobat(std::mt19937& random) {
    Preset preset = preset_with(
        "full-platformer", {"wall_run.enabled=true", "modifiers.1.when=volume:zone", "modifiers.2.when=button:aim"});
    for (const Param& param : parameters(preset).params) {
        const auto owns = [&](const Move* move) { return param.key.starts_with(message(move->name, ".")); };
        if (std::ranges::any_of(moves, owns) && !param.key.ends_with(".enabled") && param.key != "dash.mode" &&
            random() % 3 == 0)
            set_param(param, random_value(random, param));
    }
    preset.camera.lock_on.enabled = random() % 2 == 0;
    preset.camera.shake.dash = 1;
    preset.camera.swap_button = static_cast<ButtonChoice>(button_number(&Input::aim) + 1);
    preset.camera.shoulder = 0.3;
    preset.agents = {{.count = 4, .spacing = 4, .behaviours = {{.kind = BehaviourKind::wander}}}};
    preset.tick_rate = std::array{30, 60, 144}[random() % 3];
    return preset;
}

struct RandomPlay {
    Preset preset;
    World world;
    Tape tape;
};

/// Odd seeds try any parameters at all, and even ones all the moves together.
RandomPlay random_play(int seed, bool moving, double seconds) {
    std::mt19937 random(seed);
    if (seed % 2 == 1)
        return {random_preset(random), World(random_yard(random, moving)), random_tape(random, seconds)};
    return {random_acrobat(random), World(yard_for_moves(random, moving)), tape_for_moves(random, 3 * seconds)};
}

/// How far the bare capsule, without its skin, is inside the level.
double depth_in_level(const Preset& preset, const World& world, const State& state) {
    const BodyParams& body = preset.character.body;
    const double radius = body.radius + body.skin;
    const Capsule capsule{state.player.position + up * radius,
                          std::max(body.capsule_height(state.player.crouched) - body.radius - radius, 0.0), radius};
    Nearby nearby;
    nearby.gather({world, state.time}, capsule.bounds());
    const auto gap = nearby.deepest(capsule);
    return gap ? radius - gap->distance : 0;
}

class AnySeed : public ::testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Property, AnySeed, ::testing::Range(0, 100));

TEST_P(AnySeed, NothingIsNanAndTheBodyIsNeverInASolid) {
    const RandomPlay play = random_play(GetParam(), GetParam() % 3 == 0, 15);
    const State blank;
    double deepest = 0;
    std::string_view not_finite;
    run_tape(play.preset, play.world, play.tape, [&](const State& state) {
        deepest = std::max(deepest, depth_in_level(play.preset, play.world, state));
        // Channels that watch an agent or a model are NaN when there is none.
        for (const Channel& channel : channels())
            if (!std::isfinite(channel.read(state, 0)) && std::isfinite(channel.read(blank, 0)))
                not_finite = channel.key;
        for (const Agent& agent : state.crowd.agents)
            if (!std::isfinite(glm::length(agent.position + agent.velocity) + agent.yaw))
                not_finite = "agent";
    });
    EXPECT_EQ(not_finite, "");
    EXPECT_LT(deepest, 1e-3);
}

TEST_P(AnySeed, ACopiedStateStepsAsTheOriginalDoes) {
    const auto [preset, world, tape] = random_play(1000 + GetParam(), true, 4);
    Scratch scratch;
    State state = start_state(preset, world, scratch);
    while (state.time < tape.duration()) {
        const Input& input = next_input(tape, preset, state);
        State copy = state;
        step(preset, world, input, state, scratch);
        if (state.tick % 7 != 0)
            continue;
        // Neither fresh working memory nor a report may change the result.
        Scratch fresh;
        Report report{.agent = 0};
        step(preset, world, input, copy, fresh, &report);
        ASSERT_TRUE(copy == state) << "tick " << state.tick;
    }
}

TEST(Property, RandomPlayReachesEveryStateAndNoMoveTeleports) {
    std::set<Mode> seen;
    for (int seed = 0; seed < 40; seed += 2) {
        const RandomPlay play = random_play(seed, false, 15);
        Character last;
        run_tape(play.preset, play.world, play.tape, [&](const State& state) {
            const Character& now = state.player;
            seen.insert(now.mode);
            const double speed =
                std::max({glm::length(now.velocity), glm::length(last.velocity), play.preset.character.dash.speed * 2});
            const double allowed = (speed + 15) * play.preset.dt() + play.preset.character.body.snap_distance;
            EXPECT_TRUE(state.tick == 0 || glm::distance(now.position, last.position) < allowed)
                << seed << " at " << state.time;
            last = now;
        });
    }
    for (int mode = 0; mode < std::ssize(modes); ++mode)
        EXPECT_TRUE(seen.contains(static_cast<Mode>(mode)) || modes[mode].name == "back") << modes[mode].name;
}

TEST(Property, AHeldStickNeitherJittersNorHangsNorLurchesInClutter) {
    for (const int seed : {9, 15, 30, 105, 297, 347}) {
        std::mt19937 random(seed);
        const World world(random_yard(random, false));
        const Preset preset =
            preset_with("plain", {"tick_rate=30", seed % 5 == 0 ? "body.radius=0.6" : "body.radius=0.35"});
        Scratch scratch;
        State state = start_state(preset, world, scratch);
        for (int hold = 0; hold < 30; ++hold) {
            const Vec2 stick = heading(uniform(random, 0, 360));
            const bool jumps = random() % 3 == 0;
            Vec3 net{0};
            double path = 0;
            for (int tick = 0; tick < 75; ++tick) {
                const Character before = state.player;
                step(preset, world, {.move = stick, .jump = jumps && tick < 3}, state, scratch);
                const Vec3 moved = state.player.position - before.position;
                const bool walked = before.ground.grounded && state.player.ground.grounded;
                ASSERT_LT(walked ? glm::length(flat(moved)) * 30 : 0, 5 * 1.1) << seed << ", " << hold;
                net += tick < 60 ? Vec3(0) : moved;
                path += tick < 60 ? 0 : glm::length(moved);
            }
            ASSERT_TRUE(path < 2e-3 ? state.player.ground.grounded : glm::length(net) > path / 10)
                << seed << ", " << hold;
        }
    }
}

TEST(Property, TheMostExtremeValuesStayFinite) {
    std::mt19937 random(5);
    const World world(yard_for_moves(random, false));
    const Tape tape = tape_for_moves(random, 2.5);
    for (const char* name : {"default", "tutorial-fps", "full-platformer", "parkour"}) {
        Preset preset = preset_with(name);
        preset.agents.clear();
        for (const Param& param : parameters(preset).params) {
            if (!param.is_numeric() || !param.applies)
                continue;
            const Value before = param.get();
            for (const double extreme : {param.valid.min, param.valid.max}) {
                set_param(param, extreme);
                const State end = run_tape(preset, world, tape);
                EXPECT_TRUE(std::isfinite(glm::length(end.player.position + end.camera.view.eye) + end.camera.view.yaw))
                    << name << ": " << param.key << " = " << extreme;
            }
            set_param(param, before);
        }
    }
}

/// All that a user can see of a run.
std::vector<double> output_of(Preset preset, const World& world, const Tape& tape) {
    std::vector<double> output;
    Scratch scratch;
    State state = start_state(preset, world, scratch);
    const Rig rig = preset.camera.rig;
    while (state.time < tape.duration()) {
        preset.camera.rig = state.time > tape.duration() - 1 ? Rig::first_person : rig;
        if (state.tick % 100 == 50)
            apply_impulse(state.player, {3, 3, 0});
        step(preset, world, next_input(tape, preset, state), state, scratch);
        const View& view = state.camera.view;
        const Character& player = state.player;
        output.insert(output.end(), {player.position.x, player.position.y, player.position.z, player.yaw(), view.eye.x,
                                     view.eye.y, view.eye.z, view.yaw, view.pitch, view.fov, view.opacity,
                                     player.invulnerable ? 1.0 : 0.0, 1.0 * view.occluder});
        for (const Agent& agent : state.crowd.agents)
            output.push_back(agent.position.x);
    }
    return output;
}

std::vector<Value> other_values(const Param& param) {
    if (param.kind == Param::Kind::flag)
        return {!std::get<bool>(param.get())};
    std::vector<Value> values;
    values.reserve(param.choices.size() + 2);
    for (const std::string_view choice : param.choices)
        values.emplace_back(std::string(choice));
    if (param.is_numeric())
        for (const double share : {0.1, 0.8})
            values.emplace_back(param.kind == Param::Kind::integer
                                    ? std::round(std::lerp(param.slider.min, param.slider.max, share))
                                    : std::lerp(param.slider.min, param.slider.max, share));
    return values;
}

// The agents' rows have such a test in tests/core/steering, and the model's and the animation's with the animation.
TEST(Property, NoSliderIsDead) {
    std::vector<std::string> unproven;
    Preset reference = reference_preset();
    for (const Param& param : parameters(reference).params)
        if (param.kind != Param::Kind::text && !param.key.starts_with("agents.") && !param.key.starts_with("model.") &&
            !param.key.starts_with("animation.") && param.tab != "Goals")
            unproven.push_back(param.key);
    ASSERT_GT(unproven.size(), 100U);

    for (int seed = 0; seed < 400 && !unproven.empty(); ++seed) {
        RandomPlay play = random_play(seed, true, 8);
        Preset& preset = play.preset;
        preset.tick_rate = 30;
        for (AgentGroup& group : preset.agents) // or nearly every change would wait for a bake
            group.navigate = false;
        const World& world = play.world;
        const Tape& tape = play.tape;
        const std::vector<double> before = output_of(preset, world, tape);
        std::erase_if(unproven, [&](const std::string& key) {
            Preset changed = preset;
            const ParamTable table = parameters(changed);
            const Param& param = table.at(key);
            return param.applies && std::ranges::any_of(other_values(param), [&](const Value& value) {
                       set_param(param, value);
                       return output_of(changed, world, tape) != before;
                   });
        });
    }
    EXPECT_EQ(unproven, std::vector<std::string>{});
}

} // namespace
} // namespace feelbench::testing

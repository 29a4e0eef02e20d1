#include "tests/core/animation/figures.h"

#include "core/runs/preset_file.h"
#include "core/runs/run.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <numeric>
#include <random>

namespace feelbench::testing {
namespace {

using ::testing::ElementsAre;

Tape varied_take() {
    Warnings warnings;
    return parse_tape("time,move_x,move_y,jump,run\n0,0,0.6,0,0\n0.5,1,0,0,0\n1,0,1,0,1\n1.5,0,1,1,0\n2.5,0,-1,0,0\n"
                      "3,0,0,0,0\n3.5,0,0,0,0\n",
                      "take", warnings);
}

TEST(Animation, CrossFadesInTheFadeTimeFromTheClipsStart) {
    const AnimationParams params{.style = AnimationStyle::cross_fade, .fade_time = 0.3, .follow_speed = 0};
    AnimationState state;
    for (int visit = 0; visit < 2; ++visit) {
        play(params, going(Mode::idle, 0), 60, state);
        play(params, going(Mode::walk, 3), 6, state);
        EXPECT_NEAR(state.weights[Role::walk], 6 * tick / 0.3, 1e-5);
        EXPECT_NEAR(state.weights[Role::idle], 1 - 6 * tick / 0.3, 1e-5);
        EXPECT_NEAR(state.clocks[Role::walk].seconds, 6 * tick, 1e-9);
    }
}

TEST(Animation, TheOrbitTutorialDampsItsSpeedValueAndDropsIt) {
    Warnings warnings;
    const AnimationParams params = load_preset("tutorial-orbit", warnings).animation;
    AnimationState state;
    play(params, going(Mode::walk, 2), 3, state);
    EXPECT_GT(state.speed_value.value, 0);
    EXPECT_LT(state.speed_value.value, 0.25);
    play(params, going(Mode::walk, 2), 120, state);
    EXPECT_EQ(state.weights[Role::walk], 1);
    play(params, going(Mode::run, 5), 120, state);
    EXPECT_EQ(state.weights[Role::run], 1);
    play(params, going(Mode::idle, 0), 1, state);
    EXPECT_EQ(state.weights[Role::idle], 1);
}

TEST(Animation, WeightsAlwaysSumToOne) {
    std::mt19937 random(5);
    AnimationParams params;
    AnimationState state;
    for (int change = 0; change < 2000; ++change) {
        params.style = static_cast<AnimationStyle>(random() % 2);
        params.fade_time = 0.2 * static_cast<double>(random() % 3);
        play(params, going(static_cast<Mode>(random() % modes.size()), static_cast<double>(random() % 8)),
             static_cast<int>(random() % 20), state);
        ASSERT_NEAR(std::accumulate(state.weights.values.begin(), state.weights.values.end(), 0.0), 1, 1e-3);
    }
}

TEST(Animation, EveryParameterChangesThePoseAndNoneTheMotion) {
    const World world(flat_level());
    const auto outcome = [&](const Preset& preset) {
        const Figure figure(mannequin(), fit_to(preset.character.body, preset.model));
        std::vector<glm::vec3> hand;
        const State last = run_tape(preset, world, varied_take(), [&](const State& state) {
            if (state.tick % 4 == 0)
                hand.push_back(place_of(figure, state.animation, "left_hand"));
        });
        return std::pair(hand, last.player);
    };
    const Preset base;
    const auto before = outcome(base);
    int tried = 0;
    Preset listed;
    for (const Param& param : parameters(listed).params) {
        if (!param.key.starts_with("animation.") && param.key != "model.scale" && param.key != "model.facing")
            continue;
        Value value = param.get();
        if (param.kind == Param::Kind::choice)
            value = std::string(param.choices[value == Value(std::string(param.choices[0])) ? 1 : 0]);
        else
            value = param.is_numeric() ? Value(std::get<double>(value) / 2 + 0.25) : Value(!std::get<bool>(value));
        Preset changed = base;
        set_value(changed, param.key, value);
        const auto after = outcome(changed);
        EXPECT_TRUE(after.first != before.first) << param.key;
        EXPECT_TRUE(after.second == before.second) << param.key;
        ++tried;
    }
    EXPECT_GT(tried, 10);
}

TEST(Animation, RewindsWithTheState) {
    const Preset preset{{.animation = {.lean = 0.5, .squash = 0.2}}};
    const World world(flat_level());
    const Tape tape = varied_take();
    std::vector<State> states;
    run_tape(preset, world, tape, [&](const State& state) { states.push_back(state); });
    Scratch scratch;
    State state = states.at(100);
    while (state.tick < states.back().tick)
        step(preset, world, next_input(tape, preset, state), state, scratch);
    EXPECT_TRUE(state.animation == states.back().animation);
    EXPECT_FALSE(state.animation == states[100].animation);

    const Figure figure(mannequin(), {});
    const AnimationState drawn = between(states[80].animation, states[81].animation, 0, preset.dt());
    EXPECT_LT(glm::distance(place_of(figure, drawn, "left_foot"), place_of(figure, states[80].animation, "left_foot")),
              1e-3);
}

TEST(ModelParams, KeepTheirFilesWhenThePresetMoves) {
    const testing::TempFolder folder;
    const Preset preset{{.model = {.file = "hero.glb", .clip_files = "clips/run.fbx|jump.fbx"}}, folder / "art"};
    const ModelParams moved = moved_to(preset, folder.path()).model;
    EXPECT_EQ(moved.file, "art/hero.glb");
    EXPECT_THAT(moved.clip_file_list(), ElementsAre("art/clips/run.fbx", "art/jump.fbx"));
    EXPECT_EQ(moved_to({}, folder.path()).model.file, "mannequin");
}

} // namespace
} // namespace feelbench::testing

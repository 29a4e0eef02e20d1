#include "tests/core/rules/rule_run.h"
#include "tests/core/steering/crowd_run.h"
#include "tests/stage/stage.h"

#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

using ::testing::HasSubstr;

Behaviour written(std::string_view text, double range = 4) {
    return {.kind = BehaviourKind::formula, .range = range, .formula = rule_of(text)};
}

struct Steered : CrowdRun {
    explicit Steered(const Behaviour& behaviour, int count = 1, double rate = 60)
        : CrowdRun(AgentGroup{.count = count, .behaviours = {behaviour}}, floor_with(), rate) {
        input.target = {7, -4};
        report.agent = 0;
    }
};

Quantity step_named(const Report& report, std::string_view name) {
    const RuleTrace& trace = *report.rules.at(0);
    return trace.values.at(trace.program->find(name));
}

TEST(WrittenBehaviour, SeeksAsTheBuiltInOneDoes) {
    for (const double rate : {15, 60, 144}) {
        Steered built_in({.kind = BehaviourKind::seek}, 3, rate);
        Steered own(written("normalize(target - position) * max_speed - velocity"), 3, rate);
        for (int number = 0; number < 3; ++number)
            EXPECT_NEAR(glm::distance(built_in.play(1).at(number), own.play(1).at(number)), 0, 1e-9);
    }
}

TEST(WrittenBehaviour, RemembersForEachAgentAndAcrossARewind) {
    Steered run(written("ticks = 1 + id if first else ticks_old + 1\nhere = position\n"
                        "moved = here - here_old\n(ticks, 0) - velocity"),
                2);
    run.report.agent = 1;
    const State earlier = run.play(0.5).state;
    const Vec2 before = run.at(1);
    run.play(2 / 60.0);
    EXPECT_EQ(step_named(run.report, "ticks").number(), 1 + 32);
    EXPECT_EQ(Vec2(step_named(run.report, "here_old").parts), before);
    const std::vector<Agent> later = run.agents();
    run.state = earlier;
    EXPECT_TRUE(run.play(2 / 60.0).agents() == later);
}

TEST(WrittenBehaviour, SumsOverThoseInRangeAlone) {
    for (const double range : {0.01, 1.6, 30.0}) {
        Steered run(
            written("away = sum(position - other_position)\nmiddle = mean(other_position)\nn = neighbours\naway",
                    range),
            6);
        Vec2 away(0);
        int count = 0;
        const Vec2 own = run.at();
        for (int other = 1; other < 6; ++other)
            if (glm::distance(run.at(other), own) < range) {
                away += own - run.at(other);
                ++count;
            }
        run.play(1 / 60.0);
        EXPECT_EQ(step_named(run.report, "n").number(), count);
        EXPECT_NEAR(glm::distance(Vec2(step_named(run.report, "away").parts), away), 0, 1e-9);
        const Vec2 middle = count == 0 ? own : own - away / static_cast<double>(count);
        EXPECT_NEAR(glm::distance(Vec2(step_named(run.report, "middle").parts), middle), 0, 1e-9);
    }
}

TEST(WrittenBehaviour, CountsWhatHasNoValueAsZeroAndPointsAtIt) {
    for (const std::string bad : {"1 / (t - t)", "sqrt(-1)", "log(0)", "(-2)^0.5", "mod(1, 0)", "exp(9999)"}) {
        const std::string text = "(" + bad + ", 2) - velocity";
        Steered run(written(text));
        EXPECT_NEAR(glm::distance(flat(run.play(3).agent().velocity), Vec2(0, 2)), 0, 1e-6) << bad;
        EXPECT_EQ(run.report.rules.at(0)->fault, (TextSpan{1, 1 + bad.size()})) << bad;
    }
    Steered guarded(written("d = t - t\n(1 / d, 0) if d > 0 and 1 / d > 2 else (0, 0)"));
    EXPECT_FALSE(guarded.play(0.1).report.rules.at(0)->fault);
}

TEST(WrittenRules, StayFiniteWhenTheyRunAway) {
    Preset preset = preset_with("default", {"camera.rig=formula", "camera.formula=e = e_old * 1000 + up; e",
                                            "smoothing_formula=v = v_old * 50 + goal - value; value * 9 + v"});
    for (const ParamSmoothing& smoothing : parameters(preset).smoothings)
        smoothing.field->law = Law::formula;
    preset.character.move.model = GroundModel::smoothing;
    preset.agents = {{.behaviours = {written("v = v_old * 1000 + forward; v")}}};
    const State last = play(preset, {ground()}, {{5, {.move = {1, 1}, .look = {40, 5}}}}).back();
    EXPECT_TRUE(
        std::isfinite(glm::length(last.player.position + last.camera.view.eye + last.crowd.agents[0].position)));
}

TEST(WrittenLaw, StandsInForEverySmoothing) {
    std::mt19937 random(4);
    const Tape tape = random_tape(random, 6);
    const World world(Level{.solids = {ground(), block({-3, 0, 2}, {3, 4, 2.5})}});
    for (const char* name : {"default", "tutorial-webgl", "tutorial-orbit", "action-hero"}) {
        std::array<Preset, 2> presets{preset_with(name), preset_with(name)};
        // A third of the built-in half-life, so that a smoothing which ignores the text would be seen.
        presets[1].rules.smoothing = rule_of("lerp(goal, value, 0.5^(3 * dt / amount))", RuleKind::smoothing);
        std::array<State, 2> states;
        for (const std::size_t which : {0, 1}) {
            Preset& preset = presets[which];
            preset.modifiers.clear();
            preset.agents.clear();
            for (const ParamSmoothing& smoothing : parameters(preset).smoothings)
                *smoothing.field = which == 0 ? Smoothing{Law::half_life, 0.05} : Smoothing{Law::formula, 0.15};
            Scratch scratch;
            states[which] = start_state(preset, world, scratch);
            while (states[which].time < 6)
                step(preset, world, tape.input_at(states[which].time), states[which], scratch);
        }
        EXPECT_NEAR(glm::distance(states[0].player.position, states[1].player.position), 0, 1e-6) << name;
        EXPECT_NEAR(glm::distance(states[0].camera.view.eye, states[1].camera.view.eye), 0, 1e-6) << name;
    }
}

TEST(WrittenRig, PutsTheEyeWhereItSaysAndLooksAtTheNamedPlace) {
    const Preset preset = preset_with(
        "plain", {"camera.rig=formula", "camera.formula=look_at = position + (0, 0, -5); position + (3, 4, 0)"});
    const State last = play(preset, {ground()}, {{1, {}}}).back();
    EXPECT_NEAR(glm::distance(last.camera.view.eye, last.player.position + Vec3(3, 4, 0)), 0, 1e-9);
    const Vec3 seen = view_direction(last.camera.view.yaw, last.camera.view.pitch);
    EXPECT_NEAR(glm::distance(seen, glm::normalize(Vec3(-3, -4, -5))), 0, 1e-9);
}

TEST(WrittenRules, PointAtTheMistake) {
    const std::vector<std::array<std::string, 3>> cases{
        {"a = 1\n(a, 0) * max_sped", "max_sped", "did you mean max_speed"},
        {"# é\nvelocity + 1", "velocity + 1", "cannot be added"},
        {"normalise(velocity)", "normalise(velocity)", "did you mean normalize"},
        {"a = b\nb = 1\nvelocity", "b", "b_old"},
        {"other_velocity", "other_velocity", "inside sum"},
        {"velocity = forward", "velocity", "already has a value"},
        {"max_speed", "max_speed", "a vector of 2 parts"},
        {"velocity * t**2", "**", "written ^"},
        {"velocity * 1e-3", "1e", "power of ten"},
        {"velocity)", ")", "never opened"},
        {"2 velocity", "velocity", "such as *"},
        {"velocity if t == 1 else forward", "==", "compared with"},
        {"velocity\nforward", "velocity", "names a step"},
        {"sum(mean(other_velocity))", "mean(other_velocity)", "inside another"}};
    for (const auto& [text, place, cause] : cases) {
        Rule rule(RuleKind::behaviour);
        const std::optional<Mistake> mistake = rule.compile(text);
        ASSERT_TRUE(mistake) << text;
        EXPECT_EQ(text.substr(mistake->where.from, mistake->where.to - mistake->where.from), place);
        EXPECT_THAT(mistake->cause, HasSubstr(cause));
        EXPECT_EQ(rule, Rule(RuleKind::behaviour));
    }
}

TEST(WrittenRules, HaveLimits) {
    std::string many_steps;
    for (int step = 0; step < 40; ++step)
        many_steps += "a" + std::to_string(step) + " = 1\n";
    for (const std::string& text : {many_steps + "velocity", std::string(100, '(') + "velocity" + std::string(100, ')'),
                                    "#" + std::string(5000, 'a'), std::string(400, '-') + "velocity",
                                    std::string("a=a_old;b=b_old;c=c_old;d=d_old;e=e_old;velocity")})
        EXPECT_THAT(Rule(RuleKind::behaviour).assign(text).value_or(""), HasSubstr("limit"));
}

} // namespace
} // namespace feelbench::testing

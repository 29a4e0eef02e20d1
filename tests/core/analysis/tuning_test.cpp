#include "core/analysis/audit.h"
#include "core/analysis/audit_courses.h"
#include "core/analysis/differences.h"
#include "core/analysis/fit.h"
#include "core/analysis/solve.h"
#include "core/io/built_ins.h"
#include "core/runs/preset_file.h"
#include "core/runs/run.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <random>

namespace feelbench {
namespace {

using feelbench::testing::error_from;
using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using Keys = std::vector<std::string>;

Preset shipped(std::string_view name) {
    Warnings warnings;
    return read_preset(built_in_presets.file(name), warnings);
}

std::vector<MetricGoal> goals_of(std::initializer_list<std::string_view> texts) {
    std::vector<MetricGoal> goals;
    for (const std::string_view text : texts)
        goals.push_back(parse_goal(text));
    return goals;
}

/// Through text, as a game would hand it over.
Trace recording_of(const Preset& preset, const Playthrough& take, bool of_agents = false) {
    std::string csv(of_agents ? agent_trace_header : trace_header);
    run_tape(preset, *take.world, take.tape,
             [&](const State& state) { (of_agents ? append_agent_rows : append_trace_row)(csv, state); });
    return parse_trace(csv, "game.csv");
}

TEST(Solve, FindsTheTextbookSpeedAndGravityForAnyJump) {
    std::mt19937 random(6);
    for (int round = 0; round < 12; ++round) {
        const double height = std::uniform_real_distribution(0.3, 6.0)(random);
        const double time = std::uniform_real_distribution(0.5, 2.5)(random);
        const std::vector<MetricGoal> goals{{&metric_named("jump_height"), height}, {&metric_named("air_time"), time}};
        const Solved solved = solve({}, goals, Keys{"jump.speed", "jump.gravity"});
        EXPECT_THAT(solved.missed, IsEmpty());
        EXPECT_NEAR(solved.preset.character.jump.speed / (4 * height / time), 1, 0.005);
        EXPECT_NEAR(solved.preset.character.jump.gravity / (8 * height / square(time)), 1, 0.005);
    }
}

TEST(Solve, MeetsADesignersBriefFromEveryPreset) {
    const auto goals = goals_of({"jump_height=2", "jump_distance=5 m", "stop_distance=0,5"});
    for (const std::string& name : built_in_presets.names()) {
        const Solved solved = solve_choosing_keys(shipped(name), goals);
        for (const MetricGoal& goal : goals)
            EXPECT_NEAR(measure(solved.preset, *goal.metric), goal.min, 0.01) << name << ' ' << goal.metric->key;
    }
}

TEST(Solve, ChangesNoMoreThanItMust) {
    const Preset plain;
    EXPECT_THAT(differing_keys(solve_choosing_keys(plain, goals_of({"jump_height=2.5"})).preset, plain),
                ElementsAre("jump.speed"));
    EXPECT_EQ(solve_choosing_keys(plain, goals_of({"stop_distance=0", "top_speed=5"})).preset, plain);
    const Solved solved = solve(plain, goals_of({"top_speed=7"}), Keys{"move.walk_speed", "jump.speed"});
    EXPECT_EQ(solved.preset.character.move.walk_speed, 7);
    EXPECT_EQ(solved.preset.character.jump.speed, plain.character.jump.speed);
}

TEST(Solve, GetsOffAPlateauAndCountsInWholeNumbers) {
    Preset floating;
    floating.character.jump = {.speed = 0};
    EXPECT_NEAR(solve(floating, goals_of({"jump_height=2.5"}), Keys{"jump.speed"}).preset.character.jump.speed, 10,
                0.02);
    floating.character.jump = {.gravity = 0};
    EXPECT_NEAR(solve(floating, goals_of({"air_time=2"}), Keys{"jump.gravity"}).preset.character.jump.gravity, 7, 0.02);

    Preset triple;
    triple.character.jump.air_jumps = 2;
    const Metric& ledge = metric_named("highest_ledge");
    EXPECT_EQ(solve({}, std::vector{MetricGoal{&ledge, measure(triple, ledge)}}, Keys{"jump.air_jumps"}).preset,
              triple);
}

TEST(Solve, SaysWhatCannotBeReached) {
    const Solved useless = solve({}, goals_of({"jump_height=3"}), Keys{"move.walk_speed"});
    EXPECT_EQ(useless.missed.size(), 1U);
    EXPECT_THAT(useless.without_effect, ElementsAre("move.walk_speed"));
    EXPECT_EQ(useless.preset, Preset{});
    EXPECT_FALSE(solve_choosing_keys({}, goals_of({"top_speed=5", "air_time=1", "jump_distance=9"})).missed.empty());
    EXPECT_THAT(error_from([] { parse_goal("jump_hight=2"); }), HasSubstr("jump_height"));
    EXPECT_THAT(error_from([] { parse_goal("air_time=-1"); }), HasSubstr("air_time"));
    EXPECT_THAT(error_from([] { solve({}, goals_of({"air_time=1"}), Keys{"move.model"}); }), HasSubstr("move.model"));
}

TEST(Solve, ABoundThatIsMetStaysAsItIs) {
    const Preset start = shipped("default");
    EXPECT_EQ(solve_choosing_keys(start, goals_of({"stop_distance<=0.5", "jump_height=1..2"})).preset, start);
    const Solved solved = solve_choosing_keys(start, goals_of({"stop_distance<=0.5", "jump_height>=2"}));
    EXPECT_THAT(differing_keys(solved.preset, start), ElementsAre("jump.speed"));
    EXPECT_THAT(solved.reached[1], ::testing::AllOf(::testing::Ge(2), ::testing::Le(2.02)));
    EXPECT_THAT(solve_choosing_keys(start, goals_of({"stop_distance<=0.1"})).reached, ElementsAre(::testing::Le(0.1)));
}

TEST(Solve, LeavesAloneWhatItIsToldTo) {
    Preset preset;
    set_kept(preset, "jump.speed", true);
    const auto higher = goals_of({"jump_height=2"});
    EXPECT_THAT(differing_keys(solve_choosing_keys(preset, higher).preset, preset), ElementsAre("jump.gravity"));
    EXPECT_THAT(error_from([&] { solve(preset, higher, Keys{"jump.speed"}); }), HasSubstr("left alone"));
    set_kept(preset, "move.run_speed", true);
    const auto both = goals_of({"jump_height=2", "air_time=0.5"});
    EXPECT_FALSE(solve_choosing_keys(preset, both).missed.empty());
    EXPECT_THAT(find_conflict(preset, both).kept, ElementsAre("jump.speed"));
}

TEST(Solve, BlamesOnlyTheGoalsInTheWayAndWarnsOfAFastWalk) {
    const auto goals = goals_of({"jump_distance=9", "run_speed=8", "top_speed=5", "stop_distance<=1", "air_time<=1"});
    Keys blamed;
    for (const MetricGoal& goal : find_conflict({}, goals).goals)
        blamed.emplace_back(goal.metric->key);
    EXPECT_THAT(blamed, ElementsAre("jump_distance", "top_speed", "air_time"));
    EXPECT_THAT(solve_choosing_keys({}, goals_of({"top_speed=9"})).warnings,
                ElementsAre(HasSubstr("faster than running")));
    EXPECT_THAT(solve_choosing_keys({}, goals_of({"top_speed=7"})).warnings, IsEmpty());
}

TEST(Goals, AreSavedWithThePresetAndReadBackAsTyped) {
    Preset preset;
    const auto goals = goals_of({"jump_height=1,9 to 2,1", "stop_distance<0.5 m", "top_speed=≥4", "air_time=0.7"});
    for (const MetricGoal& goal : goals)
        save_goal(preset, goal);
    const feelbench::testing::TempFolder folder;
    write_preset(folder.path() / "hero.json", preset);
    Warnings warnings;
    Keys texts;
    for (const MetricGoal& goal : saved_goals(read_preset(folder.path() / "hero.json", warnings)))
        texts.push_back(goal.range_text());
    EXPECT_THAT(texts, ElementsAre("= 1.9..2.1", "<= 0.5", ">= 4", "= 0.7"));
    EXPECT_FALSE(goals[1].is_met_by(0.501, 0.1) || goals[1].is_met_by(std::nan(""), 0.1));
    preset.goals[1].min = 3;
    EXPECT_THAT(error_from([&] { saved_goals(preset); }), HasSubstr("goals.1: stop_distance cannot be at least 3"));
    EXPECT_THAT(error_from([] { parse_goal("air_time=2..1"); }), HasSubstr("smaller"));
    preset.goals[0] = {"jump_height"};
    EXPECT_THAT(error_from([&] { saved_goals(preset); }), HasSubstr("goals.0: it has no bound"));
    EXPECT_THAT(error_from([] { parse_goal("air_time>=0"); }), HasSubstr("no bound"));
}

TEST(Sweep, HeightFallsAsOneOverGravity) {
    const std::vector<Vec2> points = sweep({}, "jump.gravity", {-10, 40}, 6, metric_named("jump_height"));
    ASSERT_EQ(points.size(), 6U);
    EXPECT_TRUE(std::isnan(points[0].y) && std::isnan(points[1].y));
    for (const Vec2& point : std::span(points).subspan(2))
        EXPECT_NEAR(point.y, 49 / (2 * point.x), 2e-3);
}

TEST(Fit, RecoversParametersFromAPoorStartAmongWalls) {
    Level level = flat_level();
    level.solids.push_back({.center = {0, 0.5, -11}, .size = {30, 1, 4}});
    level.solids.push_back({.center = {0, 3, -19}, .rotation = {0, 25, 0}, .size = {30, 6, 1}});
    const Playthrough take{std::make_shared<const World>(level),
                           {{{0, {.move = {0, 1}}}, {1, {.move = {0, 1}, .jump = true}}, {3.5, {}}, {4.5, {}}}}};
    Preset game;
    game.character.move = {.walk_speed = 7.3, .smoothing = {Law::half_life, 0.11}};
    game.character.jump = {.speed = 9.1, .gravity = 26};
    for (const double wrong : {0.15, 4.0}) {
        Preset start = game;
        start.character.move = {.walk_speed = 7.3 * wrong, .smoothing = {Law::half_life, 0.11 / wrong}};
        start.character.jump = {.speed = 9.1 / wrong, .gravity = 26 * wrong};
        const Keys keys{"move.walk_speed", "move.smoothing.amount", "jump.speed", "jump.gravity", "move.run_speed"};
        const Fitted fitted = fit(start, keys, take, recording_of(game, take));
        EXPECT_GT(fitted.before.overall().rms, 1);
        EXPECT_LT(fitted.after.overall().rms, 1e-3);
        EXPECT_NEAR(fitted.preset.character.move.walk_speed, 7.3, 0.01);
        EXPECT_NEAR(fitted.preset.character.jump.gravity, 26, 0.05);
        EXPECT_THAT(fitted.without_effect, ElementsAre("move.run_speed"));
    }
}

TEST(Fit, LeavesASliderOnlyWhenTheRecordingDemandsIt) {
    const Playthrough take{std::make_shared<const World>(flat_level()), {{{0, {.move = {0, 1}}}, {1, {}}, {1.5, {}}}}};
    Preset start;
    apply_setting(start, "move.model=acceleration");
    const auto slider_end = [&](std::string_view key) { return parameters(start).at(key).slider.max; };
    const auto fitted_value = [&](const std::string& key, const Preset& game, double noise) {
        Trace recorded{recording_of(game, take).front()};
        std::mt19937 random(3);
        for (Vec3& point : std::span(recorded.front().points).subspan(1))
            point.y += noise * std::uniform_real_distribution(-1.0, 1.0)(random);
        return std::get<double>(get_value(fit(start, Keys{key}, take, recorded).preset, key));
    };
    // Ever more acceleration is ever so slightly better, which the noise makes meaningless.
    Preset abrupt = start;
    set_value(abrupt, "move.acceleration", 1e5);
    EXPECT_LE(fitted_value("move.acceleration", abrupt, 0.4), slider_end("move.acceleration"));
    for (const double times : {1.5, 10.0}) {
        Preset fast = start;
        set_value(start, "move.acceleration", 1e5);
        set_value(fast, "move.acceleration", 1e5);
        set_value(fast, "move.walk_speed", times * slider_end("move.walk_speed"));
        EXPECT_NEAR(fitted_value("move.walk_speed", fast, 0.01), times * slider_end("move.walk_speed"), 0.05);
    }
}

TEST(Fit, CopesWithNoiseAnotherRateAndAnotherOrigin) {
    Preset game{{.tick_rate = 144}};
    game.character.jump = {.speed = 9, .gravity = 30};
    Trace recorded{recording_of(game, audit_moves()).front()};
    std::mt19937 random(2);
    for (Vec3& point : std::span(recorded.front().points).subspan(1))
        point.y += std::normal_distribution(0.0, 0.02)(random);
    for (Vec3& point : recorded.front().points)
        point += Vec3(100, 0.9, -40);
    const Fitted fitted = fit({}, Keys{"jump.speed", "jump.gravity"}, audit_moves(), recorded);
    EXPECT_NEAR(fitted.preset.character.jump.gravity, 30, 0.3);
    EXPECT_EQ(fitted.shift, -Vec3(100, 0.9, -40));
}

TEST(Fit, FindsTheModelTheLawTheIntegrationAndTheHeading) {
    const Playthrough take{std::make_shared<const World>(flat_level()),
                           {{{0, {.move = {0, 1}}}, {0.8, {.move = {0, 1}, .jump = true}}, {1.8, {}}, {2.5, {}}}}};
    const Keys keys{"move.walk_speed", "jump.speed", "jump.gravity"};
    for (const std::string_view choice : {"move.model=acceleration", "move.smoothing.law=spring"}) {
        Preset game;
        game.character.move.smoothing = {Law::half_life, 0.2};
        for (const std::string_view setting : {choice, {"jump.integration=fall_first"}, {"move.walk_speed=6.5"}})
            apply_setting(game, setting);
        Trace recorded{recording_of(game, take).front()};
        for (Vec3& point : recorded.front().points)
            point = to_3d(rotate(flat(point), 115), point.y);
        const Fitted fitted = fit({}, keys, take, recorded);
        EXPECT_NEAR(fitted.turn, -115, 0.01);
        EXPECT_LT(fitted.after.overall().rms, 2e-3) << choice;
        EXPECT_NEAR(fitted.preset.character.move.walk_speed, 6.5, 0.01);
        const std::string_view key = choice.substr(0, choice.find('='));
        EXPECT_EQ(get_value(fitted.preset, key), get_value(game, key));
        EXPECT_TRUE(fitted.is_good());
        EXPECT_FALSE(fit({}, Keys{"jump.speed"}, take, recorded).is_good());
    }
}

TEST(Fit, FitsAgentsAndStopsWhenCancelled) {
    const Preset start{{.agents = {AgentGroup{}}}};
    const Trace recorded = recording_of({{.agents = {{.max_speed = 3.2}}}}, audit_moves(), true);
    const Keys keys{"agents.0.max_speed"};
    EXPECT_NEAR(fit(start, keys, audit_moves(), recorded).preset.agents[0].max_speed, 3.2, 0.01);
    int reports = 0;
    fit(start, keys, audit_moves(), recorded, [&](double) { return ++reports < 3; });
    EXPECT_EQ(reports, 3 + 1) << "the search stops at the third, and the fit asks once before it compares";
    EXPECT_THAT(error_from([&] { fit({}, {}, audit_moves(), recorded); }), HasSubstr("agent 0"));
}

TEST(Compare, MeasuresOnSharedAxesAcrossRates) {
    const Trace a = parse_trace("time,x,y,z\n0,0,9,0\n1,1,9,0\n2,2,9,3\n3,3,9,4\n", "a");
    const Trace b = parse_trace("Time (s);X;Z\n0;0;0\n0,75;0,75;0\n1,5;1,5;0\n2,25;2,25;0\n3;3;0\n", "b");
    for (const TraceComparison& comparison : {compare_traces(a, b, 0.5), compare_traces(b, a, 0.5)}) {
        EXPECT_NEAR(comparison.overall().worst, 4, 1e-12);
        EXPECT_NEAR(comparison.overall().rms, std::sqrt((9.0 + 16) / 4), 1e-12);
        EXPECT_EQ(comparison.overall().parted_at, 2);
    }
    EXPECT_TRUE(compare_traces(a, b, 4.1).alike());
    EXPECT_FALSE(compare_traces(a, parse_trace("time,x\n0,0\n1,1\n", "short"), 1).alike());
    EXPECT_THAT(error_from([&] { compare_traces(b, parse_trace("time,y\n0,0\n", "c"), 1); }), HasSubstr("in common"));
}

TEST(Audit, BlamesAFractionAndConvertsItToTheSameHalfLife) {
    Preset preset;
    EXPECT_TRUE(audit(preset).alike());
    preset.camera.lag = {Law::fraction, 0.1};
    preset.character.move.stop_smoothing = {Law::fraction, 0.1}; // not in use
    const RateAudit found = audit(preset);
    EXPECT_THAT(found.culprits, ElementsAre(Field(&RateCulprit::key, "camera.lag")));
    EXPECT_GT(found.spreads[1].worst, 1);
    EXPECT_NEAR(found.converted.camera.lag.amount, std::log(0.5) / std::log(0.9) / 60, 1e-4);
    EXPECT_TRUE(audit(found.converted).alike());
}

TEST(Audit, PlaysAWallASlopeAndStepsThatTheBodyReallyMeets) {
    const Preset preset = shipped("default");
    EXPECT_THAT(audit(preset).courses, ElementsAre(Field(&RateSpread::name, "wall"), Field(&RateSpread::name, "slope"),
                                                   Field(&RateSpread::name, "steps")));
    for (const AuditCourse& course : audit_courses(preset.character.body)) {
        Vec3 furthest(0);
        const State last = run_tape(preset, *course.walk.world, course.walk.tape, [&](const State& state) {
            furthest = glm::max(furthest, glm::abs(state.player.position));
        });
        EXPECT_GT(course.name == "wall" ? furthest.x : furthest.y, 0.7) << course.name;
        EXPECT_NEAR(last.player.position.y, 0, 1e-6) << course.name;
    }
}

TEST(Audit, FailsAPresetThatDiffersOnlyAtAWall) {
    // Each tick, friction takes a share of the slide that depends on the tick's length.
    Preset preset{{.character = {.move = {.model = GroundModel::quake,
                                          .accelerate = 1000,
                                          .friction = 25,
                                          .integration = MoveIntegration::averaged}}}};
    const RateAudit found = audit(preset);
    EXPECT_THAT(found.culprits, IsEmpty());
    EXPECT_LT(found.spreads.front().worst, found.spreads.front().allowed);
    EXPECT_GT(found.courses.front().worst, found.courses.front().allowed);
    EXPECT_FALSE(found.alike());
}

TEST(Audit, ConvertingAnyPresetKeepsItsFeelAndPasses) {
    for (const std::string& name : built_in_presets.names()) {
        const Preset preset = audited_at(shipped(name), shipped(name).tick_rate);
        const Preset converted = audit(preset).converted;
        EXPECT_TRUE(audit(converted).alike()) << name;
        const double stride = measure(preset, metric_named("run_speed")) * preset.dt();
        for (const bool of_agents : {false, true})
            if (!of_agents || !preset.agents.empty()) {
                EXPECT_TRUE(compare_traces(recording_of(preset, audit_moves(), of_agents),
                                           recording_of(converted, audit_moves(), of_agents), 0.01 + 1.5 * stride)
                                .alike())
                    << name;
            }
    }
}

TEST(Differences, CopyingThemAllLeavesNone) {
    const Preset a = shipped("default");
    for (const std::string& name : built_in_presets.names()) {
        Preset copy = a;
        const Preset b = shipped(name);
        for (const Difference& difference : differences(a, b))
            copy_difference(b, copy, difference.key);
        EXPECT_THAT(differences(copy, b), IsEmpty()) << name;
        EXPECT_EQ(blended(a, b, 0), a) << name;
        EXPECT_THAT(differences(blended(a, b, 1), b), IsEmpty()) << name;
    }
}

TEST(Differences, AGroupGoesByItsNameAndByItsNumberIfThatIsNotEnough) {
    Preset preset;
    preset.agents = {{.name = "Wolves"}, {.name = "Sheep"}, {.name = "Sheep"}, {.name = ""}};
    const ParamTable rows = parameters(preset);
    EXPECT_EQ(full_label(preset, rows.at("agents.0.mass")), "Wolves: Mass");
    EXPECT_EQ(full_label(preset, rows.at("agents.2.mass")), "Sheep 3: Mass");
    EXPECT_EQ(full_label(preset, rows.at("agents.3.mass")), "Group 4: Mass");
}

TEST(Differences, ABlendMovesNumbersAndSmoothingTimesEvenly) {
    const Preset a{{.name = "A"}};
    Preset b{{.name = "B"}};
    b.character.jump.gravity = 40;
    b.character.move.smoothing = {Law::fraction, 0.05};
    b.character.move.controls = Controls::tank;
    for (const double share : {0.25, 0.75}) {
        const Preset mix = blended(a, b, share);
        EXPECT_EQ(mix.name, "A");
        EXPECT_DOUBLE_EQ(mix.character.jump.gravity, 20 + 20 * share);
        EXPECT_EQ(mix.character.move.controls == Controls::tank, share > 0.5);
        EXPECT_NEAR(time_to_halve(mix.character.move.smoothing, mix.dt()),
                    share * time_to_halve(b.character.move.smoothing, b.dt()), 1e-9);
    }
}

} // namespace
} // namespace feelbench

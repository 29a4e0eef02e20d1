#include "core/io/text.h"
#include "core/lessons/class_marks.h"
#include "core/lessons/evaluate.h"
#include "core/lessons/guessing.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/marking.h"
#include "core/lessons/proofread.h"
#include "core/lessons/scenario.h"
#include "core/lessons/still.h"
#include "core/lessons/student_numbers.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

const std::vector<Lesson>& course() {
    static const std::vector<Lesson> lessons = [] {
        std::vector<Lesson> read;
        Warnings warnings;
        for (const Path& folder : built_in_lessons())
            read.push_back(read_lesson(folder, warnings));
        EXPECT_THAT(warnings, ::testing::IsEmpty());
        std::ranges::sort(read, {}, &Lesson::number);
        return read;
    }();
    return lessons;
}

const Lesson& lesson_named(std::string_view id) {
    return course().at(std::ranges::find(course(), id, &Lesson::id) - course().begin());
}

bool is_rule(const LessonControl& control) {
    return control.key.ends_with("formula");
}

void expect_true_of_the_simulation(const Lesson& lesson, const LessonStep& step, const LessonPassage& passage) {
    int ticks = 0;
    double worst = 0;
    double largest = 0;
    run_scenario(lesson.symbols, preset_for(lesson.start, step.scenario), step.scenario,
                 [&](const SymbolValues& values) {
                     if (const FormulaResult result = evaluate(passage.formula, values); result.applies) {
                         ++ticks;
                         worst = std::max(worst, glm::distance(result.computed.parts, result.simulated.parts));
                         largest = std::max(largest, glm::length(result.simulated.parts));
                     }
                 });
    EXPECT_GE(ticks, 5) << passage.place;
    EXPECT_GT(largest, 0.01) << passage.place << ": 0 = 0 shows nothing";
    if (passage.formula.exact)
        EXPECT_LT(worst, 1e-6) << passage.place;
    else
        EXPECT_GT(worst, 0.01) << passage.place << ": it is shown as a formula that the simulation departs from";
}

TEST(Course, EachLiveFormulaEqualsTheSimulationOnEveryTick) {
    int formulas = 0;
    for (const Lesson& lesson : course())
        for (const LessonStep& step : lesson.steps)
            for (const LessonPassage& passage : step.passages)
                if (passage.kind == LessonPassage::Kind::formula && ++formulas)
                    expect_true_of_the_simulation(lesson, step, passage);
    EXPECT_GE(formulas, 4 * std::ssize(course()));
}

/// The values as a formula's working prints them. A parameter is printed to four decimals.
SymbolValues as_printed(const Symbols& symbols, SymbolValues values) {
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        const bool is_param = symbols[index].source == Symbol::Source::param;
        const double scale = std::pow(10.0, is_param ? 4 : symbols[index].decimals);
        values[index].parts = glm::round(values[index].parts * scale) / scale;
    }
    return values;
}

/// The share of the ticks on which the printed working comes to within one in the last digit of the printed result.
double share_that_adds_up(const Lesson& lesson, const LessonStep& step, const Formula& formula) {
    std::vector<int> left;
    collect_symbols(formula.left, left);
    const double last_digit = std::pow(10.0, left.empty() ? -2 : -lesson.symbols[left[0]].decimals);
    double ticks = 0;
    double good = 0;
    run_scenario(
        lesson.symbols, preset_for(lesson.start, step.scenario), step.scenario, [&](const SymbolValues& values) {
            if (const FormulaResult result = evaluate(formula, values); result.applies) {
                const Vec3 error =
                    glm::abs(evaluate(formula.right, as_printed(lesson.symbols, values)).parts - result.computed.parts);
                ticks += 1;
                good += std::max({error.x, error.y, error.z}) <= 1.001 * last_digit ? 1 : 0;
            }
        });
    return good / ticks;
}

// To mend a failure, give the symbols on the right more decimals than the one on the left. A few ticks are excused,
// since no number of decimals is enough for a division by a length that is nearly zero.
TEST(Course, TheRoundedWorkingAddsUp) {
    for (const Lesson& lesson : course())
        for (const LessonStep& step : lesson.steps)
            for (const LessonPassage& passage : step.passages)
                if (passage.kind == LessonPassage::Kind::formula) {
                    EXPECT_GE(share_that_adds_up(lesson, step, passage.formula), 0.95) << passage.place;
                }
}

TEST(Course, HasLessonsInOrderThatEachAskAndHelp) {
    ASSERT_GE(course().size(), 12U);
    int number = 0;
    for (const Lesson& lesson : course()) {
        SCOPED_TRACE(lesson.title);
        EXPECT_GT(lesson.number, std::exchange(number, lesson.number));
        EXPECT_GE(std::ranges::count_if(lesson.steps, &LessonStep::prediction), 2);
        EXPECT_GE(lesson.challenge().hints.size(), 2U);
        for (const LessonStep& step : lesson.steps)
            EXPECT_LE(std::ranges::count_if(step.controls, std::not_fn(is_rule)), 3);
    }
}

TEST(Course, EachLessonHasSomethingToDrag) {
    const auto has_handle = [](const LessonStep& step) {
        return std::ranges::any_of(step.figure, [](const FigureShape& shape) { return !shape.dragged.empty(); });
    };
    for (const Lesson& lesson : course())
        EXPECT_TRUE(std::ranges::any_of(lesson.steps, has_handle)) << lesson.title;
}

TEST(Course, EachPredictionIsAskedOverAFigure) {
    for (const Lesson& lesson : course())
        for (const LessonStep& step : lesson.steps)
            if (step.prediction()) {
                const Drawing drawing = draw_figure(step.figure, find_still(lesson, step, false).moment);
                EXPECT_FALSE(drawing.strokes.empty()) << step.prediction()->place;
            }
}

// The bounds on a step's measures are the figures that its words quote.
TEST(Course, QuotedFiguresHoldAndStartsFailAndSolutionsPass) {
    for (const Lesson& lesson : course())
        EXPECT_THAT(proofread(lesson), ::testing::IsEmpty());
}

TEST(Course, TheObviousWrongAnswersFail) {
    const std::pair<const char*, std::vector<const char*>> answers[]{
        {"vectors", {"move.walk_speed=3"}},
        {"time-step", {"move.acceleration=15", "move.braking=24"}},
        {"smoothing", {"move.smoothing.amount=0.159"}},
        {"springs", {"agents.0.behaviours.0.formula=(2 * pi^2 * (target - position) - 0.5 * velocity) * dt"}},
        {"angles",
         {"agents.0.behaviours.0.formula=to = target - position; most = degrees(2) * dt; "
          "rotate(forward, clamp(atan2(-to.x, -to.z) - atan2(-forward.x, -forward.z), -most, most)) - velocity"}},
        {"matrices", {"camera.formula=transform(cross(forward, up), up, -forward, position + (-2, 3, 4))"}},
        {"quaternions",
         {"camera.formula=angle = 120 * min(t / 2, 1); v = normalize((-2, 1, 0)) * sin(angle); arm = (0, 0, distance); "
          "n = 2 * cross(v, arm); pivot + arm + cos(angle) * n + cross(v, n)"}},
        {"jump", {"jump.speed=10", "jump.gravity=25"}},
        {"orbit", {"camera.distance=6.93", "camera.height=4"}},
        {"camera-relative", {"camera.yaw=53.1", "move.walk_speed=4"}},
        {"spring-arm", {"camera.margin=0.2"}},
        {"follower", {"camera.keep_distance=true", "camera.tail_smoothing.amount=0.1"}},
        {"seek", {"agents.0.max_speed=5", "agents.0.mass=12", "agents.0.skip_within=0.1"}},
        {"arrive", {"agents.0.max_speed=10", "agents.0.behaviours.0.slow_radius=2"}},
        {"pursuit", {"agents.0.max_speed=5.2", "agents.0.behaviours.1.wander_radius=1.5"}},
        {"framing", {"camera.distance=6.24", "camera.framing.dead_width=0.117", "camera.shake.time=0.8"}},
        {"avoidance",
         {"agents.0.behaviours.0.formula=away = position - mean(other_position); "
          "(max_speed * normalize(away) if |away| < 2 else limit(3 * (target - position), max_speed)) - velocity"}},
        {"path-following",
         {"agents.0.behaviours.0.formula=u = normalize(target); "
          "max_speed * normalize(u * (dot(position, u) + 3) - position) - velocity"}},
        {"pathfinding",
         {"agents.0.behaviours.0.formula=path_direction * |target - position| / max(8 - t, 0.1) - velocity"}},
        {"flocking", {"agents.0.behaviours.1.weight=4"}}};
    for (const auto& [id, settings] : answers) {
        const Lesson lesson = without_rule(lesson_named(id));
        Preset preset = lesson.start;
        for (const char* setting : settings)
            apply_setting(preset, setting);
        const Attempt attempt = attempt_challenge(lesson, preset);
        EXPECT_EQ(attempt.result(), "fail") << id;
        EXPECT_THAT(attempt.other_changes, ::testing::IsEmpty()) << id;
    }
}

/// The solution, with another rule in place of its own.
Attempt attempt_rule(const Lesson& lesson, const std::string& rule) {
    Settings values = mark_submission(lesson, {lesson.folder / "solution.json"}).values;
    values.back().second = rule;
    Worlds worlds;
    return attempt_values(lesson, values, worlds);
}

TEST(Course, ARuleThatFitsOnlyTheRunOnShowFails) {
    const std::pair<const char*, const char*> rules[]{
        {"seek", "max_speed * normalize((12, 0) - position) - velocity"},
        {"seek", "5 * normalize(target - position) - velocity"},
        {"arrive", "limit((target - position) * max_speed / 2.55, max_speed) - velocity"},
        {"pursuit", "max_speed * normalize((12, 0) - position) - velocity"},
        {"flocking", "max_speed * sum((1 - |position - other_position| / 1.6) * normalize(position - other_position))"},
        {"smoothing", "lerp(value, goal, 1 - 2^(-1 / (60 * amount)))"},
        {"orbit", "pivot + (6.93 * sin(yaw), 4, 6.93 * cos(yaw))"}};
    for (const auto& [id, rule] : rules) {
        const Attempt attempt = attempt_rule(lesson_named(id), rule);
        ASSERT_EQ(attempt.result(), "fail") << rule << attempt.problem;
        EXPECT_GE(attempt.missed_unseen.back(), 0) << rule;
    }
}

TEST(Course, ARuleMayBeWrittenAnotherWay) {
    const std::pair<const char*, const char*> rules[]{
        {"seek", "(target - position) / |target - position| * max_speed - velocity"},
        {"arrive", "limit((target - position) * max_speed / slow_radius, max_speed) - velocity"},
        {"pursuit",
         "u = normalize(target - position)\nT = |target - position| / (max_speed - dot(target_velocity, u))\n"
         "max_speed * normalize(target + target_velocity * T - position) - velocity"},
        {"flocking", "max_speed * sum(normalize(position - other_position) - (position - other_position) / range)"},
        {"smoothing", "goal + (value - goal) * exp(-log(2) * dt / amount)"},
        {"orbit", "pivot + distance * rotate((0, tan(30), 1), yaw)"}};
    for (const auto& [id, rule] : rules)
        EXPECT_EQ(attempt_rule(lesson_named(id), rule).result(), "pass") << rule;
}

/// The farthest that `place` gets from where the step's ghost has it.
double gap_to_ghost(const Lesson& lesson, const LessonStep& step, const Preset& preset, std::string_view place) {
    const auto symbol = std::ranges::find(lesson.symbols, place, &Symbol::name) - lesson.symbols.begin();
    const auto path_of = [&](const Preset& running) {
        std::vector<Vec3> path;
        run_scenario(lesson.symbols, running, step.scenario,
                     [&](const SymbolValues& values) { path.push_back(values.at(symbol).parts); });
        return path;
    };
    const std::vector<Vec3> own = path_of(preset);
    const std::vector<Vec3> ghost = path_of(preset_for(preset, {.settings = step.ghost}));
    double gap = 0;
    for (std::size_t tick = 0; tick < own.size(); ++tick)
        gap = std::max(gap, glm::distance(own[tick], ghost.at(tick)));
    return gap;
}

TEST(Course, TheChangeThatAStepAsksForMakesTheRuleMoveWithItsGhost) {
    struct Exercise {
        const char* lesson;
        const char* place;
        std::string given;
        const char* written;
        double tolerance = 1e-6;
    };
    const Exercise exercises[]{
        {"seek", "p", "desired = away", "desired = max_speed * normalize(away)"},
        {"arrive", "p", "speed = max_speed", "speed = min(max_speed, sqrt(2 * max_acceleration * d))", 0.15},
        {"pursuit", "p_old", "danger = target", "danger = target + target_velocity * T"},
        {"flocking", "p_old", "position\nsteering = (0, 0)",
         "mean(other_position)\nsteering = max_speed * (middle - position) / range"},
        {"smoothing", "p", "amount", "amount * dt"},
        {"orbit", "c", "0\nbehind = distance", "distance * sin(yaw)\nbehind = distance * cos(yaw)"},
        {"follower", "c_eye", "else tail", "else lerp(eye_old, tail, 0.02)"}};
    for (const Exercise& exercise : exercises) {
        SCOPED_TRACE(exercise.lesson);
        const Lesson& lesson = lesson_named(exercise.lesson);
        const LessonStep& step = lesson.steps.at(lesson.steps.size() - 2);
        Preset preset = preset_for(lesson.start, step.scenario);
        EXPECT_GT(gap_to_ghost(lesson, step, preset, exercise.place), 0.5);
        const std::string& key = step.controls.at(0).key;
        auto rule = std::get<std::string>(get_value(preset, key));
        set_value(preset, key, rule.replace(rule.find(exercise.given), exercise.given.size(), exercise.written));
        EXPECT_LT(gap_to_ghost(lesson, step, preset, exercise.place), exercise.tolerance);
    }
}

TEST(Course, UnderTwoPercentOfRandomGuessesPass) {
    // Without its rule a challenge is easier to guess, so the sliders alone must be hard enough.
    for (const Lesson& lesson : course())
        EXPECT_LT(guess_rate(without_rule(lesson), 300).share(), most_guessed) << lesson.title;
}

TEST(Course, WrittenRulesAreJudgedOnUnseenInputsAndTickRates) {
    for (const Lesson& lesson : course()) {
        const UnseenVariety unseen = unseen_variety(lesson);
        EXPECT_TRUE(!has_written_rule(lesson) || (unseen.inputs && unseen.tick_rates)) << lesson.title;
    }
}

// Proofreading shows that each set can be met. With ten sets or fewer, over a tenth of the students would share one.
TEST(Course, ChallengesHaveMoreThanTenSetsOfNumbers) {
    const auto has_enough = [](const Lesson& lesson) { return all_variants(lesson.numbers).size() > 10; };
    EXPECT_GE(std::ranges::count_if(course(), has_enough), 12);
}

// These are the solutions that version 1 shipped, and they are never edited.
TEST(Course, HandInsOfVersionOneStillPass) {
    int marked = 0;
    for (const auto& entry :
         std::filesystem::directory_iterator(source_folder() / "tests/fixtures/version-1-hand-ins")) {
        const std::string id = to_text(entry.path().stem());
        const Attempt attempt = mark_file(lesson_named(id), entry.path()).attempt;
        EXPECT_EQ(attempt.result(), "pass") << id << ": " << attempt.problem;
        EXPECT_THAT(attempt.other_changes, ::testing::IsEmpty()) << id;
        ++marked;
    }
    EXPECT_EQ(marked, 12);
}

TEST(Course, ARuleThatNobodyWroteEarnsNothing) {
    const TempFolder folder;
    for (const char* id : {"seek", "smoothing"}) {
        const Lesson& lesson = lesson_named(id);
        std::filesystem::copy(lesson.folder, folder / id);
        Warnings warnings;
        const Lesson copied = read_lesson(folder / id, warnings);
        for (const Path& file : {source_folder() / "tests/fixtures/version-1-hand-ins" / (lesson.id + ".json"),
                                 source_folder() / "presets/tutorial-arrive.json"}) {
            const Attempt attempt = mark_file(copied, file).attempt;
            ASSERT_EQ(attempt.measured.size(), lesson.challenge().measures.size()) << attempt.problem;
            EXPECT_FALSE(is_met(lesson.challenge().measures.back(), attempt.measured.back())) << id << " " << file;
        }
    }
}

TEST(Course, OnlyAHandInOfVersionOneIsExcusedTheRule) {
    const Lesson& lesson = lesson_named("arrive");
    const Path old_file = source_folder() / "tests/fixtures/version-1-hand-ins/arrive.json";
    const StudentMark old_mark = mark_file(lesson, old_file);
    EXPECT_EQ(old_mark.points, full_points(lesson) - lesson.challenge().measures.back().points);
    EXPECT_THAT(old_mark.notes, ::testing::Contains(::testing::HasSubstr("no written rule")));

    const TempFolder folder;
    write_hand_in(folder / "new.json", lesson, read_hand_in(old_file, "").preset.value());
    const StudentMark new_mark = mark_file(lesson, folder / "new.json");
    EXPECT_EQ(new_mark.result(), "fail");
    EXPECT_EQ(new_mark.points, old_mark.points);
}

} // namespace
} // namespace feelbench::testing

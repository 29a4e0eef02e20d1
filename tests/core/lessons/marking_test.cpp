#include "core/io/text.h"
#include "core/lessons/evaluate.h"
#include "core/lessons/marks_table.h"
#include "core/lessons/scenario.h"
#include "tests/core/lessons/sample_lesson.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#if !defined(_WIN32)
#include <sys/stat.h>
#endif

namespace feelbench::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Attempt attempt_with(const Lesson& lesson, std::initializer_list<const char*> settings) {
    Preset preset = lesson.start;
    for (const char* setting : settings)
        apply_setting(preset, setting);
    return attempt_challenge(lesson, preset);
}

std::string marks_of(const Lesson& lesson, const Path& folder) {
    return marks_csv(lesson, mark_class(lesson, find_handed_files({&folder, 1}), {}));
}

TEST(LessonMeasures, BoilARunDownInEachWay) {
    const Lesson lesson = SampleLesson().parse();
    const auto measured = [&](Measure::Reduction reduction, const char* of, const char* when) {
        Measure measure{.reduction = reduction, .of = parse_expression(of), .when = parse_expression(when)};
        measure.scenario = lesson.challenge().scenario;
        bind_symbols(measure.of, lesson.symbols);
        bind_symbols(*measure.when, lesson.symbols);
        return run_measures(lesson.symbols, lesson.start, {&measure, 1})[0];
    };
    using enum Measure::Reduction;
    const double speed = lesson.start.character.move.walk_speed;
    const double dt = lesson.start.dt();
    EXPECT_NEAR(measured(max, "v", "1"), speed, 1e-9);
    EXPECT_NEAR(measured(min, "|p|", "t >= 1"), speed, 1e-9);
    EXPECT_NEAR(measured(mean, "v", "1"), speed * 2 / 3, 1e-9);
    EXPECT_NEAR(measured(sum, "v * dt", "1"), speed * 2, 1e-9);
    EXPECT_NEAR(measured(first, "t", "t < 1 or v < 1"), dt, 1e-9);
    EXPECT_NEAR(measured(settled, "t", "t < 1 or v < 1"), 2 + dt, 1e-9);
    EXPECT_NEAR(measured(last, "t", "v > 1"), 2, 1e-9);
    EXPECT_TRUE(std::isnan(measured(settled, "t", "v > 1")));
}

TEST(LessonChallenge, FeedbackGivesTheValueAndTheRightAdvice) {
    const Lesson lesson = SampleLesson().parse();
    const Measure& goal = lesson.challenge().measures[0];
    const Attempt slow = attempt_with(lesson, {"move.walk_speed=2.5"});
    EXPECT_EQ(slow.result(), "fail");
    EXPECT_EQ(measured_text(goal, slow.measured[0]), "5.00 m");
    EXPECT_EQ(wanted_text(goal), "5.9 to 6.1 m");
    EXPECT_EQ(advice_for(goal, slow.measured[0]), "Faster.");
    EXPECT_EQ(advice_for(goal, 7), "Slower.");
    EXPECT_TRUE(is_met(goal, 6.104)) << "it is shown as 6.10";
    EXPECT_FALSE(is_met(goal, std::nan("")));
}

TEST(LessonChallenge, OtherChangesAreReportedAndTakeNoPart) {
    const Lesson lesson = SampleLesson().parse();
    // In the student's own window, a long ramp on the keys would shorten the walk.
    const Attempt cheat = attempt_with(lesson, {"stick.ramp_time=4", "level=gym", "name=Mine"});
    EXPECT_EQ(cheat.measured, attempt_with(lesson, {}).measured);
    EXPECT_THAT(cheat.other_changes, ElementsAre("level", "stick.ramp_time"));

    Preset crowded = lesson.start;
    crowded.character.move.walk_speed = 3;
    crowded.tick_rate = 1000;
    crowded.agents = {{.count = agent_limit}};
    const Attempt heavy = attempt_challenge(lesson, crowded);
    EXPECT_TRUE(heavy.passed());
    EXPECT_THAT(heavy.other_changes, ::testing::IsSupersetOf({"tick_rate", "agents.0.count"}));
}

TEST(LessonChallenge, AValueOutOfRangeOrTooCostlyIsNotRun) {
    EXPECT_THAT(attempt_with(SampleLesson().parse(), {"move.walk_speed=9"}).problem, HasSubstr("allows 1 to 8"));
    const Lesson lesson = SampleLesson()
                              .replace("start.json", "\"flat\"", R"("flat", "agents": [{}])")
                              .replace("lesson.json", "\"may_change\": [", R"("may_change": ["agents.0.count", )")
                              .parse();
    const Attempt attempt = attempt_with(lesson, {"agents.0.count=200000"});
    EXPECT_EQ(attempt.result(), "error");
    EXPECT_THAT(attempt.problem, HasSubstr("limit"));
}

TEST(LessonMarking, EveryFileGetsARowAndNamesStayText) {
    const SampleLesson sample;
    const TempFolder folder;
    std::filesystem::create_directories(folder / "late");
    folder.write("zoë.json", sample.files.at("solution.json"));
    folder.write("=1+1.json", sample.files.at("start.json"));
    folder.write("late/Lee, Sam.JSON", "{");
    folder.write("essay.docx", "PK\3\4");
    folder.write(".DS_Store", "");
    folder.write("marks.csv", "");
    const std::string marks = marks_of(sample.parse(), folder.path());
    EXPECT_TRUE(marks.starts_with("\xEF\xBB\xBF"
                                  "file,result,goals met,Distance (5.9 to 6.1 m),move.walk_speed,"));
    EXPECT_THAT(marks, HasSubstr("\nzoë.json,pass,1,6.00,3,,,zoë,,1,1,,"));
    EXPECT_THAT(marks, ::testing::ContainsRegex("\n\"?'=1.1.json\"?,fail,0,10.00,5,,,'=1.1,,0,1,,"));
    EXPECT_THAT(marks, HasSubstr("\n\"late/Lee, Sam.JSON\",error,0,,,,\"late/Lee, Sam.JSON, line 1"));
    EXPECT_THAT(marks, HasSubstr("\nessay.docx,error"));
    EXPECT_EQ(std::ranges::count(marks, '\n'), 5);
}

#if !defined(_WIN32)
TEST(LessonMarking, PipesAndLoopsOfLinksDoNotHangIt) {
    const TempFolder folder;
    ASSERT_EQ(mkfifo((folder / "pipe.json").c_str(), 0600), 0);
    std::filesystem::create_directory_symlink(folder.path(), folder / "loop");
    const std::string marks = marks_of(SampleLesson().parse(), folder.path());
    EXPECT_THAT(marks, HasSubstr("\npipe.json,error"));
    EXPECT_THAT(marks, HasSubstr("\nloop,error"));
}
#endif

TEST(LessonMarking, MarksNeverReplaceAStudentsFile) {
    const TempFolder folder;
    const Path file = folder.write("ann.json", "{}");
    const std::vector<HandedFile> submissions = find_handed_files({&folder.path(), 1});
    EXPECT_THAT(error_from([&] { require_not_submitted(folder / "./ann.json", submissions); }), HasSubstr("ann.json"));
    EXPECT_NO_THROW(require_not_submitted(folder / "marks.csv", submissions));
    const Path missing = folder / "nobody";
    EXPECT_THAT(error_from([&] { find_handed_files({&missing, 1}); }), HasSubstr("no such file"));
}

} // namespace
} // namespace feelbench::testing

#include "core/lessons/marking.h"
#include "core/lessons/proofread.h"
#include "core/lessons/scenario.h"
#include "core/lessons/student_numbers.h"
#include "core/lessons/variant_proof.h"
#include "tests/core/lessons/sample_lesson.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <set>

namespace feelbench::testing {
namespace {

using ::testing::AllOf;
using ::testing::Contains;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

Attempt walking_at(const Lesson& lesson, double speed) {
    Worlds worlds;
    const Settings values{{"move.walk_speed", speed}};
    Attempt attempt = attempt_values(lesson, values, worlds);
    EXPECT_EQ(attempt.passed(), passes_challenge(lesson, values, worlds));
    return attempt;
}

TEST(Guessing, PassesAsOftenAsTheAnswersFillTheSlider) {
    const Lesson lesson = SampleLesson().replace("lesson.json", "6.1", "8.7").parse();
    const PassRate rate = guess_rate(lesson, 400);
    EXPECT_NEAR(rate.share(), (8.7 - 5.9) / 2 / (8 - 1), 0.06); // three standard errors
    EXPECT_EQ(guess_rate(lesson, 40, 7).passed, guess_rate(lesson, 40, 7).passed);
}

TEST(UnseenRuns, TheWorstCountsAndIsNamedAsUnseen) {
    SampleLesson sample;
    sample.files["longer.csv"] = "time,move_y\n0,1\n2.05,0\n3,0\n";
    sample.replace("lesson.json", "\"goals\"",
                   R"("unseen": [{"set": {"tick_rate": 20}}, {"tape": "longer.csv"}], "goals")");
    const Lesson lesson = sample.parse();
    const Attempt missed = walking_at(lesson, 3);
    EXPECT_NEAR(missed.measured[0], 3 * 2.05, 1e-9);
    EXPECT_EQ(missed.missed_unseen[0], 1);
    EXPECT_FALSE(missed.passed());
    EXPECT_TRUE(walking_at(lesson, 2.96).passed());
    EXPECT_EQ(walking_at(lesson, 4).missed_unseen[0], -1);
    EXPECT_TRUE(
        walking_at(sample.replace("lesson.json", "\"too_low\"", R"("unseen": [], "too_low")").parse(), 3).passed());
}

TEST(WrittenRules, FailIfTheyFitOnlyTheTargetOrTheTickRateOnShow) {
    const Lesson lesson = SampleLesson::with_rule().parse();
    const auto attempt = [&](const std::string& rule) {
        Worlds worlds;
        return attempt_values(lesson, {{lesson.challenge().controls[0].key, rule}}, worlds);
    };
    EXPECT_TRUE(attempt("2 * (target - position) - velocity").passed());
    EXPECT_EQ(attempt("2 * ((6, 0) - position) - velocity").missed_unseen.at(0), 0);
    EXPECT_EQ(attempt("ticks = ticks_old + 1\n2 * (target - position) * (ticks > 40) - velocity").missed_unseen.at(0),
              1);
    EXPECT_EQ(attempt("(target - position) / 0").result(), "fail");
    EXPECT_THAT(attempt("targt").problem, HasSubstr("target"));

    EXPECT_TRUE(unseen_variety(lesson).inputs && unseen_variety(lesson).tick_rates);
    const auto without = [](const char* run) {
        return unseen_variety(SampleLesson::with_rule().replace("lesson.json", run, "{}").parse());
    };
    EXPECT_FALSE(without(R"({"target": [-5, 3]})").inputs);
    EXPECT_FALSE(without(R"({"set": {"tick_rate": 20}})").tick_rates);
}

TEST(WrittenRules, AreGuessedByChangingTheirNumbers) {
    SampleLesson sample = SampleLesson::with_rule();
    EXPECT_EQ(guess_rate(sample.parse(), 60).passed, 0);
    EXPECT_GT(guess_rate(sample.replace("start.json", "(0, 0)", "(target - position) * 0.5").parse(), 60).share(),
              most_guessed);
}

TEST(StudentNumbers, ReachTheBoundsTheSettingsTheMathsTheTapeAndTheText) {
    SampleLesson sample = SampleLesson::with_numbers();
    sample.replace("lesson.json", "\"goals\"", R"("set": {"jump.speed": "D + half"}, "target": ["-D", 1], "goals")")
        .replace("lesson.json", "\"numbers\": {", R"("numbers": {"half": {"is": "D / 2"}, )")
        .replace("lesson.json", "\"|p|\"", "\"|p| + half - D / 2\"")
        .replace("walk.csv", "3,0", "{D},0");
    const Lesson plain = sample.parse();
    EXPECT_TRUE(walking_at(plain, 3).passed());
    const Lesson own = lesson_variant(plain, {7.5});
    EXPECT_EQ(wanted_text(own.challenge().measures[0]), "7.4 to 7.6 m");
    EXPECT_EQ(own.challenge().passages[0].text, "Go 7.5 m.");
    EXPECT_EQ(get_value(challenge_start(own), "jump.speed"), Value(7.5 * 1.5));
    EXPECT_EQ(own.challenge().scenario.tape->duration(), 7.5);
    EXPECT_EQ(own.challenge().scenario.tape->input_at(1).target, Vec2(-7.5, 1));
    EXPECT_THAT(attempt_challenge(own, challenge_start(own)).other_changes, IsEmpty());
    EXPECT_FALSE(walking_at(own, 3).passed());
    EXPECT_TRUE(walking_at(own, 7.5 / 2).passed());
}

TEST(StudentNumbers, FollowTheNameHoweverItIsTypedAndAreNeverThePlainOnes) {
    const std::vector<StudentNumber> numbers = SampleLesson::with_numbers().parse().numbers;
    for (const char* spelling : {"o’neil,  ZOE", "Zoe\u0308 ONeil "})
        EXPECT_EQ(variant_for(numbers, spelling), variant_for(numbers, "Zoë O'Neil"));
    EXPECT_THAT(variant_for(numbers, " "), IsEmpty());
    std::set<Variant> drawn;
    for (int id = 0; id < 200; ++id)
        drawn.insert(variant_for(numbers, "s" + std::to_string(id)));
    EXPECT_EQ(drawn.size(), numbers[0].choices.size() - 1);
    EXPECT_FALSE(drawn.contains({6}));
}

TEST(StudentNumbers, EveryVariantIsProvedByItsAnswerOrByASearch) {
    const auto proof_of = [](const SampleLesson& sample) {
        const TempFolder folder;
        return prove_variants(sample.written_to(folder.path()), 1000);
    };
    const SampleLesson given = SampleLesson::with_numbers();
    const SampleLesson searched = SampleLesson(given).replace("lesson.json", R"("move.walk_speed": "D / 2")", "");
    for (const SampleLesson& sample : {given, searched}) {
        const VariantProof proof = proof_of(sample);
        EXPECT_THAT(proof.mistakes, IsEmpty());
        EXPECT_EQ(proof.shared.passed, proof.variants) << "only those with the same numbers";
        EXPECT_EQ(proof.shared.tries, proof.variants * proof.variants);
    }
    EXPECT_GT(proof_of(SampleLesson(given).replace("lesson.json", "D - 0.1", "0")).shared.share(), 0.5);
    EXPECT_THAT(proof_of(SampleLesson(given).replace("lesson.json", "D / 2", "3")).mistakes,
                Contains(AllOf(HasSubstr("the answer measures 6.00 m"), HasSubstr("D = 3 m"))));
    EXPECT_THAT(proof_of(SampleLesson(searched).replace("lesson.json", "\"from\": 3", "\"from\": 1.5")).mistakes,
                Contains(AllOf(HasSubstr("search found measures 2.00 m"), HasSubstr("D = 1.5 m"))));
    const TempFolder folder;
    EXPECT_THAT(
        proofread(SampleLesson(given).replace("lesson.json", "\"to\": 9", "\"to\": 10").written_to(folder.path())),
        Contains(AllOf(HasSubstr("passes the challenge already"), HasSubstr("D = 10 m"))));
}

TEST(StudentNumbers, MistakesAreExplained) {
    const auto refusal = [](const char* from, const char* to) {
        return error_from([&] { SampleLesson::with_numbers().replace("lesson.json", from, to).parse(); });
    };
    EXPECT_THAT(refusal("0.5", "0.001"), HasSubstr("limit of 500"));
    EXPECT_THAT(refusal("\"to\": 9", "\"to\": 3"), HasSubstr("at least two"));
    EXPECT_THAT(refusal("D - 0.1", "v"), HasSubstr("at_least"));
    EXPECT_THAT(refusal("D - 0.1", "1 / (D - 6)"), HasSubstr("D = 6 m"));
    EXPECT_THAT(refusal("\"v\":", "\"D\":"), HasSubstr("taken"));
    EXPECT_THAT(refusal("\"answer\"", "\"set\""), HasSubstr("student's to change"));
}

} // namespace
} // namespace feelbench::testing

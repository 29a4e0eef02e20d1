#include "core/io/text.h"
#include "core/lessons/proofread.h"
#include "tests/core/lessons/sample_lesson.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

#include <random>

namespace feelbench::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

Warnings proofread_on_disk(const SampleLesson& sample) {
    const TempFolder folder;
    for (const auto& [name, text] : sample.files)
        folder.write(name, text);
    Warnings warnings;
    return proofread(read_lesson(find_lesson(to_text(folder / "lesson.md")), warnings));
}

TEST(LessonFile, ReadsStepsPredictionsAndHints) {
    using enum LessonPassage::Kind;
    const Lesson lesson = SampleLesson().parse();
    EXPECT_EQ(lesson.title, "Walking");
    EXPECT_EQ(lesson.summary, "How far $k$ takes you.");
    ASSERT_EQ(lesson.steps.size(), 2U);
    const LessonStep& step = lesson.steps[0];
    ASSERT_EQ(step.passages.size(), 3U);
    EXPECT_EQ(step.passages[0].kind, formula);
    EXPECT_EQ(step.prediction()->text, "How fast?");
    EXPECT_EQ(step.prediction()->choices[0].reply, "No.");
    EXPECT_TRUE(step.prediction()->choices[1].correct);
    EXPECT_EQ(step.view.camera, "top");
    EXPECT_EQ(lesson.challenge().view.camera, "game");
    EXPECT_EQ(lesson.challenge().scenario.tape->duration(), 3);
    EXPECT_THAT(lesson.challenge().hints, ElementsAre("Divide by two.", "Three."));
}

TEST(LessonFile, WhatLooksLikeAHeadingOrAnItemInsideAnotherBlockIsNeither) {
    const std::string fenced = "~~~\n## Not a step\n\n- [x] Not a choice\n~~~";
    SampleLesson sample;
    sample.replace("lesson.md", "Go 6 m.", fenced + "\n\n<!--\n## Hidden\n\n$$ -->\nUnderlined\n---");
    sample.replace("lesson.md", "$$ v = k if", "<b>Bold</b>\n$$ v = k\n- 0\n+ 0 if");
    sample.replace("lesson.md", "At $k$\n\n", "At $k$\n");
    const Lesson lesson = sample.parse();
    ASSERT_EQ(lesson.steps.size(), 2U);
    const auto texts = [](const LessonStep& step) {
        std::vector<std::string> found(step.passages.size());
        std::ranges::transform(step.passages, found.begin(), &LessonPassage::text);
        return found;
    };
    EXPECT_THAT(texts(lesson.steps[0]),
                ElementsAre("<b>Bold</b>", " v = k - 0 + 0 if t <= 2 ", "How fast?", HasSubstr("It costs")));
    EXPECT_THAT(texts(lesson.challenge()), ElementsAre(fenced, "Underlined\n---"));
}

TEST(LessonFile, AMistakeIsReportedWithItsFileAndLine) {
    struct Mistake {
        const char *file, *from, *to;
        int line;
        const char* cause;
    };
    const Mistake mistakes[]{
        {"lesson.md", "# Walking", "Walking", 1, "title"},
        {"lesson.md", "far $k$", "far $k", 3, "never closed"},
        {"lesson.md", "v = k", "v = kk", 7, "did you mean k"},
        {"lesson.md", "v = k", "v = p", 7, "number of parts"},
        {"lesson.md", "2 $$", "2", 7, "never closed"},
        {"lesson.md", "[x]", "[ ]", 11, "exactly one"},
        {"lesson.md", "How fast?", "", 11, "question"},
        {"lesson.md", "Go 6 m.", "Go\n$6 m$.", 20, "operator"},
        {"lesson.md", "## Challenge", "## Speed", 17, "two steps"},
        {"lesson.md", "Go 6 m.", "```", 19, "never closed"},
        {"lesson.md", "Go 6 m.", "<!-- Go", 19, "never closed"},
        {"lesson.json", "\"version\": 1", "\"version\": 2", 1, "version 2"},
        {"lesson.json", "walk.csv", "run.csv", 1, "run.csv"},
        {"lesson.json", "\"speed\"", "\"sped\"", 3, "nearest is \"speed\""},
        {"lesson.json", "\"v\": {", "\"t\": {", 3, "t and dt"},
        {"lesson.json", "\"param\": \"move.walk_speed\"", "\"param\": \"move.walkspeed\"", 4, "move.walk_speed"},
        {"lesson.json", "\"state\": \"position\"", "\"label\": \"where\"", 5, "exactly one"},
        {"lesson.json", "\"Speed\"", "\"Sped\"", 7, "no heading"},
        {"lesson.json", "\"camera\"", "\"camra\"", 7, "did you mean camera"},
        {"lesson.json", "speed\": 2", "speed\": -2", 7, "move.walk_speed"},
        {"lesson.json", "\"max\": 8", "\"max\": 0.5", 9, "above min"},
        {"lesson.json", "|p|", "p", 10, "a number is needed"},
        {"lesson.json", "\"at_least\": 5.9, \"at_most\": 6.1,", "", 10, "at_least"},
        {"lesson.json", "\"too_low\":", "\"too_low\"", 11, ""},
        {"start.json", "\"flat\"", "\"flta\"", 1, "flat"},
        {"walk.csv", "2,0", "2,fast", 3, "fast"}};
    for (const Mistake& m : mistakes)
        EXPECT_THAT(error_from([&] { SampleLesson().replace(m.file, m.from, m.to).parse(); }),
                    AllOf(HasSubstr(std::string(m.file) + ", line " + std::to_string(m.line)), HasSubstr(m.cause)))
            << m.to;
}

TEST(LessonFile, CopesWithPastedTextAndSortedKeys) {
    SampleLesson sample;
    sample.replace("lesson.md", "## Speed", "##\u00a0Speed").replace("lesson.md", "v = k", "v = a – k");
    sample.replace("lesson.json", "\"v\": {", R"("a": {"is": "2 * k"}, "v": {)");
    EXPECT_THAT(proofread_on_disk(sample), ::testing::IsEmpty());
    EXPECT_THAT(error_from([&] { sample.replace("lesson.json", "2 * k", "2 * a").parse(); }), HasSubstr("circle"));
}

TEST(LessonFile, RefusesARunTooLongToWaitFor) {
    EXPECT_THAT(error_from([] { SampleLesson().replace("walk.csv", "3,0", "80000,0").parse(); }), HasSubstr("limit"));
}

TEST(LessonFile, DamageIsOnlyEverAnError) {
    std::mt19937 random(8);
    int refused = 0;
    for (int round = 0; round < 400; ++round) {
        SampleLesson sample;
        std::string& text = sample.files[round % 2 == 0 ? "lesson.md" : "lesson.json"];
        const std::string piece = text.substr(random() % text.size(), random() % 12);
        text.replace(random() % text.size(), random() % 6, piece);
        refused += error_from([&] { sample.parse(); }) != "no error" ? 1 : 0;
    }
    EXPECT_GT(refused, 100);
}

TEST(LessonFile, TheExampleInTheManualWorks) {
    const std::string page = read_text(source_folder() / "docs/writing-lessons.md", 1);
    std::size_t at = 0;
    const auto next_block = [&](const std::string& language) {
        at = page.find("```" + language + "\n", at) + language.size() + 4;
        return page.substr(at, page.find("```", at) - at);
    };
    SampleLesson sample;
    sample.files["lesson.md"] = next_block("markdown");
    sample.files["lesson.json"] = next_block("json");
    sample.files["start.json"] = sample.files["solution.json"] = next_block("json");
    EXPECT_THAT(proofread_on_disk(sample.replace("solution.json", "5", "30")), ::testing::IsEmpty());
}

TEST(LessonProofreading, FindsWhatOnlyARunShows) {
    EXPECT_THAT(proofread_on_disk({}), ::testing::IsEmpty());
    EXPECT_THAT(proofread_on_disk(SampleLesson().replace("lesson.md", " if t <= 2", "")),
                ElementsAre(HasSubstr("lesson.md, line 7: on tick 121 the formula gives 2, but the simulation has 0")));
    EXPECT_THAT(proofread_on_disk(SampleLesson().replace("lesson.json", "\"state\": \"speed\"", "\"number\": \"spd\"")),
                ElementsAre(HasSubstr("lesson.md, line 7: the formula has no value")));
    EXPECT_THAT(proofread_on_disk(SampleLesson().replace("solution.json", "3", "4")),
                ElementsAre(AllOf(HasSubstr("lesson.json, line 10"), HasSubstr("measures 8.00 m"))));
    EXPECT_THAT(proofread_on_disk(SampleLesson().replace("lesson.json", "6.1", "20")),
                ElementsAre(HasSubstr("start.json: it passes the challenge already")));
}

} // namespace
} // namespace feelbench::testing

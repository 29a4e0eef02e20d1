#include "core/lessons/lesson_file.h"
#include "core/lessons/proofread.h"
#include "tests/support/files.h"

#include <gtest/gtest.h>

namespace feelbench::testing {
namespace {

// This folder is never edited: every later release must open it, and mark it as version 1 did.
TEST(VersionOne, TheLessonStillOpensAndItsFormulasAndChallengeHold) {
    Warnings warnings;
    const Lesson lesson = read_lesson(source_folder() / "tests/fixtures/version-1/lesson", warnings);
    EXPECT_EQ(warnings, Warnings{});
    EXPECT_FALSE(lesson.steps.empty());
    EXPECT_EQ(proofread(lesson), Warnings{});
}

} // namespace
} // namespace feelbench::testing

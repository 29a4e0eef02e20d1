#include "core/lessons/scenario.h"
#include "tests/core/lessons/sample_lesson.h"

#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

Lesson lesson_with_symbols(const std::string& symbols) {
    return SampleLesson().replace("lesson.json", R"("symbols": {)", R"("symbols": {)" + symbols + ",").parse();
}

Quantity symbol_on(const Lesson& lesson, std::string_view name, const State& state, const Report& report) {
    SymbolReader reader(lesson.symbols, lesson.start);
    const auto symbol = std::ranges::find(lesson.symbols, name, &Symbol::name);
    return reader.read(state, state, report).at(symbol - lesson.symbols.begin());
}

TEST(Symbols, NthPicksAmongTheMarksOfOneName) {
    const Lesson lesson = lesson_with_symbols(R"("a": {"number": "cost", "nth": "z - 1"}, "b": {"number": "cost"},
        "c": {"number": "cost", "nth": "z"}, "d": {"number": "cost", "nth": "0 / 0"},
        "z": {"free": 3, "min": 1, "max": 9})");
    Report report;
    report.number("cost", 10);
    report.number("other", 15);
    report.number("cost", 20);
    EXPECT_EQ(symbol_on(lesson, "a", {}, report).number(), 20);
    EXPECT_EQ(symbol_on(lesson, "b", {}, report).number(), 10);
    EXPECT_FALSE(symbol_on(lesson, "c", {}, report).known());
    EXPECT_FALSE(symbol_on(lesson, "d", {}, report).known());
}

TEST(Symbols, NthIsANumberAndGoesWithAMark) {
    for (const auto& [symbol, cause] : {std::pair{R"("a": {"state": "speed", "nth": "2"})", "several marks"},
                                        {R"("a": {"number": "cost", "nth": "p"})", "gives a number"},
                                        {R"("a": {"number": "cost", "nth": "a"})", "circle"}})
        EXPECT_THAT([text = symbol] { lesson_with_symbols(text); },
                    ::testing::ThrowsMessage<Error>(::testing::HasSubstr(cause)));
}

TEST(Symbols, ThePicturePositionIsThePerspectiveProjectionOfTheFeet) {
    const Lesson lesson = lesson_with_symbols(R"("X": {"state": "picture_position", "axes": "xy"})");
    State state;
    state.camera.view = {.eye = {5, 2, -3}, .yaw = 40, .pitch = -25, .fov = 70};
    const Vec3 forward = view_direction(40, -25);
    const Vec3 right = glm::normalize(glm::cross(forward, up));
    state.player.position = state.camera.view.eye + forward * 6.0 + right * 2.0 - glm::cross(right, forward);
    const double height = 2 * 6 * std::tan(radians(35));
    const Vec3 place = symbol_on(lesson, "X", state, {}).parts;
    EXPECT_NEAR(place.x, 2 / (height * 16 / 9), 1e-9);
    EXPECT_NEAR(place.y, -1 / height, 1e-9);
    state.player.position = state.camera.view.eye - forward;
    EXPECT_FALSE(symbol_on(lesson, "X", state, {}).known());
}

} // namespace
} // namespace feelbench::testing

#include "core/lessons/evaluate.h"
#include "core/lessons/typeset.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

using ::testing::HasSubstr;

const Symbols letters{{.name = "a", .unit = "m", .color = "height"},          {.name = "b"},
                      {.name = "v_old", .size = 2, .color = "move.velocity"}, {.name = "F", .size = 3},
                      {.name = "theta", .unit = "°", .decimals = 0},          {.name = "gone"}};
const SymbolValues letter_values{Quantity::of(2), Quantity::of(-3), {{3, -4, 0}, 2},
                                 {{0, 0, -1}, 3}, Quantity::of(60), Quantity::unknown()};

Expression bound(std::string_view text) {
    Expression expression = parse_expression(text);
    bind_symbols(expression, letters);
    return expression;
}

Quantity value_of(std::string_view text) {
    return evaluate(bound(text), letter_values);
}

std::string printed(std::string_view text, const NotationStyle& style = {}) {
    return plain_text(typeset(bound(text), letters, style));
}

TEST(LessonMaths, FollowsTheUsualOrderOfOperations) {
    const std::pair<const char*, double> cases[]{{"1 + a * b", 1 + 2 * -3},
                                                 {"12 / a / b", 12 / 2 / -3},
                                                 {"10 - a - b", 10 - 2 + 3},
                                                 {"-a^2", -4},
                                                 {"a^b^2", 512},
                                                 {"a^-1", 0.5},
                                                 {"||v_old| - 7|", 2},
                                                 {"v_old.x^2 + v_old.z^2", 25},
                                                 {"cos(theta)", 0.5},
                                                 {"acos(0.5) + atan(1)", 105},
                                                 {"dot(v_old, (1, 2))", 3 - 8},
                                                 {"|limit(v_old, a)|", 2},
                                                 {"cross(F, (0, 1, 0)).x", 1},
                                                 {"a <= 2 and b > 0 or a >= 2", 1},
                                                 {"a < 2", 0}};
    for (const auto& [text, wanted] : cases)
        EXPECT_NEAR(value_of(text).number(), wanted, 1e-12) << text;
    EXPECT_EQ(value_of("a * v_old / |v_old|").parts, Vec3(1.2, -1.6, 0));
}

TEST(LessonMaths, WhatWasNotReportedSpoilsWhatUsesIt) {
    for (const char* text : {"gone + 1", "max(1, gone)", "gone < 1", "gone^0", "a / 0"})
        EXPECT_FALSE(value_of(text).known()) << text;
    EXPECT_TRUE(value_of("gone > 0 or a > 0").is_true());
}

TEST(LessonMaths, RefusesWhatMeansNothing) {
    const std::pair<std::string, const char*> cases[]{{"a +", "at the end"},
                                                      {"2 a", "* to multiply"},
                                                      {"(a", "closing bracket"},
                                                      {"|a", "closing |"},
                                                      {"1.2.3", "not a number"},
                                                      {"v_ol", "did you mean v_old"},
                                                      {"a + v_old", "cannot be added"},
                                                      {"v_old * v_old", "dot(a, b)"},
                                                      {"a / v_old", "divided by a vector"},
                                                      {"v_old^2", "|v|"},
                                                      {"a.x", "only a vector"},
                                                      {"a(b)", "no function a"},
                                                      {"min(a)", "a number and a"},
                                                      {"(1, 2, 3, 4)", "two or three"},
                                                      {"dot(F, v_old)", "different numbers"},
                                                      {"cross(v_old, v_old)", "three parts"},
                                                      {std::string(5000, '('), "limit"}};
    for (const auto& [text, cause] : cases)
        EXPECT_THAT(error_from([&, &text = text] { bound(text); }), HasSubstr(cause)) << text;
}

TEST(LessonMaths, AFormulaAppliesOnlyUnderItsCondition) {
    const auto result = [](std::string_view text) {
        Formula formula = parse_formula(text);
        bind_symbols(formula, letters);
        return evaluate(formula, letter_values);
    };
    EXPECT_TRUE(result("a = b + 5 if b < 0").applies);
    EXPECT_TRUE(result("a = b + 5 if b < 0").agrees());
    EXPECT_FALSE(result("a = b + 5.001").agrees());
    EXPECT_FALSE(result("a = b + 5 if b > 0").applies);
    EXPECT_FALSE(result("a = gone").applies);
    EXPECT_THAT(error_from([&] { result("a = v_old"); }), HasSubstr("number of parts"));
}

TEST(LessonNotation, KeepsJustTheBracketsThatAreNeeded) {
    EXPECT_EQ(printed("(a * b) + (a)"), "a b + a");
    EXPECT_EQ(printed("a - (b - 1)"), "a − (b − 1)");
    EXPECT_EQ(printed("(a + b) * 2"), "(a + b) × 2");
    EXPECT_EQ(printed("(-a)^2 + (a / b)^2"), "(−a)^2 + (a/b)^2");
    EXPECT_EQ(printed("a / (2 * b)", {.in_text = true}), "a/(2 b)");
    EXPECT_EQ(printed("dot(v_old + v_old, v_old) * sin(theta)"), "((v_old + v_old) · v_old) sin θ");
}

TEST(LessonNotation, PutsNumbersInPlaceOfLetters) {
    const NotationStyle numbers{&letter_values};
    EXPECT_EQ(printed("a * b - b^2", numbers), "2.00 × (−3.00) − (−3.00)^2");
    EXPECT_EQ(printed("v_old.z + cos(theta) + gone", numbers), "−4.00 + cos(60°) + ?");
    EXPECT_EQ(printed("v_old / |v_old|", numbers), "(3.00, −4.00)/5.00");
    EXPECT_EQ(plain_text(typeset_value(Quantity::of(-0.001), bound("a"), letters)), "0.00 m");
}

TEST(LessonNotation, StacksFractionsAndVectorsInTheirColours) {
    using enum Notation::Kind;
    const Notation in_letters = typeset(bound("v_old / sqrt(a)"), letters);
    ASSERT_EQ(in_letters.kind, fraction);
    EXPECT_EQ(in_letters.parts[0].parts[0].kind, arrow);
    EXPECT_EQ(in_letters.parts[1].kind, root);
    const Notation in_numbers = typeset(bound("v_old / sqrt(a)"), letters, {&letter_values});
    EXPECT_EQ(in_numbers.parts[0].parts[0].kind, column);
    EXPECT_EQ(in_numbers.parts[0].color, "move.velocity");
    EXPECT_EQ(in_numbers.parts[1].parts[0].color, "height");
}

} // namespace
} // namespace feelbench::testing

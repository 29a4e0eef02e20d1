#include "core/io/csv.h"
#include "core/io/json.h"
#include "core/io/text.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace feelbench::testing {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using namespace std::string_view_literals;

TEST(Text, EveryEncodingReadsAlike) {
    for (const auto bytes : {"\xC3\xA9\n"sv, "\xEF\xBB\xBF\xC3\xA9\r\n"sv, "\xE9\r"sv, "\xFF\xFE\xE9\0\r\0\n\0"sv,
                             "\xFE\xFF\0\xE9\0\n"sv, "\xE9\0\n\0"sv})
        EXPECT_EQ(decode_text(bytes), "é\n");
    EXPECT_EQ(decode_text("\xFF\xFE\x3D\xD8\x00\xDE"sv), "😀");
    EXPECT_EQ(decode_text("\x80"), "€");
}

TEST(Text, OnlyFiniteNumbersParse) {
    EXPECT_EQ(parse_number(" +1.5e1 "), 15);
    EXPECT_EQ(parse_number("−2"), -2);
    for (const char* bad : {"", "nan", "inf", "1e999", "1 2", "+-1", "3m"})
        EXPECT_FALSE(parse_number(bad)) << bad;
}

TEST(Json, TakesCommentsAndTrailingCommasButNotInsideText) {
    const JsonFile file("// one\n{\"a\": [1, 2, /* two */ ],\n \"b\": \"x,]//\\\"\", }", "f");
    EXPECT_EQ(file.root(), Json::parse(R"({"a": [1, 2], "b": "x,]//\""})"));
    EXPECT_EQ(file.place("b"), "f, line 3: b");
    EXPECT_EQ(file.place("a.7"), "f, line 2: a.7");
}

TEST(Json, FaultsNameTheLine) {
    const auto fault = [](const std::string& text) { return error_from([&] { (void)JsonFile(text, "f.json"); }); };
    EXPECT_THAT(fault("{\n\"a\": 1\n\"b\": 2}"), HasSubstr("f.json, line 3"));
    EXPECT_THAT(fault("{\"a\": 1,\n\"a\": 2}"), AllOf(HasSubstr("line 2"), HasSubstr("twice")));
    EXPECT_THAT(fault(std::string(65, '[')), HasSubstr("limit"));
    EXPECT_EQ(fault(std::string(64, '[') + std::string(64, ']')), "no error");
    EXPECT_THAT(fault(" "), HasSubstr("empty"));
}

TEST(Json, NumbersReadBackExactly) {
    const Json value = {{"third", 1.0 / 3}, {"list", {1.0, 2e-30}}};
    EXPECT_EQ(JsonFile(json_text(value), "f").root(), value);
}

std::vector<double> numbers_in(std::string_view text) {
    CsvReader reader(text, "t.csv", "time");
    std::vector<double> numbers;
    while (reader.next_row())
        for (const char* name : {"time", "move_x"})
            numbers.push_back(reader.number(reader.column(name).value()));
    return numbers;
}

TEST(Csv, EveryDialectReadsAlike) {
    for (const char* text :
         {"time,move_x\n0.5,1\n2,0", "Time; Move X\n0,5;1\n;\n2;\n", "sep=;\ntime;move_x\n0,5;1\n2;0",
          "My best time ever\n\nmove_x\ttime (s)\nTRUE\t.5\nFALSE\t2\n",
          "\"time\",\"move_x\",\n\"0,5\", \"1\",\n# a note\n2,0,\n", "time  move_x\n0.5   1\n2 0",
          "time,move_x\ns,m/s\n0.5,1\n2,0", "```csv\ntime,move_x\n0.5,1\n2,0\n```\n"})
        EXPECT_THAT(numbers_in(text), ::testing::ElementsAre(0.5, 1, 2, 0)) << text;
}

TEST(Csv, ThousandsSeparatorsAreReadWhereADecimalMarkSettlesThem) {
    for (const std::string number : {"-1,200,300.5", "-1.200.300,5", "-1 200 300,5", "-1\u00a0200\u00a0300.5"})
        EXPECT_THAT(numbers_in("time;move_x\n0;" + number), ::testing::ElementsAre(0, -1200300.5)) << number;
    EXPECT_THAT(error_from([] { numbers_in("time;move_x\n0;1,20.5"); }), HasSubstr("not a finite number"));
}

TEST(Csv, WhatIsAmbiguousIsRefused) {
    EXPECT_THAT(error_from([] { numbers_in("time\tmove_x\n0.5\t1,200\n"); }), HasSubstr("1.2 or 1200"));
    EXPECT_THAT(error_from([] { numbers_in("time,move_x\nms,-\n500,1\n"); }), HasSubstr("line 2"));
    EXPECT_THAT(error_from([] { numbers_in("time,move_x\n0,5,1\n"); }), HasSubstr("t.csv, line 2: 3 values"));
    EXPECT_THAT(error_from([] { numbers_in("time,move_x\n0,\"1,200\"\n"); }), HasSubstr("1.2 or 1200"));
    EXPECT_THAT(error_from([] { numbers_in("time,move_x,Time\n"); }), HasSubstr("twice"));
}

TEST(Csv, TextIsNeverAFormula) {
    EXPECT_EQ(csv_text("=1+1"), "'=1+1");
    EXPECT_EQ(csv_text("a,\"b\""), "\"a,\"\"b\"\"\"");
    EXPECT_EQ(csv_text("zoë"), "zoë");
}

} // namespace
} // namespace feelbench::testing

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

TEST(Text, EveryEncodingThatNamesItselfReadsAlike) {
    for (const auto bytes : {"\xC3\xA9\n"sv, "\xEF\xBB\xBF\xC3\xA9\r\n"sv, "\xC3\xA9\r"sv, "\xFF\xFE\xE9\0\r\0\n\0"sv,
                             "\xFE\xFF\0\xE9\0\n"sv, "\xFF\xFE\0\0\xE9\0\0\0\n\0\0\0"sv})
        EXPECT_EQ(require_text(bytes, "f"), "é\n");
    EXPECT_EQ(require_text("\xFF\xFE\x3D\xD8\x00\xDE"sv, "f"), "😀");
    std::string long_text;
    while (long_text.size() < 50'000)
        long_text += "Герой \uFFFD 😀\n";
    EXPECT_EQ(require_text(long_text, "f"), long_text);
}

TEST(Text, BytesThatAreNotTextAreRefusedWithTheirLine) {
    const auto fault = [](std::string_view bytes) { return error_from([&] { require_text(bytes, "f.json"); }); };
    EXPECT_THAT(fault("{\r\n\r\n\"\xC3\xE5\xF0\xEE\xE9\"\n}"),
                AllOf(HasSubstr("f.json, line 3"), HasSubstr("as UTF-8")));
    EXPECT_THAT(fault(std::string(9000, '\n') + "\xE9"), HasSubstr("line 9001:"));
    EXPECT_THAT(fault("{\0\n\0}\0"sv), HasSubstr("line 1:")) << "UTF-16 with no mark";
    EXPECT_THAT(fault("\xFF\xFE\n\0\x3D\xD8\n\0"sv), HasSubstr("line 2:")) << "half of a surrogate pair";
}

TEST(Text, NamesInAnOlderCodePageStayApart) {
    EXPECT_EQ(decode_text("caf\xE9 \xE8"), "caf%XE9 %XE8");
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
    reader.convert_column(reader.column("time").value(), units::time);
    std::vector<double> numbers;
    while (reader.next_row())
        for (const char* name : {"time", "move_x"})
            numbers.push_back(reader.number(reader.column(name).value()));
    return numbers;
}

TEST(Csv, EveryDialectReadsAlike) {
    for (const char* text :
         {"time,move_x\n0.5,1\n2,0", "Time; Move X\n0,5;1\n;\n2;0\n", "sep=;\ntime;move_x\n0,5;1\n2;0",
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

TEST(Csv, ThreeDecimalsAreReadWhereTheOtherNumbersSettleThem) {
    for (const char* text : {"time,move_x\n1.200,0", "time;move_x\n1,200;0", "time;move_x\n1.200;0.000",
                             "time\tmove_x\n1,200\t0,0", "time;move_x;note\n1,200;0;v1.5"})
        EXPECT_THAT(numbers_in(text), ::testing::ElementsAre(1.2, 0)) << text;
}

TEST(Csv, AUnitInOrUnderTheHeaderIsConverted) {
    for (const char* text : {"time (ms),move_x\n300,1", "Time [ MS ],move_x (m)\n300,1", "time,move_x\n(ms),-\n300,1",
                             "time (µs),move_x\n300000,1", "time (ms),move_x\nms,1/s\n300,1"})
        EXPECT_THAT(numbers_in(text), ::testing::ElementsAre(0.3, 1)) << text;
}

TEST(Csv, WhatIsAmbiguousIsRefused) {
    EXPECT_THAT(error_from([] { numbers_in("time\tmove_x\n0.5\t1,200\n"); }), HasSubstr("1.2 or 1200"));
    for (const char* text : {"time;move_x\n0;1.200\n0,5;0\n", "time;move_x\n0;1.200\n", "time;move_x\n0;1,200\n0.5;0\n",
                             "time\tmove_x\n0\t1,200\n", "time,move_x\n0,1.200\n\"0,5\",0\n"})
        EXPECT_THAT(error_from([&] { numbers_in(text); }), AllOf(HasSubstr("line 2"), HasSubstr("1.2 or 1200")))
            << text;
    EXPECT_THAT(error_from([] { numbers_in("time,move_x\n0,\n"); }), HasSubstr("line 2: move_x: the cell is empty"));
    EXPECT_THAT(error_from([] { numbers_in("time (frames),move_x\n0,1\n"); }), HasSubstr("line 1: time: 'frames'"));
    EXPECT_THAT(error_from([] { numbers_in("time (s),move_x\nms,-\n0,1\n"); }), HasSubstr("'s or ms'"));
    EXPECT_THAT(error_from([] { numbers_in("time,move_x\n0,5,1\n"); }), HasSubstr("t.csv, line 2: 3 values"));
    EXPECT_THAT(error_from([] { numbers_in("time,move_x\n0,\"1,200\"\n"); }), HasSubstr("1.2 or 1200"));
    EXPECT_THAT(error_from([] { numbers_in("time,move_x,Time\n"); }), HasSubstr("twice"));
}

TEST(Csv, SpacesSeparateOnlyAHeaderThatHasNoOtherSeparator) {
    for (const char separator : std::string_view(",;\t|"))
        EXPECT_THAT(error_from([&] { numbers_in(std::string("time ms") + separator + "move_x\n300,1"); }),
                    AllOf(HasSubstr("has 'time ms'"), HasSubstr("'time (ms)'")));
    for (const char* text : {"time (ms) move_x\n300 1", "Lap time, in ms\ntime [ms] move_x\n300 1"})
        EXPECT_THAT(numbers_in(text), ::testing::ElementsAre(0.3, 1)) << text;
}

TEST(Csv, TextIsNeverAFormula) {
    EXPECT_EQ(csv_text("=1+1"), "'=1+1");
    EXPECT_EQ(csv_text("a,\"b\""), "\"a,\"\"b\"\"\"");
    EXPECT_EQ(csv_text("zoë"), "zoë");
}

} // namespace
} // namespace feelbench::testing

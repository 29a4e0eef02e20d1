#include "tests/stage/stage.h"

#include "core/runs/trace.h"

#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

std::vector<Input> tick_inputs(const Tape& tape, double rate) {
    std::vector<Input> inputs;
    for (std::int64_t tick = 0; tick < tape.tick_count(rate); ++tick)
        inputs.push_back(
            tape.tick_input(static_cast<double>(tick) / rate, 1 / rate, inputs.empty() ? Input{} : inputs.back()));
    return inputs;
}

/// The jump button at 10 Hz, a character for each tick, when it changes at each of `times`.
std::string jump_ticks(std::initializer_list<double> times) {
    Tape tape;
    for (const double time : times)
        tape.rows.push_back({time, {.jump = tape.rows.size() % 2 == 0}});
    tape.rows.push_back({0.8});
    std::string ticks;
    for (const Input& input : tick_inputs(tape, 10))
        ticks += input.jump ? '#' : '.';
    return ticks;
}

TEST(TapeSampling, RowsOnTicksAreGivenAsTheyAre) {
    std::mt19937 random(1);
    for (const double rate : {30, 60, 144}) {
        Tape tape = random_tape(random, 30);
        int tick = 0;
        for (Tape::Row& row : tape.rows) { // some last one tick and some none, with times rounded as a person would
            row.time = std::round(tick / rate * 1e6) / 1e6;
            tick += static_cast<int>(random() % 3);
        }
        const std::vector<Input> inputs = tick_inputs(tape, rate);
        ASSERT_GT(inputs.size(), 50U);
        for (std::size_t index = 0; index < inputs.size(); ++index)
            ASSERT_TRUE(inputs[index] == tape.input_at(static_cast<double>(index) / rate)) << rate << " Hz, " << index;
    }
}

TEST(TapeSampling, TheMouseAndTheWheelTravelAsFarAtAnyRate) {
    std::mt19937 random(2);
    Tape tape;
    Vec3 recorded(0);
    for (int row = 0; row < 200; ++row) {
        const Vec3 speed{uniform(random, -900, 900), uniform(random, -900, 900), uniform(random, -5, 5)};
        const double seconds = uniform(random, 0.001, 0.03);
        tape.record(tape.duration(), tape.duration() + seconds, {.look = {speed.x, speed.y}, .zoom = speed.z});
        recorded += speed * seconds;
    }
    for (const double rate : {10, 30, 72, 1000}) {
        Vec3 played(0);
        for (const Input& input : tick_inputs(tape, rate))
            played += Vec3(input.look, input.zoom) / rate;
        EXPECT_LT(glm::distance(played, recorded), 0.005) << rate; // a row may start a microsecond early
    }
}

TEST(TapeSampling, ARecordedMouseTurnsAsFarAtSlowerAndFasterRates) {
    std::mt19937 random(3);
    Tape tape;
    double recorded = 0;
    for (int frame = 0; frame < 607; ++frame) { // flicks, with long rests between them
        const double counts = frame % 50 < 19 ? 0 : uniform(random, 1, 40);
        tape.record(frame / 60.0, (frame + 1) / 60.0, {.look = {counts * 60, 0}});
        recorded += counts;
    }
    for (const double rate : {30, 50, 72, 144, 240}) {
        double played = 0;
        for (const Input& input : tick_inputs(tape, rate))
            played += input.look.x / rate;
        EXPECT_NEAR(played, recorded, 1e-6) << rate;
    }
}

TEST(TapeSampling, AChangeBetweenLongHoldsWaitsForTheNextTick) {
    std::mt19937 random(4);
    for (const double rate : {10, 30, 50, 72, 144, 240}) {
        Tape tape = random_tape(random, 30);
        double time = 0.013;
        for (int index = 0; Tape::Row & row : tape.rows) { // some are as short as a hold can be, and some never hold
            row.time = time;
            row.input.look = {uniform(random, -900, 900), uniform(random, -900, 900)};
            row.input.zoom = uniform(random, -5, 5);
            if (++index % 7 != 0)
                time += std::max(1.0 / 15, 1 / rate) + (index % 3 == 0 ? 0 : uniform(random, 0, 0.3));
        }
        const std::vector<Input> inputs = tick_inputs(tape, rate);
        ASSERT_GT(inputs.size(), 50U);
        for (std::size_t tick = 0; tick < inputs.size(); ++tick) {
            Input expected;
            for (const Tape::Row& row : tape.rows)
                if (row.time <= static_cast<double>(tick) / rate + 1e-6)
                    expected = row.input;
            ASSERT_TRUE(inputs[tick] == expected) << rate << " Hz, tick " << tick;
        }
    }
}

TEST(TapeSampling, ARowJustTooShortToBeAHoldIsAveraged) {
    for (const auto& [rate, seconds] : {std::pair{50.0, 0.066}, {10, 0.099}}) {
        double played = 0;
        for (const Input& input : tick_inputs({{{0.205, {.zoom = 3}}, {0.205 + seconds}, {1}}}, rate))
            played += input.zoom / rate;
        EXPECT_NEAR(played, 3 * seconds, 1e-12) << rate;
    }
}

TEST(TapeSampling, EveryPressIsAPress) {
    EXPECT_EQ(jump_ticks({0.12, 0.35}), "..##....");
    EXPECT_EQ(jump_ticks({0.12, 0.13}), "..#.....") << "a press shorter than a tick";
    EXPECT_EQ(jump_ticks({0, 0.22, 0.23, 0.65}), "###.###.") << "a release shorter than a tick";
    EXPECT_EQ(jump_ticks({0.12, 0.13, 0.22, 0.23}), "..#.#...") << "two taps in ticks that follow each other";
    EXPECT_EQ(jump_ticks({0.12, 0.12}), "........") << "a row that never held";
}

TEST(TapeSampling, RecordingOnAfterATickThatCrossedTheEndLeavesThatTickAsItWas) {
    for (const auto& [last_row, look] : {std::pair{0.0, 100.0}, {0.1, 50}}) { // a long hold, and a short row
        Tape tape;
        tape.record(last_row, 0.15, {.look = {100, 0}});
        const Input crossing = tick_inputs(tape, 10).at(1);
        EXPECT_NEAR(crossing.look.x, look, 1e-9);
        tape.record(0.2, 0.3, {.look = {70, 0}});
        EXPECT_TRUE(tick_inputs(tape, 10).at(1) == crossing) << last_row;
    }
}

TEST(TapeFile, AnEmptyCellIsZeroWithAWarningExceptInTheLastRow) {
    Warnings warnings;
    const Tape tape = parse_tape("time,move_y,jump\n0,1,0\n1,,1\n2,,1\n3\n", "t.csv", warnings);
    EXPECT_EQ(tape.input_at(1).move.y, 0);
    EXPECT_THAT(warnings, ElementsAre(AllOf(HasSubstr("t.csv, line 3: move_y"), HasSubstr("1 more"))));
}

TEST(TapeFile, UnitsAreConvertedOrRefused) {
    Warnings warnings;
    EXPECT_TRUE(parse_tape("time (ms),target_x [cm],look_x (px/ms)\n100,250,2\n", "t.csv", warnings) ==
                parse_tape("time,target_x,look_x\n0.1,2.5,2000\n", "t.csv", warnings));
    EXPECT_THAT(error_from([&] { parse_tape("time,look_x (deg/s)\n0,1\n", "t.csv", warnings); }),
                AllOf(HasSubstr("look_x: 'deg/s'"), HasSubstr("counts/s")));
}

TEST(TraceFile, UnitsAreConvertedOrRefused) {
    const Trace trace = parse_trace("time (ms),x (cm),y [ft],z,cam_x (mm),vx (knots)\n1500,50,10,2,250,1\n", "t.csv");
    EXPECT_THAT(trace.at(0).times, ElementsAre(1.5));
    EXPECT_EQ(trace.at(0).points.at(0), Vec3(0.5, 3.048, 2));
    EXPECT_EQ(trace.at(1).points.at(0).x, 0.25);
    EXPECT_THAT(error_from([] { parse_trace("time,x (px)\n0,1\n", "t.csv"); }), HasSubstr("line 1: x: 'px'"));
    EXPECT_THAT(error_from([] { parse_trace("time,agent,x\n0,,1\n", "t.csv"); }),
                HasSubstr("agent: the cell is empty"));
}

TEST(TapeEditing, APressMovesWithItsReleaseAndStopsShortOfTheNext) {
    const Input down{.move = {0, 1}, .jump = true};
    const Input lifted{.move = {0, 1}};
    Tape tape{{{0, lifted}, {1, down}, {1.2, lifted}, {2, down}, {2.1, {}}, {3, {}}}};
    EXPECT_NEAR(tape.move_press(&Input::jump, 1, 5, 0.1), 2 - 0.1 - 1.2, 1e-12);
    for (const auto& [time, input] : {std::pair(1.1, lifted), {1.75, down}, {1.95, lifted}, {2.05, down}})
        EXPECT_EQ(tape.input_at(time), input) << time;
    EXPECT_NEAR(tape.move_press(&Input::jump, 1.8, -5, 0.1), -1.7, 1e-12);
    EXPECT_EQ(tape.input_at(0.1), down);
    EXPECT_EQ(tape.move_press(&Input::dash, 1, 1, 0.1), 0);
    EXPECT_EQ(tape.duration(), 3);
}

} // namespace
} // namespace feelbench::testing

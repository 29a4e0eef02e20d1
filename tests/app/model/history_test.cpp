#include "app/playback/history.h"

#include "app/playback/keyframes.h"

#include <gtest/gtest.h>

namespace feelbench::testing {
namespace {

TEST(Keyframes, ThinOutEvenlyWithinTheirBudget) {
    constexpr int kept = 16;
    constexpr int ticks = 100'000;
    State state;
    Keyframes keyframes(kept * size_in_bytes(state));
    for (; state.tick <= ticks; state.time = static_cast<double>(++state.tick))
        keyframes.offer(state);
    EXPECT_LE(keyframes.bytes(), kept * size_in_bytes(state));
    for (int time = ticks / 4; time < ticks; time += 1000)
        EXPECT_LT(time - keyframes.before(time)->time, 2 * ticks / kept);
}

TEST(Keyframes, OfSmallStatesAreLimitedInNumber) {
    State state;
    Keyframes keyframes;
    for (; state.tick <= 100'000; state.time = static_cast<double>(++state.tick))
        keyframes.offer(state);
    EXPECT_LE(keyframes.bytes(), Keyframes::most_frames * size_in_bytes(state));
    EXPECT_GE(keyframes.bytes(), Keyframes::most_frames / 2 * size_in_bytes(state));
}

TEST(History, StaysBoundedAndKeepsEventsAndTheLatestTicks) {
    History history;
    const std::size_t ticks = History::capacity + 100;
    for (std::size_t tick = 0; tick < ticks; ++tick) {
        history.append(History::Sample{.time = static_cast<double>(tick), .events = {.jumped = tick == 7}});
        history.set_last(0, static_cast<double>(tick));
    }
    EXPECT_LE(history.size(), History::capacity);
    EXPECT_TRUE(history.samples()[history.index_at(7)].events.jumped);
    EXPECT_EQ(history.value(history.index_at(1000), 0), 1000);
    EXPECT_EQ(history.samples()[history.size() - 1000].time, ticks - 1000);
}

} // namespace
} // namespace feelbench::testing

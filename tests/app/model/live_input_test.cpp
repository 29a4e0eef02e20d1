#include "app/playback/live_input.h"

#include "app/playback/key_bindings.h"

#include <gtest/gtest.h>

#include <QKeyEvent>

namespace feelbench::testing {
namespace {

TEST(LiveInput, KeepsTapsSharesTheMouseAndMergesThePad) {
    constexpr double dt = 0.02;
    LiveInput input;
    input.set_key(Qt::Key_Space, true);
    input.set_key(Qt::Key_Space, false);
    input.set_key(Qt::Key_Up, true);
    input.add_look({10, 0});
    input.set_pad({.move = {0.5, 0.5}});
    const Input first = input.next_tick(dt, 2);
    const Input second = input.next_tick(dt, 1);
    EXPECT_TRUE(first.jump && !second.jump);
    EXPECT_EQ(second.move, Vec2(0.5, 1));
    EXPECT_EQ(first.look, second.look);
    EXPECT_DOUBLE_EQ((first.look.x + second.look.x) * dt, 10);
    input.release_all();
    EXPECT_EQ(input.next_tick(dt).move, Vec2(0.5, 0.5));
}

TEST(LiveInput, IsIdleWithRunAloneOnAKeyOrThePad) {
    LiveInput input;
    input.set_key(Qt::Key_Shift, true);
    input.set_pad({.run = true});
    EXPECT_TRUE(input.is_idle());
    input.set_pad({.jump = true});
    EXPECT_FALSE(input.is_idle());
}

TEST(LiveInput, LatencyDelaysAPressByWholeTicks) {
    LiveInput input;
    input.set_latency(0.05);
    input.set_key(Qt::Key_Space, true);
    for (int tick = 0; tick < 8; ++tick)
        EXPECT_EQ(input.next_tick(0.01).jump, tick >= 5) << tick;
}

TEST(KeyBindings, GoByPlaceAndAreRemembered) {
    constexpr quint32 x11_place_of_w = 25;
    EXPECT_EQ(physical_key(QKeyEvent(QEvent::KeyPress, Qt::Key_Z, {}, x11_place_of_w, 0, 0)), Qt::Key_W);
    KeyBindings bindings = KeyBindings::standard();
    bindings.bind(control_for(&Input::dash), {Qt::Key_Space});
    bindings.save();
    EXPECT_EQ(KeyBindings::load(), bindings);
    EXPECT_TRUE(bindings.keys(control_for(&Input::jump)).isEmpty());
    KeyBindings::standard().save();
}

} // namespace
} // namespace feelbench::testing

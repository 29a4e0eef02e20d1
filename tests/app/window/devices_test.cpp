#include "tests/app/window/harness.h"

#include "app/panes/devices/pad_driver.h"
#include "app/panes/devices/pad_tuning.h"
#include "app/panes/devices/stick_view.h"
#include "app/playback/live_input.h"

#define SDL_MAIN_HANDLED
#define SDL_DISABLE_IMMINTRIN_H
#include <SDL.h>

#include <QtWidgets>

namespace feelbench::testing {
namespace {

/// Plugged in for as long as it lives.
class VirtualPad {
public:
    VirtualPad() {
        SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
        SDL_InitSubSystem(SDL_INIT_JOYSTICK);
        index_ = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
        joystick_ = SDL_JoystickOpen(index_);
        if (!joystick_)
            throw Error(SDL_GetError());
        tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1);
        tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    }
    ~VirtualPad() {
        SDL_JoystickDetachVirtual(index_);
        SDL_JoystickClose(joystick_);
        SDL_QuitSubSystem(SDL_INIT_JOYSTICK);
    }

    void tilt(SDL_GameControllerAxis axis, double travel) const {
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(travel * SDL_JOYSTICK_AXIS_MAX));
    }
    void hold(PadButton button, bool down) const {
        SDL_JoystickSetVirtualButton(joystick_, static_cast<int>(button), down ? SDL_PRESSED : SDL_RELEASED);
    }

private:
    int index_ = 0;
    SDL_Joystick* joystick_ = nullptr;
};

class Devices : public WindowTest {
protected:
    PadDriver& driver() { return find<PadDriver>(); }

    void plug_in() {
        const qsizetype before = (driver().poll(), driver().names().size());
        pad.emplace();
        ASSERT_TRUE(wait_until([&] { return driver().names().size() == before + 1; }));
    }

    void tap(PadButton button) {
        for (const bool down : {true, false}) {
            pad->hold(button, down);
            driver().poll();
        }
    }

    void click_cell(const char* name) {
        QDockWidget& dock = find<QDockWidget>("input");
        dock.show();
        dock.raise();
        spin(100);
        auto& cell = find<QPushButton>(name);
        find<QScrollArea>("devices_pane").ensureWidgetVisible(&cell);
        spin(100);
        click(cell);
        ASSERT_TRUE(wait_until([&] { return cell.isChecked(); }));
    }

    std::optional<VirtualPad> pad;
};

TEST_F(Devices, AGamepadPlaysTunesUndoesAndStopsWhenUnplugged) {
    const auto player = [&]() -> const Character& { return playback().state().player; };
    const double& speed = document().preset().character.move.walk_speed;
    const double original = speed;
    plug_in();
    pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.08);
    driver().poll();
    EXPECT_EQ(driver().state(), PadState{}) << "a drifting pad that nobody has touched";
    pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);

    tap(PadButton::start);
    ASSERT_TRUE(playback().recording());
    pad->tilt(SDL_CONTROLLER_AXIS_LEFTY, -0.5);
    EXPECT_TRUE(wait_until([&] { return std::abs(player().velocity.z + original / 2) < 1e-3; }));
    EXPECT_EQ(find<StickView>("move_stick").caption().toStdString(), "Move 50%");
    tap(PadButton::a);
    EXPECT_TRUE(wait_until([&] { return player().landing_speed > 0; }));

    tap(PadButton::down);
    ASSERT_EQ(document().selected_parameter(), "move.walk_speed");
    tap(PadButton::right);
    const double one_notch = speed;
    EXPECT_GT(one_notch, original);
    pad->hold(PadButton::right, true);
    EXPECT_TRUE(wait_until([&] { return speed > original + 3.5 * (one_notch - original); }));
    pad->hold(PadButton::right, false);
    driver().poll();
    EXPECT_TRUE(wait_until([&] { return std::abs(player().speed() - speed / 2) < 1e-3; }));
    EXPECT_EQ(document().undo_stack().count(), 2);
    tap(PadButton::y);
    EXPECT_EQ(speed, one_notch);

    pad->tilt(SDL_CONTROLLER_AXIS_RIGHTX, 1);
    pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    EXPECT_TRUE(wait_until([&] { return player().yaw_rate < 0 && playback().state().input.run; }));
    pad.reset();
    EXPECT_TRUE(wait_until([&] { return player().speed() == 0 && player().yaw_rate == 0; }));
    EXPECT_TRUE(playback().recording());
}

TEST_F(Devices, KeysAndButtonsAreReboundAndRemembered) {
    click_cell("key_jump_0");
    press("e");
    ASSERT_TRUE(wait_until([&] { return KeyBindings::load().control_of(Qt::Key_E) == control_for(&Input::jump); }));
    EXPECT_FALSE(playback().input().bindings().control_of(Qt::Key_Space));
    click_cell("key_jump_0");
    press("Escape");
    EXPECT_TRUE(wait_until([&] { return find<QPushButton>("key_jump_0").text() == "E"; }));

    plug_in();
    click_cell("pad_jump");
    tap(PadButton::start);
    EXPECT_TRUE(playback().paused()) << "the press that binds does nothing else";
    EXPECT_EQ(PadSettings::load().button(pad_action_for(&Input::jump)), PadButton::start);
    EXPECT_EQ(PadSettings::load().button(PadAction::play), PadButton::a);

    find<QPushButton>("reset_bindings").click();
    EXPECT_EQ(PadSettings::load(), PadSettings::standard());
    EXPECT_EQ(KeyBindings::load(), KeyBindings::standard());
}

TEST_F(Devices, AddedLatencyDelaysAKeyByWholeTicks) {
    constexpr int latency_ms = 100;
    find<QDoubleSpinBox>("latency").setValue(latency_ms);
    playback().input().set_key(Qt::Key_W, true);
    playback().step(qRound(latency_ms / 1000.0 * document().preset().tick_rate));
    EXPECT_EQ(playback().state().player.speed(), 0);
    playback().step(1);
    EXPECT_GT(playback().state().player.speed(), 0);
}

TEST(PadTuning, EveryNumberCrossesItsSliderInValidNotches) {
    Preset preset;
    preset.agents.emplace_back();
    for (const Param& param : parameters(preset).params) {
        if (!param.is_numeric())
            continue;
        const auto value = [&] { return std::get<double>(param.get()); };
        for (const int direction : {1, -1}) {
            for (int notch = 0; notch < 300; ++notch)
                set_param(param, nudged(param, direction));
            EXPECT_GE(value() * direction, (direction > 0 ? param.slider.max : param.slider.min) * direction - 1e-3)
                << param.key;
        }
    }
}

} // namespace
} // namespace feelbench::testing

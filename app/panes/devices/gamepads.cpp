#include "app/panes/devices/gamepads.h"

#define SDL_MAIN_HANDLED
#define SDL_DISABLE_IMMINTRIN_H
#include <SDL.h>

#include <array>
#include <memory>

namespace feelbench {
namespace {

constexpr int plain_button_count = static_cast<int>(PadButton::left_trigger);
static_assert(static_cast<int>(PadButton::right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

constexpr double trigger_travel = 0.4;
constexpr double waking_travel = 0.35;

PadState read_pad(SDL_GameController* pad) {
    const auto axis = [pad](SDL_GameControllerAxis which, int sign = 1) {
        return clamp_length(sign * SDL_GameControllerGetAxis(pad, which) / static_cast<double>(SDL_JOYSTICK_AXIS_MAX),
                            1);
    };
    PadState state{{axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY, -1)},
                   {axis(SDL_CONTROLLER_AXIS_RIGHTX), axis(SDL_CONTROLLER_AXIS_RIGHTY, -1)}};
    for (int button = 0; button < plain_button_count; ++button)
        state.buttons[button] = SDL_GameControllerGetButton(pad, static_cast<SDL_GameControllerButton>(button)) != 0;
    state.buttons[plain_button_count] = axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT) > trigger_travel;
    state.buttons[plain_button_count + 1] = axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT) > trigger_travel;
    return state;
}

Vec2 longer_of(const Vec2& a, const Vec2& b) {
    return glm::length(b) > glm::length(a) ? b : a;
}

} // namespace

QString label_of(PadButton button) {
    constexpr std::array<const char*, pad_button_count> labels{
        "A",  "B",  "X",        "Y",          "Back",       "Guide",       "Start", "L3", "R3",
        "LB", "RB", "D-pad up", "D-pad down", "D-pad left", "D-pad right", "LT",    "RT"};
    return labels[static_cast<std::size_t>(button)];
}

struct Gamepads::Pad {
    std::shared_ptr<SDL_GameController> handle;
    bool awake = false;
};

Gamepads::Gamepads() {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    // SDL has no window here, so to it the program is always in the background.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0)
        problem_ = QString("SDL: %1").arg(SDL_GetError());
    else
        find_pads();
}

Gamepads::~Gamepads() {
    pads_.clear();
    if (problem_.isEmpty())
        SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Gamepads::find_pads() {
    std::erase_if(pads_, [](const Pad& pad) { return !SDL_GameControllerGetAttached(pad.handle.get()); });
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        SDL_GameController* opened = SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : nullptr;
        if (!opened)
            continue;
        // Opening a pad again gives the same handle, and SDL counts the times.
        Pad pad{{opened, SDL_GameControllerClose}};
        if (std::ranges::count(pads_, pad.handle, &Pad::handle) == 0)
            pads_.push_back(std::move(pad));
    }
}

PadState Gamepads::poll() {
    PadState merged;
    for (SDL_Event event; problem_.isEmpty() && SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_JOYDEVICEADDED || event.type == SDL_JOYDEVICEREMOVED)
            find_pads();
        else if (event.type == SDL_CONTROLLERBUTTONDOWN && event.cbutton.button < plain_button_count)
            merged.buttons.set(event.cbutton.button);
    }
    for (Pad& pad : pads_) {
        const PadState state = read_pad(pad.handle.get());
        pad.awake |= state.buttons.any() || glm::length(longer_of(state.left, state.right)) > waking_travel;
        if (pad.awake)
            merged = {longer_of(merged.left, state.left), longer_of(merged.right, state.right),
                      merged.buttons | state.buttons};
    }
    return merged;
}

QStringList Gamepads::names() const {
    QStringList found;
    for (const Pad& pad : pads_) {
        const char* name = SDL_GameControllerName(pad.handle.get());
        found << (name ? name : "Gamepad");
    }
    return found;
}

} // namespace feelbench

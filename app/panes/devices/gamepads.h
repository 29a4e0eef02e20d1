#pragma once

#include "core/kernel/math/vectors.h"

#include <QStringList>

#include <bitset>
#include <vector>

namespace feelbench {

/// By their places on an Xbox pad, and in SDL's order. A trigger counts as a button.
enum class PadButton {
    a,
    b,
    x,
    y,
    back,
    guide,
    start,
    left_stick,
    right_stick,
    left_bumper,
    right_bumper,
    up,
    down,
    left,
    right,
    left_trigger,
    right_trigger
};
inline constexpr int pad_button_count = 17;

QString label_of(PadButton button);

struct PadState {
    Vec2 left{0}; ///< -1 to 1; right and up are positive
    Vec2 right{0};
    std::bitset<pad_button_count> buttons;

    bool holds(PadButton button) const { return buttons[static_cast<std::size_t>(button)]; }
    bool operator==(const PadState&) const = default;
};

/// Every gamepad that is plugged in, as one. This is the only code that sees SDL.
class Gamepads {
public:
    Gamepads();
    ~Gamepads();
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;

    /// Also notices pads that have come or gone. A press since the last call counts, however short.
    /// A pad reads as at rest until it is first used, so that a worn one on the desk moves nothing.
    PadState poll();
    QStringList names() const;
    /// Why there can be no gamepads, or nothing.
    const QString& problem() const { return problem_; }

private:
    struct Pad;
    void find_pads();

    std::vector<Pad> pads_;
    QString problem_;
};

} // namespace feelbench

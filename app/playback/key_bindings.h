#pragma once

#include "core/kernel/moves/input.h"

#include <QList>
#include <QString>

#include <array>
#include <optional>

class QKeyEvent;

namespace feelbench {

/// What a key can work: the stick's four directions, and then each of `buttons`.
enum class Control { forward, back, left, right, first_button };

constexpr Control control_for(bool Input::*held) {
    return static_cast<Control>(static_cast<std::size_t>(Control::first_button) + button_number(held));
}

inline constexpr auto all_controls = [] {
    std::array<Control, static_cast<std::size_t>(Control::first_button) + buttons.size()> controls{};
    for (std::size_t index = 0; index < controls.size(); ++index)
        controls[index] = static_cast<Control>(index);
    return controls;
}();

/// "Forward"
QString label_of(Control control);

/// The Qt::Key that a US keyboard has in that place, so that WASD is the same four keys on every layout.
int physical_key(const QKeyEvent& event);
/// "W", "Space", "Shift"
QString key_name(int key);

/// Which keys, as physical_key() gives them, work each control.
class KeyBindings {
public:
    static KeyBindings standard();
    /// As the user last left them.
    static KeyBindings load();
    void save() const;

    const QList<int>& keys(Control control) const { return keys_[static_cast<std::size_t>(control)]; }
    /// Takes these keys from any other control that had them.
    void bind(Control control, const QList<int>& keys);
    std::optional<Control> control_of(int key) const;

    bool operator==(const KeyBindings&) const = default;

private:
    std::array<QList<int>, all_controls.size()> keys_;
};

} // namespace feelbench

#pragma once

#include <QList>
#include <QString>

#include <array>
#include <optional>

class QKeyEvent;

namespace feelbench {

enum class Control { forward, back, left, right, jump, run, dash, crouch };

inline constexpr std::array all_controls{Control::forward, Control::back, Control::left, Control::right,
                                         Control::jump,    Control::run,  Control::dash, Control::crouch};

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

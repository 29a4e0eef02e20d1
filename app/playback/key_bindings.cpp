#include "app/playback/key_bindings.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QSettings>

namespace feelbench {
namespace {

constexpr std::array<const char*, all_controls.size()> control_labels{"Forward", "Back", "Left", "Right",
                                                                      "Jump",    "Run",  "Dash", "Crouch"};

QString setting_of(Control control) {
    return "keys/" + label_of(control).toLower();
}

/// A US keyboard's keys by scan code, with a blank for those that type nothing.
constexpr std::string_view pc_keys = "  1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
/// The same by macOS's virtual key.
constexpr std::string_view mac_keys = "ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.";

char key_in_place(const QKeyEvent& event) {
    const auto at = [](std::string_view keys, quint32 code) { return code < keys.size() ? keys[code] : ' '; };
    const QString platform = QGuiApplication::platformName();
    if (platform == "cocoa")
        return event.spontaneous() ? at(mac_keys, event.nativeVirtualKey()) : ' ';
    constexpr quint32 x11_offset = 8;
    return at(pc_keys, event.nativeScanCode() - (platform == "windows" ? 0 : x11_offset));
}

} // namespace

QString label_of(Control control) {
    return control_labels.at(static_cast<std::size_t>(control));
}

int physical_key(const QKeyEvent& event) {
    // Qt::Key numbers the printing keys by their ASCII capitals.
    const char placed = key_in_place(event);
    return placed == ' ' ? event.key() : placed;
}

QString key_name(int key) {
    switch (key) {
    case Qt::Key_Shift:
        return "Shift";
    case Qt::Key_Control:
        return "Ctrl";
    case Qt::Key_Alt:
        return "Alt";
    default:
        return QKeySequence(key).toString(QKeySequence::NativeText);
    }
}

KeyBindings KeyBindings::standard() {
    KeyBindings bindings;
    bindings.keys_ = {{{Qt::Key_W, Qt::Key_Up},
                       {Qt::Key_S, Qt::Key_Down},
                       {Qt::Key_A, Qt::Key_Left},
                       {Qt::Key_D, Qt::Key_Right},
                       {Qt::Key_Space},
                       {Qt::Key_Shift},
                       {Qt::Key_E},
                       {Qt::Key_C}}};
    return bindings;
}

KeyBindings KeyBindings::load() {
    KeyBindings bindings = standard();
    const QSettings settings;
    for (const Control control : all_controls) {
        if (!settings.contains(setting_of(control)))
            continue;
        QList<int> keys;
        for (const QString& number : settings.value(setting_of(control)).toString().split(' '))
            if (number.toInt() > 0)
                keys.append(number.toInt());
        bindings.bind(control, keys);
    }
    return bindings;
}

void KeyBindings::save() const {
    QSettings settings;
    for (const Control control : all_controls) {
        QStringList numbers;
        for (const int key : keys(control))
            numbers.append(QString::number(key));
        settings.setValue(setting_of(control), numbers.join(' '));
    }
}

void KeyBindings::bind(Control control, const QList<int>& keys) {
    const QList<int> wanted(keys.begin(), keys.end()); // `keys` may be one of the lists below
    for (QList<int>& others : keys_)
        others.removeIf([&](int key) { return wanted.contains(key); });
    keys_.at(static_cast<std::size_t>(control)) = wanted;
}

std::optional<Control> KeyBindings::control_of(int key) const {
    for (const Control control : all_controls)
        if (keys(control).contains(key))
            return control;
    return std::nullopt;
}

} // namespace feelbench

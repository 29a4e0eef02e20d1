#include "app/playback/key_bindings.h"

#include "app/document/qt_text.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QSettings>

namespace feelbench {
namespace {

const Button* button_of(Control control) {
    const int number = static_cast<int>(control) - static_cast<int>(Control::first_button);
    return number < 0 ? nullptr : &buttons.at(number);
}

QString setting_of(Control control) {
    return "keys/" + (button_of(control) ? qt_text(button_of(control)->name) : label_of(control).toLower());
}

int key_named(std::string_view name) {
    for (const int modifier : {Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt})
        if (key_name(modifier) == qt_text(name))
            return modifier;
    return QKeySequence(qt_text(name), QKeySequence::PortableText)[0].key();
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
    constexpr std::array directions{"Forward", "Back", "Left", "Right"};
    return qt_text(button_of(control) ? button_of(control)->label : directions.at(static_cast<std::size_t>(control)));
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
    bindings.keys_ = {
        {{Qt::Key_W, Qt::Key_Up}, {Qt::Key_S, Qt::Key_Down}, {Qt::Key_A, Qt::Key_Left}, {Qt::Key_D, Qt::Key_Right}}};
    for (const Button& button : buttons)
        bindings.bind(control_for(button.held), {key_named(button.key)});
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

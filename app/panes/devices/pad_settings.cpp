#include "app/panes/devices/pad_settings.h"

#include "app/document/qt_text.h"

#include <QSettings>

namespace feelbench {
namespace {

std::optional<PadButton> pad_button_named(const QString& label) {
    for (int button = 0; button < pad_button_count; ++button)
        if (label == label_of(static_cast<PadButton>(button)))
            return static_cast<PadButton>(button);
    return std::nullopt;
}

std::vector<PadActionRow> list_actions() {
    std::vector<PadActionRow> rows{
        {PadAction::zoom_in, "zoom_in", "Zoom in", PadButton::right_bumper},
        {PadAction::zoom_out, "zoom_out", "Zoom out", PadButton::left_bumper},
        {PadAction::play, "play", "Play or pause", PadButton::start},
        {PadAction::restart, "restart", "Restart", PadButton::back},
        {PadAction::previous_parameter, "previous_parameter", "Previous parameter", PadButton::up},
        {PadAction::next_parameter, "next_parameter", "Next parameter", PadButton::down},
        {PadAction::decrease, "decrease", "Decrease it", PadButton::left},
        {PadAction::increase, "increase", "Increase it", PadButton::right},
        {PadAction::undo, "undo", "Undo", PadButton::y},
    };
    for (const Button& button : buttons)
        rows.push_back({pad_action_for(button.held), qt_text(button.name), qt_text(button.label),
                        pad_button_named(qt_text(button.pad)), control_for(button.held)});
    return rows;
}

void load_number(const QSettings& stored, const char* key, double most, double& field) {
    bool valid = false;
    const double value = stored.value(key).toDouble(&valid);
    if (valid && value >= 0 && value <= most)
        field = value;
}

} // namespace

std::span<const PadActionRow> pad_actions() {
    static const std::vector<PadActionRow> rows = list_actions();
    return rows;
}

PadSettings PadSettings::standard() {
    PadSettings settings;
    for (const PadActionRow& row : pad_actions())
        settings.bind(row.action, row.standard);
    return settings;
}

PadSettings PadSettings::load() {
    PadSettings settings = standard();
    QSettings stored;
    stored.beginGroup("gamepad");
    for (const PadActionRow& row : pad_actions()) {
        const QString name = stored.value(row.key).toString();
        if (const auto button = pad_button_named(name); button || name == "none")
            settings.bind(row.action, button);
    }
    load_number(stored, "look_speed", fastest_look, settings.look_speed);
    load_number(stored, "look_dead_zone", widest_look_dead_zone, settings.look_dead_zone);
    return settings;
}

void PadSettings::save() const {
    QSettings stored;
    stored.beginGroup("gamepad");
    for (const PadActionRow& row : pad_actions())
        stored.setValue(row.key, button(row.action) ? label_of(*button(row.action)) : "none");
    stored.setValue("look_speed", look_speed);
    stored.setValue("look_dead_zone", look_dead_zone);
}

void PadSettings::bind(PadAction action, std::optional<PadButton> button) {
    std::optional<PadButton>& own = buttons[static_cast<std::size_t>(action)];
    if (const auto other = std::ranges::find(buttons, button); button && other != buttons.end())
        *other = own;
    own = button;
}

Vec2 PadSettings::look(const Vec2& stick) const {
    // Squared, so that the first half of the travel is left for aiming.
    const double travel = std::clamp((glm::length(stick) - look_dead_zone) / (1 - look_dead_zone), 0.0, 1.0);
    return travel == 0 ? Vec2(0) : unit_or(Vec2(stick.x, -stick.y)) * square(travel) * look_speed;
}

} // namespace feelbench

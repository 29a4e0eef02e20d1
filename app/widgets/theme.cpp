#include "app/widgets/theme.h"

#include "app/widgets/window_style.h"
#include "core/levels/scenery/colors.h"

#include <QApplication>
#include <QComboBox>
#include <QSettings>
#include <QToolTip>

#include <map>
#include <numeric>

namespace feelbench {
namespace {

const Colors dark_colors{.window = 0x15181d,
                         .panel = 0x1f232a,
                         .base = 0x171a20,
                         .raised = 0x2b3039,
                         .border = 0x3a414d,
                         .grid = 0x292e37,
                         .text = 0xdfe3ea,
                         .muted = 0x939cab,
                         .accent = 0x56a8f0,
                         .on_accent = 0x0d1520,
                         .good = 0x35c79b,
                         .warning = 0xf0b040,
                         .danger = 0xf2705a,
                         .ghost = 0xb9c2d0};

const Colors light_colors{.window = 0xe4e7ec,
                          .panel = 0xf5f6f8,
                          .base = 0xffffff,
                          .raised = 0xfdfdfe,
                          .border = 0xc3c9d3,
                          .grid = 0xe3e6eb,
                          .text = 0x1c222b,
                          .muted = 0x5a6472,
                          .accent = 0x1668b8,
                          .on_accent = 0xffffff,
                          .good = 0x007a59,
                          .warning = 0xa35f00,
                          .danger = 0xbf3a1e,
                          .ghost = 0x66707e};

/// In the order of AgentColor, and a neutral. The last three are for the navigation overlays, which lie under marks of
/// all the others.
enum class Hue { orange, sky, green, yellow, blue, red, pink, grey, violet, brown, ink };
constexpr int hue_count = 7;
/// Those of `hues_on_dark`, darkened to stand out from a light background.
constexpr std::array<QRgb, 11> hues_on_light{0xc47f00, 0x2590d0, 0x008a64, 0x8f8500, 0x1a4fa8, 0xc94a00,
                                             0xb5568b, 0x5f6875, 0x7a30d8, 0x6b4220, 0x101010};

using enum Hue;
const std::map<std::string_view, Hue> quantity_hues{
    // For a lesson's own symbols.
    {"orange", orange},
    {"sky", sky},
    {"green", green},
    {"yellow", yellow},
    {"blue", blue},
    {"red", red},
    {"pink", pink},
    {"grey", grey},
    // The simulation's.
    {"speed", sky},
    {"move.velocity", sky},
    {"agent.velocity", sky},
    {"wanted_speed", green},
    {"move.wanted", green},
    {"agent.desired", green},
    {"acceleration", red},
    {"agent.steering", red},
    {"jerk", pink},
    {"vertical_speed", orange},
    {"height", yellow},
    {"jump.ray", orange},
    {"move.input", yellow},
    {"move.forward", blue},
    {"move.right", pink},
    {"x", pink},
    {"z", blue},
    {"yaw", blue},
    {"yaw_rate", pink},
    {"ground.normal", yellow},
    {"contact", red},
    {"camera_distance", pink},
    {"camera.arm", pink},
    {"camera.eye", pink},
    {"camera.probe", pink},
    {"camera_wanted_distance", grey},
    {"camera.wanted_arm", grey},
    {"camera.orbit", grey},
    {"camera.whisker", blue},
    {"camera.rail", green},
    {"camera.target", red},
    {"camera_lag", yellow},
    {"camera.pivot", yellow},
    {"camera.dead_zone", yellow},
    {"camera.follower", orange},
    {"camera.tail", green},
    {"camera_height", orange},
    {"camera_yaw", green},
    {"camera_pitch", red},
    {"camera_fov", blue},
    {"agent_speed", blue},
    {"agent_distance", yellow},
    {"agent.target", yellow},
    {"agent.goal", orange},
    {"agent.range", grey},
    {"agent.neighbour", grey},
    {"agent.slow_radius", pink},
    {"agent.wander_circle", pink},
    {"agent.feeler", orange},
    {"agent.path", orange},
    {"agent.link", yellow},
    {"agent.corridor", ink},
    {"agent.search", brown},
    {"agent.flow_field", brown},
    {"navigation.mesh", violet},
    {"agent.velocity_obstacle", red},
    {"agent.sight", yellow},
    // Behaviours that are used together differ from each other, and from the vector triangle.
    {"seek", orange},
    {"arrive", orange},
    {"pursue", orange},
    {"follow_path", orange},
    {"follow_chain", orange},
    {"formation", orange},
    {"interpose", orange},
    {"hide", orange},
    {"cohesion", orange},
    {"flee", blue},
    {"evade", blue},
    {"alignment", blue},
    {"avoid_agents", blue},
    {"separation", yellow},
    {"wander", pink},
    {"avoid_obstacles", grey},
    {"avoid_walls", grey},
    {"contain", grey}};

const std::map<std::string_view, Hue> mode_hues{
    {"idle", grey},           {"walk", sky},       {"run", blue},    {"back", pink},
    {"crouch", green},        {"dash", red},       {"jump", orange}, {"fall", yellow},
    {"land", green},          {"slide", pink},     {"hang", pink},   {"mantle", blue},
    {"wall_slide", pink},     {"wall_run", green}, {"glide", sky},   {"skid", orange},
    {"ground_slide", yellow}, {"swim", blue},      {"climb", green}};

QColor color_of(Hue hue, bool dark) {
    return (dark ? hues_on_dark : hues_on_light).at(static_cast<std::size_t>(hue));
}

/// A name that the table lacks picks a hue by its letters.
Hue hue_of(std::string_view name, const std::map<std::string_view, Hue>& hues = quantity_hues) {
    if (const auto found = hues.find(name); found != hues.end())
        return found->second;
    return static_cast<Hue>(std::accumulate(name.begin(), name.end(), 0U) % hue_count);
}

} // namespace

Theme& theme() {
    static Theme instance;
    return instance;
}

void Theme::install() {
    constexpr double compact_point_size = 9;
    const double system_size = QApplication::font().pointSizeF();
    // A size far above the usual was chosen by someone who needs it.
    base_point_size_ = system_size > 12 ? system_size : compact_point_size;
    dark_ = QSettings().value("theme/dark", true).toBool();
    QApplication::setStyle(new WindowStyle);
    apply();
}

void Theme::set_dark(bool dark) {
    if (std::exchange(dark_, dark) == dark)
        return;
    QSettings().setValue("theme/dark", dark);
    apply();
}

void Theme::set_presenting(bool presenting) {
    if (std::exchange(presenting_, presenting) != presenting)
        apply();
}

void Theme::apply() {
    if (base_point_size_ > 0) {
        QFont font = QApplication::font();
        font.setPointSizeF(base_point_size_ * (presenting_ ? 1.4 : 1));
        QApplication::setFont(font);
        QApplication::setPalette(palette_of(colors()));
        // A drop-down list works out its least width again only for this.
        QEvent restyled(QEvent::StyleChange);
        for (QWidget* widget : QApplication::allWidgets())
            if (qobject_cast<QComboBox*>(widget))
                QApplication::sendEvent(widget, &restyled);
        QToolTip::hideText();
        QToolTip::setPalette(QApplication::palette());
    }
    emit changed();
}

const Colors& Theme::colors() const {
    return dark() ? dark_colors : light_colors;
}

QColor Theme::channel_color(std::string_view key) const {
    return color_of(hue_of(key), dark());
}

QColor Theme::mark_color(std::string_view name) const {
    return color_of(hue_of(name), dark());
}

QColor Theme::mode_color(Mode mode) const {
    return color_of(hue_of(name_of(mode), mode_hues), dark());
}

QColor Theme::agent_color(AgentColor color) const {
    return color_of(static_cast<Hue>(color), dark());
}

QColor Theme::series_color(int index) const {
    constexpr std::array<Hue, hue_count> most_distinct_first{orange, green, pink, yellow, blue, red, sky};
    return color_of(most_distinct_first.at(std::abs(index % hue_count)), dark());
}

} // namespace feelbench

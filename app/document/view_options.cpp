#include "app/document/view_options.h"

#include "core/kernel/moves/moves.h"

#include <algorithm>

namespace feelbench {

std::optional<ViewCamera> view_camera_named(std::string_view name) {
    using enum ViewCamera;
    for (const auto& [word, camera] : {std::pair{"game", game}, {"free", free}, {"top", top}, {"side", side}})
        if (name == word)
            return camera;
    return std::nullopt;
}

std::span<const OverlaySwitch> overlay_switches() {
    static const std::vector<OverlaySwitch> all{
        {"velocity", "Velocity", {"move.velocity", "move.wanted"}},
        {"ground_normal", "Ground normal", {"ground.normal", "jump.ray"}},
        {"contacts", "Contacts", {"contact"}},
        {"senses", "What the moves sense", {}},
        {"arm",
         "Camera arm and probe",
         {"camera.pivot", "camera.arm", "camera.wanted_arm", "camera.probe", "camera.dead_zone", "camera.orbit",
          "camera.whisker", "camera.rail"}},
        {"follower", "Follower and tail", {"camera.follower", "camera.tail"}},
        {"frustum", "Game camera, from outside", {}},
        {"inset", "Game camera's picture, from outside", {}},
        {"split", "A beside B", {}},
        {"framing", "Framing zones and the target", {"camera.target"}},
        {"trail", "Trail", {}},
        {"ghost", "Ghost of B, or of a reference", {}},
        {"rules", "Written rules' vectors", {}},
        {"traces", "Fitted and audited traces", {}},
        {"reach", "Reach of a jump", {}},
        {"reach_map", "Reach map, while its pane is open", {}},
        {"agent", "Selected agent's steering", {}},
        {"paths", "Agents' paths", {}},
        {"navigation", "Navigation mesh", {}},
        {"search", "Selected agent's path search", {"agent.search", "agent.flow_field"}},
        {"target", "Agents' target", {}},
        {"labels", "Labels", {}},
        {"state", "Character's state", {}},
        {"hints", "Key hints", {}},
        {"legend", "Legend", {}},
    };
    return all;
}

bool is_move_mark(std::string_view name) {
    const std::string_view owner = name.substr(0, name.find('.'));
    return owner == "wall" || std::ranges::count(moves, owner, &Move::name) > 0;
}

bool ViewSettings::shows_mark(std::string_view name) const {
    return shows(name) || (shows("senses") && is_move_mark(name)) ||
           std::ranges::any_of(overlay_switches(), [&](const OverlaySwitch& overlay) {
               return std::ranges::count(overlay.marks, name) > 0 && shows(overlay.name);
           });
}

void ViewOptions::set(const ViewSettings& settings) {
    if (settings == settings_)
        return;
    settings_ = settings;
    emit changed();
}

void ViewOptions::set_camera(ViewCamera camera, double span) {
    ViewSettings next = settings_;
    next.camera = camera;
    next.span = span;
    set(next);
}

void ViewOptions::set_shown(std::string_view name, bool shown) {
    ViewSettings next = settings_;
    if (shown)
        next.shown.emplace(name);
    else
        next.shown.erase(std::string(name));
    set(next);
}

void ViewOptions::set_follow_agent(bool follow) {
    ViewSettings next = settings_;
    next.follow_agent = follow;
    set(next);
}

} // namespace feelbench

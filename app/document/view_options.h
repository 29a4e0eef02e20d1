#pragma once

#include "core/kernel/math/vectors.h"

#include <QObject>

#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace feelbench {

/// All but `game` look on from outside, and follow the player or the selected agent.
enum class ViewCamera { game, free, top, side };

std::optional<ViewCamera> view_camera_named(std::string_view name);

/// Something the view can draw over the scene.
struct OverlaySwitch {
    std::string_view name;
    const char* label;
    std::vector<std::string_view> marks; ///< those of a step's report that it shows, if any
};

/// In the order of the menu.
std::span<const OverlaySwitch> overlay_switches();
/// Whether a mark is one that a move draws, of what it senses.
bool is_move_mark(std::string_view name);

struct ViewSettings {
    ViewCamera camera = ViewCamera::game;
    double span = 0;           ///< metres from the top of an outside view to its bottom; 0 leaves the zoom alone
    bool follow_agent = false; ///< whether an outside view follows the selected agent
    /// Names of overlays, and of single marks such as "move.wanted".
    std::set<std::string, std::less<>> shown{"trail",  "ghost",  "traces",  "frustum",   "agent",
                                             "paths",  "target", "labels",  "state",     "hints",
                                             "legend", "inset",  "framing", "reach_map", "rules"};
    // A lesson sets these.
    std::optional<Vec3> focus; ///< where an outside view looks, in place of following anyone
    bool player = true;        ///< whether the character is drawn
    bool letterbox = false;    ///< the game's picture is 16:9, whatever the shape of the view
    bool for_figure = false;   ///< the top view has no perspective, and a narrow view shows more than `span`

    bool shows(std::string_view name) const { return shown.contains(name); }
    /// Whether the mark is shown by its own name or as part of an overlay.
    bool shows_mark(std::string_view name) const;
    bool operator==(const ViewSettings&) const = default;
};

/// The switchboard between the view and whatever directs it: the menu and the lessons.
class ViewOptions : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    const ViewSettings& settings() const { return settings_; }
    void set(const ViewSettings& settings);

    void set_camera(ViewCamera camera, double span = 0);
    void set_shown(std::string_view name, bool shown);
    void set_follow_agent(bool follow);

signals:
    void changed();

private:
    ViewSettings settings_;
};

} // namespace feelbench

#pragma once

#include "app/document/view_options.h"
#include "app/viewport/scene/shot.h"
#include "app/viewport/scene/sketch.h"
#include "core/analysis/metrics.h"

namespace feelbench {

class Document;

/// Draws what the settings ask for over the scene.
class OverlayPainter {
public:
    OverlayPainter(const Document& document, const Playback& playback) : document_(document), playback_(playback) {}

    void paint(const ViewSettings& settings, const Shot& shot, ViewSketch& sketch);
    void preset_changed() { reach_.reset(); }

private:
    void paint_trails(const ViewSettings& settings, const Shot& shot, ViewSketch& sketch) const;
    void paint_ghost(const ViewSettings& settings, const Shot& shot, ViewSketch& sketch) const;
    void paint_reach(const Shot& shot, ViewSketch& sketch);
    void paint_selected_agent(const ViewSettings& settings, ViewSketch& sketch) const;
    void paint_navigation(const Shot& shot, ViewSketch& sketch) const;
    void paint_targets(const Shot& shot, ViewSketch& sketch) const;
    void paint_labels(const Shot& shot, ViewSketch& sketch) const;

    const Document& document_;
    const Playback& playback_;
    std::optional<JumpReach> reach_;
    bool reach_is_running_ = false;
};

} // namespace feelbench

#pragma once

#include "app/viewport/render/chip_layer.h"
#include "app/viewport/render/model_stage.h"
#include "app/viewport/render/solid_stage.h"
#include "app/viewport/scene/shot.h"
#include "app/viewport/scene/sketch.h"
#include "core/levels/scenery/placeholders.h"

namespace feelbench {

class Document;
class RenderWindow;

/// Everything that the window draws, brought up to date a frame at a time.
class SceneRenderer {
public:
    SceneRenderer(RenderWindow& window, Document& document, const Playback& playback);

    void show(const Shot& shot, bool with_ghost, const ViewSketch& sketch, const std::vector<PlacedChip>& chips);
    void level_changed() { solids_.level_changed(); }
    void theme_changed() { chips_.forget(); }
    /// Blocks until every model is ready to draw.
    void settle() { models_.settle(); }

private:
    void set_uniforms(const Shot& shot, std::size_t picture);
    void show_characters(const Shot& shot, bool with_ghost);
    void show_agents(const Shot& shot);

    RenderWindow& window_;
    const Document& document_;
    const Playback& playback_;
    SolidStage solids_;
    Batch sky_;
    Batch characters_;
    Batch agent_capsules_;
    Batch agent_cones_;
    Batch agent_shadows_;
    Batch strokes_;
    ChipLayer chips_;
    ModelStage models_;
    int cone_sides_ = 0;
};

} // namespace feelbench

#pragma once

#include "app/viewport/render/chip_layer.h"
#include "app/viewport/render/model_stage.h"
#include "app/viewport/render/occluders.h"
#include "app/viewport/scene/shot.h"
#include "app/viewport/scene/sketch.h"
#include "core/levels/scenery/placeholders.h"

namespace Qt3DRender {
class QEffect;
}

namespace feelbench {

class Document;
class LevelMesh;
class RenderWindow;

/// Everything that the window draws, brought up to date a frame at a time.
class SceneRenderer {
public:
    SceneRenderer(RenderWindow& window, Document& document, const Playback& playback);

    void show(const Shot& shot, bool with_ghost, const ViewSketch& sketch, const std::vector<PlacedChip>& chips);
    void level_changed() { built_for_.reset(); }
    void theme_changed();
    /// Blocks until every model is ready to draw.
    void settle() { models_.settle(); }

private:
    struct SolidBatches {
        explicit SolidBatches(Qt3DCore::QEntity* root);
        /// With `cut`, a solid that the near plane opens is closed by its far side.
        void show(const LevelMesh& mesh, bool cut);
        /// The shader that can leave pixels out is slower even while it leaves out none, so it is used only at need.
        void choose_shader(const Shot& shot, float cleared_radius) const;

        Qt3DRender::QEffect* whole;
        Qt3DRender::QEffect* with_holes;
        Qt3DRender::QMaterial* material; ///< of `surfaces`
        Occluders occluders;
        Batch surfaces;
        Batch insides;
        Batch shadows;
    };

    void set_uniforms(const Shot& shot, std::size_t picture);
    void show_still_solids(const Shot& shot);
    void show_moving_solids(const Shot& shot);
    void show_characters(const Shot& shot, bool with_ghost);
    void show_agents(const Shot& shot);

    RenderWindow& window_;
    const Document& document_;
    const Playback& playback_;
    SolidBatches still_;
    SolidBatches moving_;
    Batch volumes_;
    Batch sky_;
    Batch characters_;
    Batch agent_capsules_;
    Batch agent_cones_;
    Batch agent_shadows_;
    Batch strokes_;
    ChipLayer chips_;
    ModelStage models_;
    std::optional<std::pair<Vec3, bool>> built_for_; ///< the origin of `still_`, and whether it is cut
    std::vector<Solid> floors_;
    int cone_sides_ = 0;
};

} // namespace feelbench

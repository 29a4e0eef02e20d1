#pragma once

#include "app/viewport/render/batch.h"
#include "app/viewport/render/occluders.h"
#include "app/viewport/scene/shot.h"

namespace Qt3DRender {
class QEffect;
}

namespace feelbench {

class Document;
struct Moment;

/// Draws the level's solids, props and volumes. Its models are ModelStage's.
class SolidStage {
public:
    SolidStage(Qt3DCore::QEntity* root, const Document& document);

    /// `cleared_radius` is how much is cleared round a character that is seen through solids.
    void show(const Shot& shot, const Moment& moment, float cleared_radius);
    void level_changed() { is_stale_ = true; }

private:
    /// Solids that are drawn as one mesh.
    struct Group {
        explicit Group(const SolidStage& stage);
        /// With `cut`, a solid that the near plane opens is closed by its far side.
        void show(const LevelMesh& mesh, bool cut);

        Qt3DRender::QMaterial* material; ///< of `surfaces`
        Occluders occluders;
        Batch surfaces;
        Batch insides;
        Batch shadows;
        std::vector<Solid> solids; ///< the still ones that it shows
    };

    /// All that the mesh of a still solid depends on, besides the solid.
    struct Setting {
        Vec3 origin{0};
        bool cut = false;
        bool dark = false;
        std::vector<Solid> floors;

        bool operator==(const Setting&) const = default;
    };

    void show_still_solids(Setting setting);
    void show_volumes(LevelMesh& fittings);
    void show_moving_solids(const Shot& shot, const Moment& moment);
    /// The shader that can leave pixels out is slower even while it leaves out none, so it is used only at need.
    void choose_shader(const Group& group, const Shot& shot, float cleared_radius) const;

    Qt3DCore::QEntity* root_;
    const Document& document_;
    Qt3DRender::QEffect* whole_;
    Qt3DRender::QEffect* with_holes_;
    Qt3DRender::QMaterial* inside_;
    Qt3DRender::QMaterial* shadow_;
    std::vector<Group> still_; ///< several for a large level, so that an edit remakes few solids
    Group moving_;
    Batch volumes_;
    Setting setting_;
    bool is_stale_ = true;
};

} // namespace feelbench

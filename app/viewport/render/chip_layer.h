#pragma once

#include "app/viewport/render/batch.h"
#include "app/viewport/scene/chips.h"

#include <QHash>

namespace feelbench {

/// Draws chips in one call, from an atlas that is painted again only when a new one turns up.
class ChipLayer {
public:
    explicit ChipLayer(Qt3DCore::QEntity* root);

    void show(const std::vector<PlacedChip>& chips, const QSizeF& view, double pixel_ratio);
    /// For when the theme changes.
    void forget();

private:
    class AtlasImage;

    ChipLayer(Qt3DCore::QEntity* root, Qt3DRender::QMaterial* material);
    void start_atlas(const QSize& size);
    /// False if the atlas is full.
    bool store(const Chip& chip);

    Batch batch_;
    AtlasImage* atlas_;
    QHash<QString, QRect> stored_;
    QRect shelf_; ///< the part of the last row that is in use
    double pixel_ratio_ = 0;
    bool stale_ = false;
};

} // namespace feelbench

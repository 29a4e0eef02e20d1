#include "app/viewport/render/chip_layer.h"

#include "app/viewport/render/material.h"

#include <QPainter>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QTexture>
#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

namespace feelbench {

class ChipLayer::AtlasImage : public Qt3DRender::QPaintedTextureImage {
public:
    QImage image;

protected:
    void paint(QPainter* painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->drawImage(0, 0, image);
    }
};

ChipLayer::ChipLayer(Qt3DCore::QEntity* root)
    : ChipLayer(root, make_material(root, "sprite", Pass::sprites, Cull::none)) {}

ChipLayer::ChipLayer(Qt3DCore::QEntity* root, Qt3DRender::QMaterial* material)
    : batch_(root, material, {{"corner", 2}}, {{"area", 4}, {"source", 4}, {"look", 2}}), atlas_(new AtlasImage) {
    auto* texture = new Qt3DRender::QTexture2D(material);
    texture->addTextureImage(atlas_);
    material->addParameter(new Qt3DRender::QParameter("atlas", texture));
    batch_.set_vertices(quad_corners({0, 0}, {1, 1}));
}

void ChipLayer::forget() {
    stored_.clear();
    shelf_ = {0, 0, 0, 0};
    atlas_->image.fill(Qt::transparent);
}

void ChipLayer::start_atlas(const QSize& size) {
    if (const QSize pixels = size * pixel_ratio_; pixels != atlas_->image.size()) {
        atlas_->image = QImage(pixels, QImage::Format_ARGB32_Premultiplied);
        atlas_->setSize(pixels);
    }
    forget();
}

bool ChipLayer::store(const Chip& chip) {
    if (stored_.contains(chip.identity()))
        return true;
    QRect area(QPoint(shelf_.width(), shelf_.top()), (chip.size() * pixel_ratio_).toSize());
    if (area.right() >= atlas_->image.width()) {
        shelf_ = {0, shelf_.top() + shelf_.height() + 1, 0, 0};
        area.moveTopLeft(shelf_.topLeft());
    }
    if (area.bottom() >= atlas_->image.height())
        return false;
    shelf_.setSize({area.right() + 2, std::max(shelf_.height(), area.height())});
    stored_.insert(chip.identity(), area);
    stale_ = true;

    QPainter painter(&atlas_->image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(area.topLeft());
    painter.scale(pixel_ratio_, pixel_ratio_);
    chip.paint(painter);
    return true;
}

void ChipLayer::show(const std::vector<PlacedChip>& chips, const QSizeF& view, double pixel_ratio) {
    // Qt 3D keeps several copies of the atlas, so it is small until it first fills up.
    constexpr QSize first_size(1024, 128);
    constexpr QSize full_size(1024, 512);
    if (pixel_ratio != std::exchange(pixel_ratio_, pixel_ratio))
        start_atlas(first_size);
    const auto store_all = [&] { return std::ranges::all_of(chips, [&](const auto& one) { return store(one.chip); }); };
    if (!store_all()) {
        start_atlas(full_size);
        store_all();
    }
    if (std::exchange(stale_, false))
        atlas_->update();

    struct Sprite {
        glm::vec4 area;
        glm::vec4 source;
        glm::vec2 look;
    };
    const auto share = [](const QRect& rect, const QSize& of) {
        return glm::vec4(rect.x(), rect.y(), rect.width(), rect.height()) /
               glm::vec4(of.width(), of.height(), of.width(), of.height());
    };
    std::vector<Sprite> sprites;
    for (const PlacedChip& placed : chips) {
        const QRect source = stored_.value(placed.chip.identity());
        // On whole pixels, so that the text stays sharp.
        const QRect area((placed.area.topLeft() * pixel_ratio).toPoint(), source.size());
        sprites.push_back({share(area, (view * pixel_ratio).toSize()),
                           share(source, atlas_->image.size()),
                           {placed.depth, placed.opacity}});
    }
    batch_.set_instances(sprites);
}

} // namespace feelbench

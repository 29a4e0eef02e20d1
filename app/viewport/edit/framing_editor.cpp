#include "app/viewport/edit/framing_editor.h"

#include "app/document/document.h"
#include "app/widgets/theme.h"

namespace feelbench {

bool FramingEditor::has_zones(const Shot& shot) const {
    const RigRow& rig = row_of(playback_.state().camera.rig);
    return !shot.outside && document_.preset().camera.framing.enabled && rig.outside && !rig.placed;
}

Vec2 FramingEditor::middle(const Lens& lens) const {
    return lens.size / 2.0 + document_.preset().camera.framing.place * mirror() * scale_of(lens);
}

void FramingEditor::paint(const Shot& shot, ViewSketch& sketch) const {
    if (!has_zones(shot))
        return;
    const Lens& lens = shot.lens;
    const FramingParams& framing = document_.preset().camera.framing;
    const auto outline = [&](const Vec2& zone, const QString& name, const QColor& color) {
        std::vector<Vec3> corners;
        for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1)})
            corners.push_back(lens.unproject(middle(lens) + corner * zone * scale_of(lens) / 2.0, 1));
        sketch.polyline(corners, {color, 2, false, true});
        sketch.explain(name, color);
    };
    outline(framing.dead_zone, "Dead zone", theme().colors().good);
    outline(framing.soft_zone, "Soft zone", theme().colors().warning);
    sketch.dot(lens.unproject(middle(lens), 1), {theme().colors().good, 11, false, true});
    if (const DebugShape* pivot = playback_.report().find("camera.pivot"))
        sketch.dot(pivot->at, {theme().mark_color("camera.pivot"), 6, false, true});
}

bool FramingEditor::press(const Shot& shot, const Vec2& pixel) {
    constexpr double grip = 7;
    held_.reset();
    if (!has_zones(shot))
        return false;
    const Vec2 aside = glm::abs(pixel - middle(shot.lens));
    for (const auto zone : {&FramingParams::soft_zone, &FramingParams::dead_zone}) {
        const Vec2 half = glm::abs(document_.preset().camera.framing.*zone * scale_of(shot.lens)) / 2.0;
        for (int axis = 0; axis < 2; ++axis)
            if (std::abs(aside[axis] - half[axis]) < grip && aside[1 - axis] < half[1 - axis] + grip)
                held_ = Handle{zone, axis};
    }
    if (glm::length(aside) < grip + 2)
        held_ = Handle{&FramingParams::place};
    return held_.has_value();
}

bool FramingEditor::drag(const Shot& shot, const Vec2& pixel) {
    if (!held_)
        return false;
    const auto rounded = [](const Vec2& share) { return glm::round(share * 100.0) / 100.0; };
    Preset preset = document_.preset();
    Vec2& value = preset.camera.framing.*held_->value;
    const Vec2 scale = scale_of(shot.lens);
    if (held_->value == &FramingParams::place)
        value = glm::clamp(rounded((pixel - shot.lens.size / 2.0) / scale * mirror()), -0.5, 0.5);
    else
        value[held_->axis] = std::min(rounded(2.0 * glm::abs((pixel - middle(shot.lens)) / scale))[held_->axis], 2.0);
    document_.set_preset(preset, QObject::tr("Change Framing"), Document::Edit::drag);
    return true;
}

bool FramingEditor::release() {
    if (held_)
        document_.end_drag();
    return std::exchange(held_, std::nullopt).has_value();
}

} // namespace feelbench

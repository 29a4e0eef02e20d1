#include "app/viewport/edit/framing_editor.h"

#include "app/document/document.h"
#include "app/widgets/theme.h"
#include "core/io/round_numbers.h"
#include "core/kernel/modifiers.h"
#include "core/kernel/player.h"

namespace feelbench {

bool FramingEditor::has_zones(const Shot& shot) const {
    const RigRow& rig = row_of(playback_.state().camera.rig);
    return !shot.outside && shot.pictures.size() == 1 && framing().enabled && rig.outside && !rig.placed;
}

FramingParams FramingEditor::framing() const {
    return live_params(document_.preset(), playback_.state().camera)->framing;
}

void FramingEditor::set_row(Preset& preset, const std::string& name, double value) const {
    constexpr std::string_view group = "camera.framing.";
    std::string key = message(group, name);
    for (std::size_t index = 0; index < preset.modifiers.size(); ++index)
        if (((playback_.state().camera.modifiers.holding >> index) & 1U) != 0 &&
            std::ranges::any_of(preset.modifiers[index].overrides,
                                [&](const Override& one) { return one.key.starts_with(group); }))
            key = override_key(index, message(group, name));
    set_value(preset, key, value);
}

Vec2 FramingEditor::middle(const Lens& lens) const {
    return lens.size / 2.0 + framing().place * mirror() * scale_of(lens);
}

void FramingEditor::paint(const Shot& shot, ViewSketch& sketch) const {
    if (!has_zones(shot))
        return;
    const Lens& lens = shot.lens;
    const auto outline = [&](const Vec2& zone, const QString& name, const QColor& color) {
        std::vector<Vec3> corners;
        for (const Vec2 corner : {Vec2(-1, -1), Vec2(1, -1), Vec2(1, 1), Vec2(-1, 1), Vec2(-1, -1)})
            corners.push_back(lens.unproject(middle(lens) + corner * zone * scale_of(lens) / 2.0, 1));
        sketch.polyline(corners, {color, 2, false, true});
        sketch.explain(name, color);
    };
    outline(framing().dead_zone, "Dead zone", theme().colors().good);
    outline(framing().soft_zone, "Soft zone", theme().colors().warning);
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
        const Vec2 half = glm::abs(framing().*zone * scale_of(shot.lens)) / 2.0;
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
    Preset preset = document_.preset();
    const Vec2 scale = scale_of(shot.lens);
    if (held_->value == &FramingParams::place) {
        const Vec2 place = glm::clamp(rounded_to((pixel - shot.lens.size / 2.0) / scale * mirror(), 2), -0.5, 0.5);
        set_row(preset, "x", place.x);
        set_row(preset, "y", place.y);
    } else {
        const Vec2 size = rounded_to(2.0 * glm::abs((pixel - middle(shot.lens)) / scale), 2);
        set_row(preset,
                message(held_->value == &FramingParams::dead_zone ? "dead_" : "soft_",
                        held_->axis == 0 ? "width" : "height"),
                std::min(size[held_->axis], 2.0));
    }
    document_.set_preset(preset, QObject::tr("Change Framing"), Document::Edit::drag);
    return true;
}

bool FramingEditor::release() {
    if (held_)
        document_.end_drag();
    return std::exchange(held_, std::nullopt).has_value();
}

} // namespace feelbench

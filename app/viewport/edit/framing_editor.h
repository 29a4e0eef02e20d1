#pragma once

#include "app/viewport/scene/shot.h"
#include "app/viewport/scene/sketch.h"

namespace feelbench {

class Document;
struct Preset;

/// Draws the camera's dead and soft zones on the game's picture. Their edges and their middle can be dragged, as one
/// undo step. The functions that take a pixel return whether they used it.
class FramingEditor {
public:
    FramingEditor(Document& document, const Playback& playback) : document_(document), playback_(playback) {}

    bool has_zones(const Shot& shot) const;
    void paint(const Shot& shot, ViewSketch& sketch) const;

    bool press(const Shot& shot, const Vec2& pixel);
    bool drag(const Shot& shot, const Vec2& pixel);
    /// Returns whether something was held.
    bool release();

private:
    struct Handle {
        Vec2 FramingParams::*value = nullptr;
        int axis = 0; ///< of a zone's edge
    };

    /// Pixels for each share of the picture.
    static Vec2 scale_of(const Lens& lens) { return Vec2(picture_aspect, -1) * lens.size.y; }
    /// A swap of shoulders mirrors the place.
    Vec2 mirror() const { return {playback_.state().camera.swapped ? -1 : 1, 1}; }
    /// As modifiers have made it at the cursor.
    FramingParams framing() const;
    /// Sets a row in the last modifier that frames now, or else in the preset itself.
    void set_row(Preset& preset, const std::string& name, double value) const;
    Vec2 middle(const Lens& lens) const;

    Document& document_;
    const Playback& playback_;
    std::optional<Handle> held_;
};

} // namespace feelbench

#pragma once

#include "app/viewport/scene/chips.h"
#include "app/viewport/scene/shot.h"
#include "app/viewport/scene/sketch.h"

namespace feelbench {

class KeyBindings;

/// The words round the edge of the view.
struct Hud {
    QString prompt;
    bool prompt_prominent = false;
    std::vector<Chip> hints;
    std::optional<Chip> state;
    bool legend = true;
};

/// From "WASD: move; Space: jump".
std::vector<Chip> hint_chips(const QString& hints);
/// The preset's own hints, unless the keys have been rebound and so would make them wrong.
QString hints_for(const std::string& preset_hints, const KeyBindings& bindings);

/// The HUD, and as many of the sketch's labels as fit without overlapping, the nearest first.
std::vector<PlacedChip> lay_out_chips(const Hud& hud, const ViewSketch& sketch, const Lens& lens);

/// Names each picture in its corner, and takes away the labels that would show through one.
void caption_pictures(const Shot& shot, std::vector<PlacedChip>& chips);

} // namespace feelbench

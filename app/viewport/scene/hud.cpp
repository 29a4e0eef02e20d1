#include "app/viewport/scene/hud.h"

#include "app/document/qt_text.h"
#include "app/playback/key_bindings.h"

namespace feelbench {
namespace {

constexpr double hud_margin = 8;
constexpr double chip_gap = 4;

/// Centred rows that end at the bottom of the view. Returns the top of the first.
double place_hints(const std::vector<Chip>& hints, const Vec2& view, std::vector<PlacedChip>& placed) {
    std::vector<std::vector<PlacedChip>> rows;
    double x = 0;
    for (const Chip& chip : hints) {
        const QSizeF size = chip.size();
        if (rows.empty() || x + size.width() > view.x - 2 * hud_margin) {
            rows.emplace_back();
            x = 0;
        }
        rows.back().push_back({chip, {{x, 0}, size}});
        x += size.width() + chip_gap;
    }
    double top = view.y - hud_margin;
    std::ranges::reverse(rows);
    for (auto& row : rows) {
        const QRectF last = row.back().area;
        top -= last.height();
        for (PlacedChip& chip : row) {
            chip.area.translate((view.x - last.right()) / 2, top);
            placed.push_back(chip);
        }
        top -= chip_gap;
    }
    return top;
}

void place_legend(std::vector<LegendEntry> legend, double bottom, std::vector<PlacedChip>& placed) {
    std::ranges::stable_partition(legend,
                                  [](const LegendEntry& entry) { return entry.shape == DebugShape::Kind::vector; });
    QRectF column(hud_margin, hud_margin, 0, 0);
    for (const LegendEntry& entry : legend) {
        const Chip chip{.text = entry.name, .swatch = entry.color, .shape = entry.shape, .scale = Chip::Scale::dense};
        const QSizeF size = chip.size();
        if (column.bottom() + size.height() > bottom)
            column = {column.right() + chip_gap, hud_margin, 0, 0};
        placed.push_back({chip, {column.bottomLeft(), size}});
        column.setSize({std::max(column.width(), size.width()), column.height() + size.height() + 1});
    }
}

void place_labels(const ViewSketch& sketch, const Lens& lens, std::vector<PlacedChip>& placed) {
    std::vector<SketchLabel> labels = sketch.labels();
    constexpr std::size_t most_labels = 60;
    std::ranges::stable_sort(labels, {},
                             [&](const SketchLabel& label) { return label.on_top ? 0 : lens.depth_of(label.at); });
    labels.resize(std::min(labels.size(), most_labels));
    for (const SketchLabel& label : labels) {
        const std::optional<Vec2> pixel = lens.project(label.at);
        if (!pixel)
            continue;
        const Chip chip{label.text};
        QRectF area({}, chip.size());
        area.moveCenter({pixel->x, pixel->y + (area.height() / 2 + chip_gap) * (label.centred ? 0
                                                                                : label.below ? 1
                                                                                              : -1)});
        if (pixel->x >= 0 && pixel->x <= lens.size.x)
            area.moveLeft(std::max(std::min(area.left(), lens.size.x - area.width()), 0.0));
        if ((!label.on_top && sketch.kept_clear().intersects(area)) ||
            std::ranges::any_of(placed, [&](const PlacedChip& other) { return other.area.intersects(area); }))
            continue;
        // Well before its solid, so that only what stands in front hides it.
        const glm::dvec4 clip = lens.view_projection(lens.eye) * glm::dvec4((label.at - lens.eye) * 0.75, 1);
        placed.push_back({chip, area, label.on_top || lens.orthographic() ? -1 : std::max(clip.z / clip.w, -1.0),
                          label.opacity, true});
    }
}

} // namespace

std::vector<Chip> hint_chips(const QString& hints) {
    constexpr qsizetype most_hints = 16;
    std::vector<Chip> chips;
    for (const QString& hint : hints.split(';').mid(0, most_hints)) {
        const qsizetype colon = hint.indexOf(':');
        if (!hint.trimmed().isEmpty())
            chips.push_back({hint.mid(colon + 1).trimmed(), colon < 0 ? QString() : hint.left(colon).trimmed()});
    }
    return chips;
}

QString hints_for(const std::string& preset_hints, const KeyBindings& bindings) {
    if (bindings == KeyBindings::standard())
        return preset_hints.empty() ? "WASD: move; Mouse: look; Space: jump" : qt_text(preset_hints);
    QStringList hints;
    for (const Control control : all_controls) {
        if (bindings.keys(control).isEmpty())
            continue;
        const QString key = key_name(bindings.keys(control).first()).replace(";", "Semicolon");
        hints << key + ": " + label_of(control).toLower();
    }
    return hints.join(';');
}

std::vector<PlacedChip> lay_out_chips(const Hud& hud, const ViewSketch& sketch, const Lens& lens) {
    std::vector<PlacedChip> placed;
    const double hints_top = place_hints(hud.hints, lens.size, placed);
    if (!hud.prompt.isEmpty()) {
        const Chip chip{.text = hud.prompt,
                        .scale = hud.prompt_prominent ? Chip::Scale::prominent : Chip::Scale::plain};
        const QSizeF size = chip.size();
        placed.push_back({chip, {{(lens.size.x - size.width()) / 2, hud_margin}, size}});
    }
    if (hud.state) {
        const QSizeF size = hud.state->size();
        placed.push_back({*hud.state, {{lens.size.x - size.width() - hud_margin, hud_margin}, size}});
    }
    if (hud.legend)
        place_legend(sketch.legend(), hints_top, placed);
    place_labels(sketch, lens, placed);
    return placed;
}

void caption_pictures(const Shot& shot, std::vector<PlacedChip>& chips) {
    for (const Picture& picture : shot.pictures) {
        const QRectF area(picture.corner.x, picture.corner.y, picture.lens.size.x, picture.lens.size.y);
        if (&picture != shot.pictures.data())
            std::erase_if(chips,
                          [&](const PlacedChip& placed) { return placed.in_scene && placed.area.intersects(area); });
        if (const Chip chip{.text = picture.caption, .scale = Chip::Scale::dense}; !chip.text.isEmpty())
            chips.push_back(
                {chip,
                 {&picture == shot.pictures.data()
                      ? QPointF(area.right() - hud_margin - chip.size().width(), 5 * hud_margin) // under the state
                      : area.topLeft() + QPointF(3, 3),
                  chip.size()}});
    }
}

} // namespace feelbench

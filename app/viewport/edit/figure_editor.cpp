#include "app/viewport/edit/figure_editor.h"

#include "app/widgets/theme.h"

namespace feelbench {
namespace {

QColor figure_color(const std::string& name) {
    return name.empty() ? theme().colors().text : theme().mark_color(name);
}

Projection projection_of(const Lens& lens) {
    return [&lens](const Vec3& point) { return lens.project(point); };
}

void sketch_figure_stroke(const Drawing::Stroke& stroke, ViewSketch& sketch) {
    constexpr std::array widths{0.8, 1.3, 2.2, 3.5};
    const std::vector<Vec3>& points = stroke.points;
    const bool faint = stroke.weight == Drawing::Weight::faint;
    SketchPen pen{faded(figure_color(stroke.color), faint ? 0.3 : 1),
                  widths.at(static_cast<std::size_t>(stroke.weight)), stroke.dashed, true};
    if (points.size() == 1) {
        sketch.dot(points[0], {pen.color, stroke.weight == Drawing::Weight::bold ? 11.0 : 6.0, false, true});
    } else if (stroke.arrow && stroke.dashed) {
        const Vec3 neck = glm::mix(points[0], points[1], 0.8);
        sketch.line(points[0], neck, pen);
        sketch.arrow(neck, points[1], pen);
    } else if (stroke.arrow) {
        sketch.arrow(points[0], points[1], pen);
    } else {
        // The pieces of a curve are shorter than a dash, so some of them are left out instead.
        const bool in_pieces = stroke.dashed && points.size() > 8;
        pen.dashed = stroke.dashed && !in_pieces;
        for (std::size_t index = 1; index < points.size(); ++index)
            if (!in_pieces || index % 3 != 0)
                sketch.line(points[index - 1], points[index], pen);
    }
}

} // namespace

void FigureEditor::paint(const Shot& shot, ViewSketch& sketch) {
    drawing_ = figure_ && !shot.editing ? figure_->drawing() : Drawing();
    for (const Drawing::Stroke& stroke : drawing_.strokes)
        sketch_figure_stroke(stroke, sketch);
    for (const Drawing::Handle& handle : drawing_.handles) {
        const QColor color = figure_color(handle.color);
        sketch.dot(handle.at, {faded(color, handle.shape == pointed_at_ ? 0.55 : 0.3), 28, false, true});
        sketch.dot(handle.at, {theme().colors().text, 14, false, true});
        sketch.dot(handle.at, {color, 10, false, true});
    }
}

void FigureEditor::add_labels(const Lens& lens, std::vector<PlacedChip>& chips) {
    if (!figure_ || drawing_.labels.empty())
        return;
    std::vector<Lettering> letterings = figure_->letterings(drawing_);
    std::vector<Vec2> sizes(letterings.size());
    std::ranges::transform(letterings, sizes.begin(),
                           [](const Lettering& one) { return Vec2(one.size.width(), one.size.height()); });
    std::vector<PixelBox> taken(chips.size());
    std::ranges::transform(chips, taken.begin(), [](const PlacedChip& chip) {
        return PixelBox{{chip.area.x(), chip.area.y()}, {chip.area.width(), chip.area.height()}};
    });
    const auto boxes = layout_.place(drawing_, sizes, projection_of(lens), lens.size, std::move(taken));
    for (std::size_t index = 0; index < boxes.size(); ++index)
        if (const std::optional<PixelBox>& box = boxes[index])
            chips.push_back({{.lettering = std::make_shared<Lettering>(std::move(letterings[index]))},
                             {box->corner.x, box->corner.y, box->size.x, box->size.y}});
}

bool FigureEditor::hover(const Lens& lens, const Vec2& pixel) {
    double nearest = 16 * std::sqrt(theme().emphasis());
    pointed_at_.reset();
    for (const Drawing::Handle& handle : drawing_.handles) {
        if (const std::optional<Vec2> seen = lens.project(handle.at); seen && glm::distance(*seen, pixel) < nearest) {
            nearest = glm::distance(*seen, pixel);
            pointed_at_ = handle.shape;
            grip_ = *seen - pixel;
        }
    }
    return pointed_at_.has_value();
}

bool FigureEditor::press(const Lens& lens, const Vec2& pixel) {
    return held_ = hover(lens, pixel);
}

bool FigureEditor::drag(const Lens& lens, const Vec2& pixel) {
    if (held_ && figure_ && pointed_at_)
        figure_->drag(*pointed_at_, projection_of(lens), glm::clamp(pixel + grip_, Vec2(0), lens.size));
    return held_;
}

bool FigureEditor::release() {
    if (held_ && figure_)
        figure_->release();
    return std::exchange(held_, false);
}

} // namespace feelbench

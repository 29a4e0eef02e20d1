#include "app/panes/lessons/figure_painting.h"

#include "app/document/qt_text.h"
#include "core/lessons/label_layout.h"

#include <QPainter>

namespace feelbench {
namespace {

constexpr double tallest_printed_figure = 250;
constexpr Vec2 room_for_labels{110, 30};

/// On paper, in metres: rightward and downward.
Vec2 seen_from(const std::string& camera, const Vec3& point) {
    const auto [yaw, pitch] = camera == "side"   ? std::pair{90.0, 0.0}
                              : camera == "free" ? std::pair{55.0, -27.0}
                                                 : std::pair{0.0, -90.0};
    const Vec3 right = to_3d(right_of(heading(yaw)));
    return {glm::dot(point, right), -glm::dot(point, glm::cross(right, view_direction(yaw, pitch)))};
}

/// The least and the greatest corner of what is drawn, less what is far outside the view, such as a long wall.
std::pair<Vec2, Vec2> paper_bounds(const Drawing& drawing, const StepView& view) {
    std::vector<Vec2> points;
    for (const Drawing::Stroke& stroke : drawing.strokes)
        for (const Vec3& point : stroke.points)
            points.push_back(seen_from(view.camera, point));
    Vec2 middle{0};
    for (const Drawing::Label& label : drawing.labels)
        middle += points.emplace_back(seen_from(view.camera, label.at)) / static_cast<double>(drawing.labels.size());
    Vec2 least(largest_value);
    Vec2 most(-largest_value);
    const Vec2 reach = Vec2(1.1, 0.8) * (drawing.labels.empty() ? largest_value : view.span);
    for (const Vec2& point : points) {
        least = glm::min(least, glm::clamp(point, middle - reach, middle + reach));
        most = glm::max(most, glm::clamp(point, middle - reach, middle + reach));
    }
    return {least, most};
}

void print_stroke(QPainter& painter, const Drawing::Stroke& stroke, const Projection& project) {
    constexpr std::array widths{0.4, 0.7, 1.2, 1.9};
    const double width = widths.at(static_cast<std::size_t>(stroke.weight));
    const QColor ink = stroke.weight == Drawing::Weight::faint ? QColor(0xc8c8c8)
                       : stroke.color == "grey"                ? QColor(0x707070)
                                                               : QColor(Qt::black);
    QPolygonF line;
    for (const Vec3& point : stroke.points)
        if (const std::optional<Vec2> pixel = project(point))
            line << QPointF(pixel->x, pixel->y);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ink);
    if (line.size() == 1)
        painter.drawEllipse(line[0], 1.3 + width, 1.3 + width);
    if (const double length = QLineF(line.first(), line.last()).length(); stroke.arrow && length > 0) {
        const QPointF tip = line.last();
        const QPointF back = (line.first() - tip) * std::min((4 + 3 * width) / length, 0.6);
        const QPointF aside = QPointF(-back.y(), back.x()) * 0.4;
        painter.drawPolygon(QPolygonF({tip, tip + back + aside, tip + back - aside}));
        line.last() += back;
    }
    painter.setPen(QPen(ink, width, stroke.dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(line);
}

} // namespace

Lettering lettering_of(const Drawing::Label& label, double em, const SymbolColors& colors, const QColor& plate) {
    Notation text = label.text;
    text.color = label.minor ? "" : label.color;
    const MathBox box = lay_out(text, label.minor ? em * 0.8 : em, colors);
    const QSizeF size(std::ceil(box.width + (label.minor ? 2 : 0.6 * em)),
                      std::ceil(box.height() + (label.minor ? 0.2 : 0.45) * em));
    return {qt_text(plain_text(text) + "\n" + text.color + (label.minor ? "-" : "+")), size,
            [box, size, plate = label.minor ? QColor(Qt::transparent) : plate](QPainter& painter) {
                painter.setPen(Qt::NoPen);
                painter.setBrush(plate);
                painter.drawRoundedRect(QRectF({}, size), 4, 4);
                painter.setBrush(Qt::NoBrush);
                box.paint(painter, {std::round((size.width() - box.width) / 2),
                                    std::round((size.height() - box.height()) / 2 + box.ascent)});
            }};
}

Lettering printed_figure(const Drawing& drawing, const StepView& view, double width) {
    const auto [least, most] = paper_bounds(drawing, view);
    // A small figure grows, but not so far that its arcs and ticks become huge.
    const Vec2 extent = glm::max(most - least, Vec2(view.span * 0.35));
    const double scale = std::min((width - 2 * room_for_labels.x) / extent.x, tallest_printed_figure / extent.y);
    const Vec2 size{width, (most.y - least.y) * scale + 2 * room_for_labels.y};
    const Projection project = [=, middle = (least + most) / 2.0, camera = view.camera](const Vec3& point) {
        return std::optional((seen_from(camera, point) - middle) * scale + size / 2.0);
    };

    std::vector<Lettering> letterings;
    std::vector<Vec2> sizes;
    for (const Drawing::Label& label : drawing.labels) {
        letterings.push_back(lettering_of(
            label, 12, [](const std::string&) { return Qt::black; }, Qt::white));
        sizes.emplace_back(letterings.back().size.width(), letterings.back().size.height());
    }
    const Drawing still{drawing.strokes, drawing.labels};
    const auto boxes = LabelLayout().place(still, sizes, project, size);
    return {.size = {size.x, size.y}, .paint = [=](QPainter& painter) {
                painter.setClipRect(QRectF(0, 0, size.x, size.y));
                for (const Drawing::Stroke& stroke : still.strokes)
                    print_stroke(painter, stroke, project);
                for (std::size_t index = 0; index < boxes.size(); ++index) {
                    if (const std::optional<PixelBox>& box = boxes[index]) {
                        painter.save();
                        painter.translate(box->corner.x, box->corner.y);
                        letterings[index].paint(painter);
                        painter.restore();
                    }
                }
            }};
}

} // namespace feelbench

#include "core/lessons/drawing.h"

#include "core/io/round_numbers.h"
#include "core/lessons/evaluate.h"
#include "core/lessons/figure_label.h"

#include <utility>

namespace feelbench {
namespace {

using Weight = Drawing::Weight;

constexpr double shortest_stroke = 1e-6;

double angle_between_directions(const Vec3& a, const Vec3& b) {
    return degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

/// Draws one copy of one shape.
class ShapeDrawer {
public:
    ShapeDrawer(const FigureShape& shape, const FigureMoment& moment, Drawing& drawing)
        : shape_(shape), moment_(moment), drawing_(drawing), unit_(moment.span / 50),
          at_(shape.at ? place(*shape.at) : Vec3(0)), scale_(shape.scale ? number(*shape.scale) : 1) {}

    /// Returns where its handle would be.
    Vec3 draw() {
        using enum FigureShape::Kind;
        switch (shape_.kind) {
        case point:
        case text:
            return draw_point();
        case arrow:
            return draw_arrow();
        case angle:
            return draw_angle();
        case circle:
            return draw_circle();
        case curve:
            return draw_curve();
        case plot:
            return draw_plot();
        case components:
            draw_components();
            break;
        case line:
        case triangle:
            draw_sides();
            break;
        case axes:
            draw_axes();
            break;
        case frame:
            draw_frame();
            break;
        case box:
            draw_box();
            break;
        case near_plane:
            draw_near_plane();
            break;
        }
        return at_;
    }

private:
    double number(const Expression& maths) const { return evaluate(maths, moment_.values).number(); }
    Vec3 place(const Expression& maths) const { return shape_.plane.to_world(evaluate(maths, moment_.values)); }
    Vec3 term(std::size_t index) const { return place(shape_.terms[index]); }
    /// The same, as a label may tell it.
    Quantity told(const Expression& maths) const { return evaluate(maths, moment_.shown); }
    Vec3 told_term(std::size_t index) const { return shape_.plane.to_world(told(shape_.terms[index])); }
    /// Toward the top of the screen, for the camera that suits the plane.
    Vec3 upward() const { return shape_.plane.second * (shape_.plane.is_ground() ? -1.0 : 1.0); }
    Vec3 normal() const { return shape_.normal ? unit_or(place(*shape_.normal)) : shape_.plane.normal(); }

    /// Returns whether there was anything to draw.
    bool stroke(std::vector<Vec3> points, const std::string& color, Weight weight, bool arrow = false) {
        const auto is_sane = [](const Vec3& point) { return glm::length(point) < largest_value; };
        const auto is_apart = [&](const Vec3& point) { return glm::distance(point, points[0]) > shortest_stroke; };
        if (points.empty() || !std::ranges::all_of(points, is_sane) ||
            (points.size() > 1 && std::ranges::none_of(points, is_apart)))
            return false;
        drawing_.strokes.push_back({std::move(points), color, shape_.thin ? std::min(weight, Weight::thin) : weight,
                                    shape_.dashed && weight > Weight::thin, arrow});
        return true;
    }

    void label(const FigureLabel& words, const Quantity& own, Drawing::Label placed) {
        if (words.pieces.empty() || !(glm::length(placed.at) < largest_value))
            return;
        placed.text = label_notation(words, moment_.shown, own);
        drawing_.labels.push_back(std::move(placed));
    }

    void label(const Quantity& own, const Vec3& at, const Vec3& away, const Vec3& along = Vec3(0)) {
        label(shape_.label, own, {.color = shape_.color, .at = at, .away = away, .along = along});
    }

    void side(std::size_t part, const Vec3& from, const Vec3& to, const Vec3& inside, double value) {
        const Vec3 middle = (from + to) / 2.0;
        if (stroke({from, to}, shape_.part_colors[part], Weight::normal))
            label(shape_.part_labels[part], Quantity::of(value),
                  {.color = shape_.part_colors[part],
                   .at = middle,
                   .away = unit_or(middle - inside, upward()),
                   .along = to - from});
    }

    /// A small square in the corner, if the two sides that leave it are at right angles.
    bool mark_right_angle(const Vec3& corner, const Vec3& a, const Vec3& b) {
        const double size = std::min({unit_, glm::length(a) / 3, glm::length(b) / 3});
        const Vec3 u = unit_or(a) * size;
        const Vec3 v = unit_or(b) * size;
        return std::abs(angle_between_directions(a, b) - 90) < 0.05 &&
               stroke({corner + u, corner + u + v, corner + v}, shape_.color, Weight::thin);
    }

    Vec3 draw_point() {
        const bool has_dot = shape_.kind == FigureShape::Kind::point;
        if (has_dot)
            stroke({term(0)}, shape_.color, Weight::bold);
        label(told(shape_.terms[0]), term(0), has_dot ? upward() + shape_.plane.first : Vec3(0));
        return term(0);
    }

    Vec3 draw_arrow() {
        const Vec3 extent = term(0) * scale_;
        if (stroke({at_, at_ + extent}, shape_.color, Weight::bold, true))
            label(Quantity::of(glm::length(told_term(0))), at_ + extent * 0.6, upward(), extent);
        return at_ + extent;
    }

    void draw_components() {
        const Vec3 whole = term(0) * scale_;
        Vec3 corner = at_;
        Vec3 last{0};
        for (std::size_t part = 0; part < shape_.along.size(); ++part) {
            const Vec3 axis = unit_or(place(shape_.along[part]));
            const Vec3 leg = axis * glm::dot(whole, axis);
            const std::size_t before = drawing_.strokes.size();
            side(part, corner, corner + leg, at_ + whole / 2.0, glm::dot(told_term(0), axis));
            if (drawing_.strokes.size() == before)
                continue;
            drawing_.strokes.back().dashed = true;
            mark_right_angle(corner, -std::exchange(last, leg), leg);
            corner += leg;
        }
        label(told(shape_.terms[0]), at_ + whole, whole);
    }

    void draw_sides() {
        const std::size_t count = shape_.terms.size();
        Vec3 middle{0};
        double length = 0;
        for (std::size_t index = 0; index < count; ++index)
            middle += term(index) / static_cast<double>(count);
        for (std::size_t part = 0; part < shape_.part_labels.size(); ++part) {
            const std::size_t next = (part + 1) % count;
            const double side_length = glm::distance(told_term(part), told_term(next));
            length += side_length;
            side(part, term(part), term(next), middle, side_length);
            if (shape_.kind == FigureShape::Kind::triangle)
                mark_right_angle(term(part), term(next) - term(part), term((part + 2) % count) - term(part));
        }
        label(Quantity::of(length), middle, shape_.closed ? Vec3(0) : upward(),
              count == 2 ? term(1) - term(0) : Vec3(0));
    }

    /// The unit vector nearest to `wanted` that is square to `axis`.
    Vec3 square_to(const Vec3& axis, const Vec3& wanted) const {
        const Vec3 other = unit_or(glm::cross(axis, shape_.plane.second), shape_.plane.first);
        return unit_or(wanted - axis * glm::dot(wanted, axis), other);
    }

    Vec3 turned(const Vec3& start, const Vec3& axis, double angle) const {
        return start * std::cos(radians(angle)) + glm::cross(axis, start) * std::sin(radians(angle));
    }

    std::vector<Vec3> arc(const Vec3& start, const Vec3& axis, double angle) const {
        if (!std::isfinite(angle))
            return {};
        const double drawn = clamp_length(angle, 360);
        const int segments = static_cast<int>(std::abs(drawn) / 4) + 1;
        std::vector<Vec3> points;
        for (int index = 0; index <= segments; ++index)
            points.push_back(at_ + turned(start, axis, angle - drawn + drawn * index / segments));
        return points;
    }

    Vec3 draw_angle() {
        const bool between = shape_.terms.size() == 2;
        const Vec3 axis = between ? unit_or(glm::cross(term(0), term(1)), normal()) : normal();
        const Vec3 first = between ? term(0) : shape_.along.empty() ? shape_.plane.first : place(shape_.along[0]);
        const Vec3 start = square_to(axis, first) * (shape_.length ? number(*shape_.length) : 4 * unit_);
        const double angle = between ? angle_between_directions(term(0), term(1)) : number(shape_.terms[0]);
        const bool has_sides =
            glm::length(first) > shortest_stroke && (!between || glm::length(term(1)) > shortest_stroke);
        if (!has_sides)
            return Quantity::unknown(3).parts;
        const Quantity size =
            between ? Quantity::of(angle_between_directions(told_term(0), told_term(1))) : told(shape_.terms[0]);
        if (!between || !size.known() || !mark_right_angle(at_, term(0), term(1)))
            stroke(arc(start, axis, angle), shape_.color, Weight::normal);
        const Vec3 half_way = turned(start, axis, angle / 2);
        label(size, at_ + half_way, half_way);
        return at_ + turned(start, axis, angle);
    }

    Vec3 draw_circle() {
        const Vec3 start = square_to(normal(), shape_.plane.first) * number(shape_.terms[0]);
        const Vec3 aside = square_to(normal(), upward() - shape_.plane.first) * glm::length(start);
        if (stroke(arc(start, normal(), 360), shape_.color, Weight::normal))
            label(told(shape_.terms[0]), at_ + aside, aside);
        return at_ + start;
    }

    /// `per_unit` leads from `zero` to the value 1, and the numbers stand on the side `aside`.
    void draw_axis(std::size_t part, const Vec3& zero, const Vec3& per_unit, Range range, double gap, const Vec3& aside,
                   const std::string& color) {
        const Vec3 end = zero + per_unit * range.max + unit_or(per_unit) * (1.8 * unit_);
        if (!stroke({zero + per_unit * range.min, end}, color, Weight::thin, true))
            return;
        label(shape_.part_labels[part], Quantity::of(range.max), {.color = color, .at = end, .away = per_unit});
        for (const double value : tick_values(range, gap)) {
            const Vec3 at = zero + per_unit * value;
            if (value == 0 && shape_.kind == FigureShape::Kind::axes)
                continue;
            stroke({at - aside * (unit_ / 4), at + aside * (unit_ / 4)}, color, Weight::thin);
            drawing_.labels.push_back({{.kind = Notation::Kind::upright, .text = short_decimal_text(value, 4)},
                                       color,
                                       at,
                                       aside,
                                       per_unit,
                                       true});
        }
    }

    void draw_axes() {
        const double length = shape_.length ? number(*shape_.length) : moment_.span * 0.4 / scale_;
        const double gap = shape_.tick.value_or(round_gap(3 * unit_ / std::abs(scale_)));
        const std::size_t count = shape_.along.size();
        const auto per_unit = [&](std::size_t part) { return place(shape_.along[part]) * scale_; };
        for (std::size_t part = 0; part < count; ++part) {
            // The grid lies between the first axis and the last, which of three is the ground.
            if (const Vec3 across = per_unit(count - 1 - part) * length; shape_.grid && 2 * part + 1 != count)
                for (const double value : tick_values({-length, length}, gap > 0 ? gap : 1))
                    stroke({term(0) + per_unit(part) * value - across, term(0) + per_unit(part) * value + across},
                           shape_.color, Weight::faint);
            const Vec3 aside = square_to(unit_or(per_unit(part)), -upward() - shape_.plane.first);
            const bool rises = count == 3 && part == 1;
            draw_axis(part, term(0), per_unit(part), {rises ? 0 : -length, length}, gap, aside,
                      shape_.part_colors[part]);
        }
        label(told(shape_.terms[0]), term(0), -upward() - shape_.plane.first);
    }

    void draw_frame() {
        for (std::size_t part = 0; part < shape_.terms.size(); ++part)
            if (const Vec3 extent = term(part) * scale_;
                stroke({at_, at_ + extent}, shape_.part_colors[part], Weight::bold, true))
                label(shape_.part_labels[part], told(shape_.terms[part]),
                      {.color = shape_.part_colors[part], .at = at_ + extent, .away = extent});
        label(Quantity::unknown(), at_, -term(0) - term(1));
    }

    void draw_box() {
        const std::size_t count = shape_.terms.size();
        const auto corner = [&](unsigned bits) {
            Vec3 sum = at_;
            for (std::size_t axis = 0; axis < count; ++axis)
                sum += term(axis) * (((bits >> axis) & 1U) != 0 ? scale_ : -scale_);
            return sum;
        };
        for (unsigned bits = 0; bits < 1U << count; ++bits)
            for (unsigned axis = 0; axis < count; ++axis)
                stroke({corner(bits), corner(bits | 1U << axis)}, shape_.color, Weight::normal);
        label(Quantity::unknown(), at_, Vec3(0));
    }

    /// The term of a curve or a plot, with its variable at `u`.
    Quantity sample(SymbolValues& values, double u) const {
        values.push_back(Quantity::of(u));
        const Quantity value = evaluate(shape_.terms[0], values);
        values.pop_back();
        return value;
    }

    /// It breaks where `locate` gives no place. Returns that of the mark.
    Vec3 trace(const std::function<Vec3(double u, const Quantity& value)>& locate) {
        constexpr int segments = 160;
        SymbolValues values = moment_.values;
        const Range over{number(shape_.over[0]), number(shape_.over[1])};
        std::vector<Vec3> points;
        Vec3 end = Quantity::unknown(3).parts;
        for (int index = 0; index <= segments; ++index) {
            const double u = std::lerp(over.min, over.max, static_cast<double>(index) / segments);
            const Vec3 point = locate(u, sample(values, u));
            const bool known = glm::length(point) < largest_value;
            if (known)
                end = points.emplace_back(point);
            if (known && index < segments)
                continue;
            if (std::vector<Vec3> run = std::exchange(points, {}); run.size() > 1)
                stroke(std::move(run), shape_.color, Weight::normal);
        }
        if (!shape_.mark) {
            label(Quantity::unknown(), end, upward() + shape_.plane.first);
            return end;
        }
        const Vec3 marked = locate(number(*shape_.mark), sample(values, number(*shape_.mark)));
        stroke({marked}, shape_.color, Weight::bold);
        values = moment_.shown;
        label(sample(values, told(*shape_.mark).number()), marked, upward() + shape_.plane.first);
        return marked;
    }

    Vec3 draw_curve() {
        return trace([&](double, const Quantity& value) { return at_ + shape_.plane.to_world(value) * scale_; });
    }

    Vec3 draw_plot() {
        const Range over{number(shape_.over[0]), number(shape_.over[1])};
        const Range range = shape_.range;
        const Vec3 across = shape_.plane.first * (shape_.size.x / (over.max - over.min));
        const Vec3 rise = upward() * (shape_.size.y / (range.max - range.min));
        const Vec3 zero = at_ - rise * std::clamp(0.0, range.min, range.max);
        draw_axis(0, at_ - across * over.min, across, over,
                  shape_.tick.value_or(round_gap(4 * unit_ / glm::length(across))), -upward(), "grey");
        draw_axis(1, zero, rise, range, round_gap(3.5 * unit_ / glm::length(rise)), -shape_.plane.first, "grey");
        const double slack = (range.max - range.min) * 1e-6;
        const Vec3 marked = trace([&](double u, const Quantity& value) {
            const bool within = value.number() > range.min - slack && value.number() < range.max + slack &&
                                u >= over.min && u <= over.max;
            return within ? zero + across * (u - over.min) + rise * value.number() : Quantity::unknown(3).parts;
        });
        if (shape_.mark)
            stroke({at_ + across * (number(*shape_.mark) - over.min), marked}, shape_.color, Weight::thin);
        return marked;
    }

    void draw_near_plane() {
        const auto corner = [&](double x, double y) { return on_near_plane(moment_.camera, {x, y}); };
        const std::vector<Vec3> corners{corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1), corner(-1, -1)};
        for (const Vec3& point : std::span(corners).first(4))
            stroke({moment_.camera.eye, point}, shape_.color, Weight::thin);
        stroke(corners, shape_.color, Weight::bold);
        label(Quantity::of(glm::distance(corners[0], corners[1])), corner(1, 0), corner(1, 0) - corner(0, 0));
    }

    const FigureShape& shape_;
    const FigureMoment& moment_;
    Drawing& drawing_;
    double unit_; ///< the side of a right angle's mark
    Vec3 at_;
    double scale_;
};

/// Draws a copy for each value of the counters from `depth` on.
void draw_copies(const FigureShape& shape, std::size_t index, std::size_t depth, FigureMoment& moment,
                 Drawing& drawing) {
    if (depth < shape.repeats.size()) {
        for (auto count = static_cast<int>(shape.repeats[depth].min); count <= shape.repeats[depth].max; ++count) {
            moment.values.push_back(Quantity::of(count));
            moment.shown.push_back(Quantity::of(count));
            draw_copies(shape, index, depth + 1, moment, drawing);
            moment.values.pop_back();
            moment.shown.pop_back();
        }
    } else if (!shape.when || evaluate(*shape.when, moment.values).is_true()) {
        const Vec3 handle = ShapeDrawer(shape, moment, drawing).draw();
        if (!shape.dragged.empty() && moment.answered && glm::length(handle) < largest_value)
            drawing.handles.push_back({handle, shape.color, index});
    }
}

} // namespace

Drawing draw_figure(std::span<const FigureShape> shapes, const FigureMoment& moment) {
    using enum FigureShape::Show;
    Drawing drawing;
    FigureMoment counted = moment;
    for (std::size_t index = 0; index < shapes.size(); ++index)
        if (shapes[index].show != (moment.answered ? before : after))
            draw_copies(shapes[index], index, 0, counted, drawing);
    std::ranges::stable_sort(drawing.strokes, {}, &Drawing::Stroke::weight);
    return drawing;
}

} // namespace feelbench

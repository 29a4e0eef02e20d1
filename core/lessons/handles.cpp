#include "core/lessons/handles.h"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

namespace feelbench {
namespace {

constexpr Range target_range{-1000, 1000};
constexpr Range stick_range{-1, 1};

/// Up to three dragged numbers, each measured from 0 to 1 across its range, and how far they leave the handle from the
/// pointer.
class HandleFit {
public:
    HandleFit(const FigureShape& shape, const Symbols& symbols, std::span<const Range> ranges,
              const FigureMoment& moment, const Projection& project, const Vec2& pointer)
        : shape_(shape), symbols_(symbols), moment_(moment), project_(project), pointer_(pointer) {
        for (std::size_t index = 0; index < shape.dragged.size(); ++index) {
            const Quantity& value = moment.values[shape.dragged[index]];
            for (int part = 0; part < value.size; ++part, ++count_) {
                least_[count_] = ranges[index].min;
                extent_[count_] = ranges[index].max - ranges[index].min;
                start_[count_] = std::clamp((value.parts[part] - least_[count_]) / extent_[count_], 0.0, 1.0);
            }
        }
    }

    SymbolSettings solve() const {
        Vec3 best = descend(start_);
        // One number, such as an angle, may have to jump to the far end of its range to keep up with the pointer.
        constexpr int other_starts = 8;
        constexpr double worth_a_jump = 2;
        for (int index = 0; index <= other_starts && count_ == 1 && distance(best) > worth_a_jump; ++index)
            if (const Vec3 other = descend({static_cast<double>(index) / other_starts, 0, 0});
                square(distance(other)) < square(distance(best)) - square(worth_a_jump))
                best = other;
        return settings(best);
    }

private:
    SymbolSettings settings(const Vec3& shares) const {
        const Vec3 numbers = least_ + shares * extent_;
        SymbolSettings result;
        int next = 0;
        for (const int symbol : shape_.dragged) {
            Quantity& value = result.emplace_back(symbol, Quantity{.size = symbols_[symbol].size}).second;
            for (int part = 0; part < value.size; ++part)
                value.parts[part] = numbers[next++];
        }
        return result;
    }

    /// In pixels; very large where the handle is not seen.
    Vec2 miss(const Vec3& shares) const {
        FigureMoment moved = moment_;
        moved.values = with_values(symbols_, moment_.values, settings(shares));
        const Drawing drawing = draw_figure({&shape_, 1}, moved);
        const std::optional<Vec2> pixel = drawing.handles.empty() ? std::nullopt : project_(drawing.handles[0].at);
        return pixel ? *pixel - pointer_ : Vec2(largest_value);
    }

    double distance(const Vec3& shares) const { return glm::length(miss(shares)); }

    /// Gauss-Newton, slightly damped, so that three numbers move no more than the pointer's two ask for.
    Vec3 descend(Vec3 shares) const {
        constexpr int most_steps = 20;
        for (int step = 0; step < most_steps; ++step) {
            const Vec2 error = miss(shares);
            glm::dmat3 slopes(0);
            for (int index = 0; index < count_; ++index) {
                Vec3 nudged = shares;
                nudged[index] += shares[index] > 0.5 ? -1e-7 : 1e-7;
                const Vec2 slope = (miss(nudged) - error) / (nudged[index] - shares[index]);
                const double downhill = -glm::dot(slope, error);
                const bool at_its_end = downhill > 0 ? shares[index] >= 1 : shares[index] <= 0;
                slopes[index] = Vec3(at_its_end ? Vec2(0) : slope, 0);
            }
            const glm::dmat3 curvature = glm::transpose(slopes) * slopes;
            const double damping = 1e-6 * (curvature[0][0] + curvature[1][1] + curvature[2][2]) + 1e-9;
            Vec3 change = glm::inverse(curvature + glm::dmat3(damping)) * (glm::transpose(slopes) * Vec3(-error, 0));
            const auto improves = [&] {
                return distance(glm::clamp(shares + change, 0.0, 1.0)) < glm::length(error) - 1e-6;
            };
            int halvings = 0;
            for (; halvings < 10 && !improves(); ++halvings)
                change /= 2;
            if (halvings == 10)
                break;
            shares = glm::clamp(shares + change, 0.0, 1.0);
        }
        return shares;
    }

    const FigureShape& shape_;
    const Symbols& symbols_;
    const FigureMoment& moment_;
    const Projection& project_;
    Vec2 pointer_;
    int count_ = 0;
    Vec3 least_{0};
    Vec3 extent_{1};
    Vec3 start_{0};
};

Range range_of_symbol(const Symbol& symbol) {
    const std::optional<DragTarget> target = drag_target(symbol);
    return target == DragTarget::target ? target_range : target == DragTarget::stick ? stick_range : symbol.range;
}

} // namespace

std::optional<DragTarget> drag_target(const Symbol& symbol) {
    using enum Symbol::Source;
    if (symbol.source == free)
        return DragTarget::free_symbol;
    if (symbol.source == param && !symbol.key.empty())
        return DragTarget::parameter;
    if (symbol.source == state && symbol.key == "target" && symbol.axes == "xz")
        return DragTarget::target;
    if (symbol.source == state && symbol.key == "stick" && symbol.axes == "xy")
        return DragTarget::stick;
    return std::nullopt;
}

Range drag_range(const Symbol& symbol, const LessonStep& step, const ParamTable& table) {
    if (drag_target(symbol) != DragTarget::parameter)
        return range_of_symbol(symbol);
    const auto control = std::ranges::find(step.controls, symbol.key, &LessonControl::key);
    return control != step.controls.end() && control->range ? *control->range : table.at(symbol.key).slider;
}

SymbolSettings drag_handle(const FigureShape& shape, const Symbols& symbols, std::span<const Range> ranges,
                           const FigureMoment& moment, const Projection& project, const Vec2& pointer) {
    return HandleFit(shape, symbols, ranges, moment, project, pointer).solve();
}

Quantity snapped(const Quantity& value, const Symbol& symbol) {
    const Range range = range_of_symbol(symbol);
    Quantity result = value;
    for (int part = 0; part < value.size; ++part)
        result.parts[part] =
            std::clamp(std::round(value.parts[part] / symbol.grid()) * symbol.grid(), range.min, range.max);
    return result;
}

Tape with_input_from(Tape tape, double time, DragTarget input, const Vec2& value) {
    if (tape.rows.empty())
        return tape;
    // A little early, so that rounding cannot put the row after the tick that starts at `time`.
    time = std::clamp(time - 1e-7, 0.0, tape.duration());
    auto row = std::ranges::lower_bound(tape.rows, time - 1e-6, {}, &Tape::Row::time);
    if (row->time > time + 1e-6)
        row = tape.rows.insert(row, {time, tape.input_at(time)});
    for (; row != tape.rows.end(); ++row)
        (input == DragTarget::target ? row->input.target : row->input.move) = value;
    return tape;
}

} // namespace feelbench

#include "core/lessons/still.h"

#include "core/io/text.h"
#include "core/lessons/scenario.h"
#include "core/runs/run.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

/// Plays the step for as long as `watch` returns true.
void watch_figure(const Lesson& lesson, const LessonStep& step, bool answered,
                  const std::function<bool(const Still&)>& watch) {
    const Symbols symbols = with_free_values(lesson.symbols, step.free_values);
    const Preset preset = preset_for(lesson.start, step.scenario);
    const Tape& tape = *step.scenario.tape;
    const World world(*step.scenario.level);
    SymbolReader reader(symbols, preset);
    Scratch scratch;
    Report report{.agent = step.scenario.agent};
    State state = start_state(preset, world, scratch);
    for (bool more = true; more; more = more && state.tick < tape.tick_count(preset.tick_rate)) {
        const State before = state;
        feelbench::step(preset, world, next_input(tape, preset, state), state, scratch, &report);
        more = watch({state.time,
                      figure_moment(symbols, step, reader.read(before, state, report), state.camera.view, answered)});
    }
}

bool shape_appears(const FigureShape& shape, const FigureMoment& moment) {
    const Drawing drawing = draw_figure({&shape, 1}, moment);
    const auto in_its_colour = [&](const Drawing::Stroke& stroke) { return stroke.weight > Drawing::Weight::thin; };
    // A plot's axes are there even when its curve is not.
    if (shape.kind == FigureShape::Kind::plot && !shape.thin)
        return std::ranges::any_of(drawing.strokes, in_its_colour);
    return !drawing.strokes.empty() || (shape.kind == FigureShape::Kind::text && !drawing.labels.empty());
}

bool handle_moves_with(const FigureShape& shape, int symbol, const Symbols& symbols, FigureMoment moment) {
    const Drawing before = draw_figure({&shape, 1}, moment);
    const Quantity value = moment.values[symbol];
    return !before.handles.empty() && std::ranges::any_of(std::array{0.01, -0.01}, [&](double nudge) {
        Quantity nudged = value;
        for (int part = 0; part < value.size; ++part)
            nudged.parts[part] += nudge * (part + 1);
        moment.values = with_values(symbols, moment.values, {{symbol, nudged}});
        const Drawing after = draw_figure({&shape, 1}, moment);
        return !after.handles.empty() && after.handles[0].at != before.handles[0].at;
    });
}

/// A number in a text, with the unit or the word that follows it.
struct QuotedNumber {
    double value = 0;
    int decimals = 0;
    std::string unit;

    bool is_rounding_of(const QuotedNumber& other) const {
        return unit == other.unit && std::abs(value - other.value) < 0.5 * std::pow(10.0, -decimals);
    }
};

std::vector<QuotedNumber> quoted_numbers(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    std::vector<QuotedNumber> found;
    for (std::size_t start = 0; (start = text.find_first_of(digits)) != std::string_view::npos;) {
        text.remove_prefix(start);
        const std::string_view number = text.substr(0, text.find_first_not_of("0123456789."));
        text.remove_prefix(number.size());
        const std::string_view rest = text.substr(text.starts_with(' ') ? 1 : 0);
        const std::size_t point = number.find('.');
        if (const std::optional<double> value = parse_number(number))
            found.push_back({*value, point == std::string_view::npos ? 0 : static_cast<int>(number.size() - point - 1),
                             std::string(rest.substr(0, rest.find_first_of(" .,;:?)\n")))});
    }
    return found;
}

/// The numbers with units that the right choice has, and neither another choice nor the words above them.
std::vector<QuotedNumber> answer_numbers(const LessonStep& step) {
    std::string given;
    std::vector<QuotedNumber> numbers;
    for (const LessonPassage* passage = step.passages.data(); passage <= step.prediction(); ++passage)
        given += passage->text + "\n";
    for (const Choice& choice : step.prediction()->choices) {
        if (choice.correct)
            numbers = quoted_numbers(choice.text);
        else
            given += choice.text + "\n";
    }
    const std::vector<QuotedNumber> known = quoted_numbers(given);
    std::erase_if(numbers, [&](const QuotedNumber& number) {
        return number.unit.empty() ||
               std::ranges::any_of(known, [&](const QuotedNumber& other) { return number.is_rounding_of(other); });
    });
    return numbers;
}

void report_give_aways(const Lesson& lesson, const LessonStep& step, Warnings& mistakes) {
    const std::vector<QuotedNumber> secrets = answer_numbers(step);
    const Still still = find_still(lesson, step, false);
    const auto is_secret = [&](const QuotedNumber& shown) {
        return std::ranges::any_of(secrets, [&](const QuotedNumber& secret) { return secret.is_rounding_of(shown); });
    };
    for (const FigureShape& shape : step.figure)
        for (const Drawing::Label& label : draw_figure({&shape, 1}, still.moment).labels)
            if (const std::string text = plain_text(label.text); std::ranges::any_of(quoted_numbers(text), is_secret))
                mistakes.push_back(fmt::format("{}: the label \"{}\" gives the prediction's answer away; list its "
                                               "symbol under \"hide\", or give the shape \"show\": \"after\"",
                                               shape.place, text));
}

} // namespace

FigureMoment figure_moment(const Symbols& symbols, const LessonStep& step, const SymbolValues& values,
                           const View& camera, bool answered) {
    SymbolSettings hidden;
    for (const int symbol : answered ? std::vector<int>() : step.hidden_symbols)
        hidden.emplace_back(symbol, Quantity::unknown(symbols[symbol].size));
    return {values, with_values(symbols, values, hidden), camera, (answered ? step.view : step.still_view).span,
            answered};
}

Still find_still(const Lesson& lesson, const LessonStep& step, bool answered) {
    using enum FigureShape::Show;
    const auto wanted =
        std::ssize(step.figure) - std::ranges::count(step.figure, answered ? before : after, &FigureShape::show);
    Still best;
    std::ptrdiff_t most = -1;
    watch_figure(lesson, step, answered, [&](const Still& tick) {
        if (step.still_time) {
            best = tick;
            return tick.time < *step.still_time - 1e-9;
        }
        const auto drawn = std::ranges::count_if(
            step.figure, [&](const FigureShape& shape) { return shape_appears(shape, tick.moment); });
        if (drawn > most) {
            most = drawn;
            best = tick;
        }
        return most < wanted;
    });
    return best;
}

void proofread_figure(const Lesson& lesson, const LessonStep& step, Warnings& mistakes) {
    if (step.figure.empty())
        return;
    // A shape with a condition may be waiting for the student to move something.
    std::vector<FigureShape> unseen = step.figure;
    std::vector<std::pair<FigureShape, int>> unmoved;
    for (FigureShape& shape : unseen) {
        shape.when.reset();
        shape.show = FigureShape::Show::always;
        for (const int symbol : shape.dragged)
            unmoved.emplace_back(shape, symbol);
    }
    watch_figure(lesson, step, true, [&](const Still& tick) {
        std::erase_if(unseen, [&](const FigureShape& shape) { return shape_appears(shape, tick.moment); });
        std::erase_if(unmoved, [&](const auto& handle) {
            return handle_moves_with(handle.first, handle.second, lesson.symbols, tick.moment);
        });
        return !unseen.empty() || !unmoved.empty();
    });
    for (const FigureShape& shape : unseen)
        mistakes.push_back(fmt::format("{}: the shape has no value or no size on any tick of \"{}\"; check its maths "
                                       "and the names of its symbols' marks",
                                       shape.place, step.title));
    for (const auto& [shape, symbol] : unmoved)
        mistakes.push_back(fmt::format("{}: the handle does not move with {}; write the shape in terms of that symbol",
                                       shape.place, lesson.symbols[symbol].name));
    if (step.prediction())
        report_give_aways(lesson, step, mistakes);
}

} // namespace feelbench

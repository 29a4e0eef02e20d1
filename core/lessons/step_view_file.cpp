#include "core/lessons/step_view_file.h"

#include "core/lessons/figure_file.h"
#include "core/lessons/handles.h"
#include "core/lessons/symbols_file.h"
#include "core/runs/channels.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

void read_still(const JsonField& field, const Symbols& symbols, LessonStep& step) {
    if (field["still"])
        step.still_time = field["still"].number({0, step.scenario.tape->duration()});
    step.still_view = usual_still_view(step.view);
    const JsonField before = field["before_answer"];
    if (!before)
        return;
    if (!step.prediction())
        before.fail("this step has no prediction in lesson.md");
    before.allow_only({"camera", "span", "focus", "player", "overlays", "hide"});
    step.still_view = read_view(before, step.still_view);
    for (const JsonField& name : before["hide"].items())
        step.hidden_symbols.push_back(read_symbol_name(name, symbols));
}

/// So that the keyboard reaches whatever the mouse does.
void add_control_for(const FigureShape& shape, int index, const Lesson& lesson, LessonStep& step) {
    const Symbol& symbol = lesson.symbols[index];
    if (drag_target(symbol) != DragTarget::parameter) {
        if (std::ranges::count(step.symbol_controls, index) == 0)
            step.symbol_controls.push_back(index);
        return;
    }
    if (!std::holds_alternative<double>(get_value(lesson.start, symbol.key)))
        throw Error(fmt::format("{}: {} is a switch, and only a number can be dragged", shape.place, symbol.name));
    if (std::ranges::count(step.controls, symbol.key, &LessonControl::key) > 0)
        return;
    if (&step == &lesson.challenge())
        throw Error(
            fmt::format("{}: {} is dragged, but may_change does not list {}", shape.place, symbol.name, symbol.key));
    step.controls.push_back({.key = symbol.key});
}

} // namespace

StepView read_view(const JsonField& field, StepView view) {
    static const std::vector<std::string> cameras{"game", "top", "side", "free"};
    std::vector<std::string> channel_keys;
    for (const Channel& channel : channels())
        channel_keys.emplace_back(channel.key);

    if (field["camera"])
        view.camera = cameras[field["camera"].choice(cameras)];
    if (field["span"])
        view.span = field["span"].number({0.5, 500});
    if (const JsonField focus = field["focus"]; focus && focus.is_flag()) {
        view.focus.reset();
        if (focus.flag())
            focus.fail("expected a point [x, y, z], or false");
    } else if (focus) {
        view.focus = read_quantity(focus, any_number, 3).parts;
    }
    if (field["player"])
        view.player = field["player"].flag();
    if (field["plane"])
        view.plane = read_plane(field["plane"]);
    if (field["speed"])
        view.speed = field["speed"].number({0.05, 4});
    if (field["overlays"])
        view.overlays.clear();
    for (const JsonField& overlay : field["overlays"].items())
        view.overlays.push_back(overlay.text());
    if (field["graphs"]) {
        view.graphs.clear();
        view.shows_graphs = !field["graphs"].items().empty();
    }
    for (const JsonField& graph : field["graphs"].items()) {
        view.graphs.emplace_back();
        for (const JsonField& channel : graph.items())
            view.graphs.back().push_back(channel_keys[channel.choice(channel_keys)]);
    }
    return view;
}

bool names_free_symbol(const JsonField& slider, const Symbols& symbols) {
    return slider.is_text() && std::ranges::any_of(symbols, [&](const Symbol& symbol) {
               return symbol.source == Symbol::Source::free && symbol.name == slider.text();
           });
}

void read_step_figure(const JsonField& field, const JsonField& named, const Lesson& lesson, LessonStep& step) {
    const Symbols& symbols = lesson.symbols;
    for (const JsonField& value : field["values"].members()) {
        const auto symbol = std::ranges::find(symbols, value.name(), &Symbol::name);
        if (symbol == symbols.end() || symbol->source != Symbol::Source::free)
            value.fail("this is not a free symbol; a parameter goes under \"set\"");
        step.free_values.emplace_back(symbol - symbols.begin(), read_quantity(value, symbol->range, symbol->size));
    }
    for (const JsonField& slider : field["sliders"].items())
        if (names_free_symbol(slider, symbols))
            step.symbol_controls.push_back(read_symbol_name(slider, symbols));
    read_still(field, symbols, step);
    step.figure = read_figure(field["figure"], named, symbols, step.view);
    for (const FigureShape& shape : step.figure) {
        if (shape.show == FigureShape::Show::before && !step.prediction())
            throw Error(fmt::format("{}: it is shown before the answer, but \"{}\" has no prediction", shape.place,
                                    step.title));
        for (const int symbol : shape.dragged)
            add_control_for(shape, symbol, lesson, step);
    }
}

StepView usual_still_view(StepView view) {
    const auto results = {"move.velocity",  "move.wanted", "agent.velocity", "agent.desired",
                          "agent.steering", "velocity",    "agent",          "hints"};
    std::erase_if(view.overlays, [&](const std::string& name) { return std::ranges::count(results, name) > 0; });
    view.shows_graphs = false;
    return view;
}

} // namespace feelbench

#include "app/viewport/scene/rule_arrows.h"

#include "app/document/qt_text.h"
#include "app/viewport/scene/marks.h"
#include "app/widgets/theme.h"
#include "core/rules/working.h"

namespace feelbench {
namespace {

void sketch_rule(const RuleTrace& trace, const Vec3& origin, ViewSketch& sketch) {
    const Program& program = *trace.program;
    const Symbols symbols = symbols_of(program);
    const std::vector<int> orders = time_orders(program);
    for (const RuleStep& step : program.steps) {
        const Symbol& symbol = symbols[step.variable];
        if (symbol.size == 1 || symbol.name.empty())
            continue;
        Vec3 parts = trace.values[step.variable].parts;
        bool is_place = program.variables[step.variable].is_place;
        // What a law smooths need not be a place in the world, so it is drawn as a change from the present value.
        if (program.kind == RuleKind::smoothing && std::exchange(is_place, false))
            parts -= trace.values[program.find("value")].parts;
        const Vec3 vector = symbol.size == 3 ? parts : to_3d(Vec2(parts), is_place ? origin.y : 0);
        // A behaviour's result starts at the tip of the velocity, as in the steering triangle.
        const bool steers = program.kind == RuleKind::behaviour && &step == &program.steps.back();
        const Vec3 from =
            origin + (steers ? to_3d(Vec2(trace.values[program.find("velocity")].parts)) * arrow_seconds : Vec3(0));
        const Vec3 to = is_place ? vector : from + vector * std::pow(arrow_seconds, orders[step.variable]);
        const QColor color = theme().mark_color(symbol.color);
        sketch.explain(qt_text(symbol.name), color, is_place ? DebugShape::Kind::point : DebugShape::Kind::vector);
        if (is_place)
            sketch.dot(to, {color, 11, false, true});
        else
            sketch.arrow(from, to, {color, 3, false, true});
    }
}

} // namespace

void sketch_rules(const Moment& moment, const Shot& shot, ViewSketch& sketch) {
    const auto agent = static_cast<std::size_t>(moment.report.agent);
    const std::vector<Agent>& agents = moment.current.crowd.agents;
    bool drew_a_law = false;
    for (const std::shared_ptr<const RuleTrace>& trace : moment.report.rules) {
        const RuleKind kind = trace->program->kind;
        // Bodies are drawn on their way to the tick's end.
        if (kind == RuleKind::behaviour && agent < agents.size())
            sketch_rule(*trace, trace->origin + interpolated_agent(moment, agent).feet - agents[agent].position,
                        sketch);
        else if (kind == RuleKind::camera && shot.outside)
            sketch_rule(*trace, trace->origin + shot.player.feet - moment.current.player.position, sketch);
        else if (kind == RuleKind::smoothing && !std::exchange(drew_a_law, true))
            sketch_rule(*trace, shot.player.feet + up * 0.05, sketch);
    }
}

} // namespace feelbench

#include "app/viewport/scene/marks.h"

#include "app/document/qt_text.h"
#include "app/widgets/theme.h"

namespace feelbench {
namespace {

bool is_behaviour_mark(std::string_view name) {
    for (int kind = 0; kind <= static_cast<int>(BehaviourKind::formula); ++kind)
        if (name == name_of(static_cast<BehaviourKind>(kind)))
            return true;
    return false;
}

bool is_agent_mark(std::string_view name) {
    return name.starts_with("agent.") || is_behaviour_mark(name);
}

/// An agent's marks, less the shares of behaviours that are idle, the working sums that only a lesson asks for, and the
/// search, which has a switch of its own.
bool explains_steering(const DebugShape& mark) {
    const bool in_triangle =
        mark.name == "agent.velocity" || mark.name == "agent.desired" || mark.name == "agent.steering";
    const bool is_share = is_behaviour_mark(mark.name) && mark.extent != Vec3(0);
    if (mark.name == "agent.search" || mark.name == "agent.flow_field")
        return false;
    return mark.kind == DebugShape::Kind::vector ? in_triangle || is_share : is_agent_mark(mark.name);
}

bool steers_by_a_rule_alone(const Report& report) {
    const auto is_share = [](const DebugShape& mark) { return is_behaviour_mark(mark.name); };
    return report.find("formula") && std::ranges::count_if(report.marks, is_share) == 1;
}

/// "Dead zone" for "camera.dead_zone".
QString mark_title(std::string_view name) {
    static const QHash<QString, QString> titles{{"move.wanted", "Desired velocity"},
                                                {"camera.wanted_arm", "Desired arm"},
                                                {"move.input", "Stick"},
                                                {"ground.normal", "Ground normal"},
                                                {"jump.ray", "Ground ray"},
                                                {"agent.velocity", "Agent's velocity"},
                                                {"agent.desired", "Agent's desired velocity"}};
    return capitalised(titles.value(
        qt_text(name), qt_text(name).section('.', is_move_mark(name) ? 0 : -1).replace('_', ' ').replace('.', ' ')));
}

/// The mark as it is drawn: velocities shortened, and the steering still from the tip of the velocity.
DebugShape scaled_for_view(DebugShape mark, const Report& report) {
    const bool is_velocity = mark.name == "move.velocity" || mark.name == "move.wanted" || is_agent_mark(mark.name);
    if (const DebugShape* own = mark.name == "agent.velocity_obstacle" ? report.find("agent.velocity") : nullptr)
        return {mark.name, mark.kind, own->at + (mark.at - own->at) * arrow_seconds, mark.extent * arrow_seconds};
    if (mark.kind != DebugShape::Kind::vector || !is_velocity)
        return mark;
    mark.extent *= arrow_seconds;
    if (const DebugShape* velocity = mark.name == "agent.steering" ? report.find("agent.velocity") : nullptr)
        mark.at = velocity->at + velocity->extent * arrow_seconds;
    return mark;
}

/// Whether it lies on the navigation mesh, and so does not move with the agent.
bool is_on_the_mesh(std::string_view name) {
    return name == "agent.path" || name == "agent.corridor" || name == "agent.search" || name == "agent.flow_field" ||
           name == "agent.link";
}

double line_width(std::string_view name) {
    if (name == "agent.neighbour")
        return 0.8;
    if (name == "agent.path" || name == "agent.link")
        return 3.5;
    return is_on_the_mesh(name) || name == "agent.velocity_obstacle" ? 1.3 : 2;
}

void sketch_mark(const DebugShape& mark, const QColor& color, ViewSketch& sketch) {
    switch (mark.kind) {
    case DebugShape::Kind::number:
        return;
    case DebugShape::Kind::point:
        sketch.dot(mark.at, {color, 11, false, true});
        break;
    case DebugShape::Kind::vector:
        sketch.arrow(mark.at, mark.at + mark.extent, {color, is_behaviour_mark(mark.name) ? 2.0 : 3.5, false, true});
        break;
    case DebugShape::Kind::line:
        if (mark.name == "agent.flow_field")
            sketch.arrow(mark.at, mark.at + clamp_length(mark.extent, 1.0), {color, line_width(mark.name)});
        else
            sketch.line(mark.at, mark.at + mark.extent,
                        {color, line_width(mark.name), mark.name == "camera.wanted_arm" || mark.name == "agent.link"});
        break;
    case DebugShape::Kind::circle:
        sketch.circle(mark.at, mark.value, {color, mark.name == "agent.range" ? 0.8 : 1.5});
        break;
    case DebugShape::Kind::sphere:
        sketch.sphere(mark.at, mark.value, {color, 1.5});
        break;
    }
}

} // namespace

void sketch_marks(const Moment& moment, int agent, const ViewSettings& settings, const Shot& shot, ViewSketch& sketch) {
    // Marks are of the tick's end, and the bodies are drawn on their way there.
    const auto& agents = moment.current.crowd.agents;
    const auto reporter = static_cast<std::size_t>(moment.report.agent);
    const Vec3 player_lag = shot.player.feet - moment.current.player.position;
    const Vec3 agent_lag =
        reporter < agents.size() ? interpolated_agent(moment, reporter).feet - agents[reporter].position : Vec3(0);
    const bool with_arm = shot.outside && settings.shows("frustum");
    const bool with_agent = agent >= 0 && settings.shows("agent");
    const bool rule_draws_itself = settings.shows("rules") && steers_by_a_rule_alone(moment.report);

    for (const DebugShape& reported : moment.report.marks) {
        if (rule_draws_itself && (reported.name == "formula" || reported.name == "agent.steering"))
            continue;
        const bool of_agent = is_agent_mark(reported.name);
        const bool part_of_camera = with_arm && reported.name == "camera.arm";
        const bool listed = settings.shows_mark(reported.name) || (with_agent && explains_steering(reported));
        if (!listed && !part_of_camera)
            continue;
        DebugShape mark = scaled_for_view(reported, moment.report);
        const bool follows_agent = mark.kind == DebugShape::Kind::vector || mark.kind == DebugShape::Kind::line;
        if (is_on_the_mesh(mark.name))
            mark.at += up * 0.08;
        else if (mark.name != "camera.target")
            mark.at += !of_agent ? player_lag : follows_agent ? agent_lag : Vec3(0);
        const QColor color = theme().mark_color(mark.name);
        // What is centred on the eye would only smear the game's own view.
        if (shot.outside || glm::distance(mark.at, shot.lens.eye) > 0.5)
            sketch_mark(mark, color, sketch);
        if (listed && mark.kind != DebugShape::Kind::number)
            sketch.explain(mark_title(mark.name), color, mark.kind);
    }
}

} // namespace feelbench

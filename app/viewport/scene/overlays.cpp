#include "app/viewport/scene/overlays.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/viewport/scene/marks.h"
#include "app/viewport/scene/navigation_overlay.h"
#include "app/viewport/scene/rule_arrows.h"
#include "app/widgets/theme.h"
#include "core/levels/navigation_cache.h"
#include "core/levels/scenery/level_mesh.h"
#include "core/runs/agent_targets.h"

namespace feelbench {
namespace {

/// The stretch of a history that a trail shows. It fades toward the start.
struct TrailSpan {
    double start = 0;
    double end = 0;
    double fade = 0;
};

void sketch_trail(const History& history, glm::vec3 History::Sample::*of, const TrailSpan& span, const SketchPen& pen,
                  ViewSketch& sketch) {
    constexpr std::size_t most_segments = 1200;
    if (history.empty())
        return;
    const std::size_t last = history.index_at(span.end);
    const std::size_t stride = std::bit_ceil((last - history.index_at(span.start)) / most_segments + 1);
    // On multiples of the stride, so that the corners stay put as the trail grows.
    for (std::size_t index = history.index_at(span.start) / stride * stride; index < last; index += stride) {
        const History::Sample& from = history.samples()[index];
        const History::Sample& to = history.samples()[std::min(index + stride, last)];
        if (std::isnan((from.*of + to.*of).x) || teleported(from.*of, to.*of, to.time - from.time))
            continue;
        if (pen.dashed && std::fmod(from.time, 0.12) >= 0.07)
            continue;
        sketch.line(from.*of, to.*of, {faded(pen.color, std::min((to.time - span.start) / span.fade, 1.0)), pen.width});
    }
}

TrailSpan trail_span(const Playback& playback) {
    const double now = interpolated_time(playback.moment());
    return playback.recording() ? TrailSpan{now - 4, now, 3} : TrailSpan{now - 30, now + 30, 5};
}

void sketch_frustum(Lens camera, const QColor& color, ViewSketch& sketch) {
    camera.size = {picture_aspect, 1};
    for (const double depth : {camera.near_plane, 1.0}) {
        std::vector<Vec3> corners;
        for (const Vec2 share : {Vec2(0, 0), Vec2(1, 0), Vec2(1, 1), Vec2(0, 1), Vec2(0, 0)})
            corners.push_back(camera.unproject(camera.size * share, depth));
        sketch.polyline(corners, {color, 1.5});
        for (const Vec3& corner : corners)
            sketch.line(camera.eye, corner, {color, 1});
    }
    sketch.dot(camera.eye, {color, 8});
}

} // namespace

void OverlayPainter::paint(const ViewSettings& settings, const Shot& shot, ViewSketch& sketch) {
    if (settings.shows("labels"))
        paint_labels(shot, sketch);
    paint_trails(settings, shot, sketch);
    if (settings.shows("ghost"))
        paint_ghost(settings, shot, sketch);
    if (settings.shows("reach"))
        paint_reach(shot, sketch);
    if (settings.shows("navigation"))
        paint_navigation(shot, sketch);
    if (shot.editing)
        return;
    if (settings.shows("target"))
        paint_targets(shot, sketch);
    if (shot.outside && settings.shows("frustum")) {
        sketch_frustum(shot.game_lens, theme().mark_color("camera.eye"), sketch);
        sketch.explain("Game camera", theme().mark_color("camera.eye"));
    }
    paint_selected_agent(settings, sketch);
    sketch_marks(playback_.moment(), document_.selected_agent(), settings, shot, sketch);
    if (settings.shows("rules"))
        sketch_rules(playback_.moment(), shot, sketch);
}

void OverlayPainter::paint_trails(const ViewSettings& settings, const Shot& shot, ViewSketch& sketch) const {
    const TrailSpan span = trail_span(playback_);
    const auto player = &History::Sample::player;
    // In play it runs straight at the game camera, where it would distract.
    const double strength = playback_.recording() && !shot.outside ? 0.4 : 1;
    if (settings.shows("trail"))
        sketch_trail(playback_.history(), player, span, {faded(theme().mark_color("trail"), strength), 2}, sketch);
    if (settings.shows("trail") && settings.shows_mark("camera.follower") && shot.outside)
        sketch_trail(playback_.history(), &History::Sample::eye, span, {theme().mark_color("camera.eye"), 1.5}, sketch);
    if (!settings.shows("traces"))
        return;
    for (const Overlay& trace : playback_.overlays()) {
        if (trace.history.empty())
            continue;
        sketch_trail(trace.history, player, span, {trace.color, 2}, sketch);
        sketch.dot(trace.history.samples()[trace.history.index_at(playback_.time())].player, {trace.color, 9});
        sketch.explain(trace.name, trace.color);
    }
}

/// Its character is drawn with the scene. Its agents and its camera are drawn here.
void OverlayPainter::paint_ghost(const ViewSettings& settings, const Shot& shot, ViewSketch& sketch) const {
    constexpr std::size_t most_agents = 100;
    const Moment* ghost = playback_.ghost();
    const std::optional<Preset>& preset = document_.ghost();
    if (!ghost || !preset)
        return;
    const bool is_reference = document_.ghost_is_reference();
    const SketchPen pen{theme().colors().ghost, 2, true};
    const QString name = qt_text(preset->name).simplified();
    sketch.explain(is_reference     ? QObject::tr("Ghost")
                   : name.isEmpty() ? QObject::tr("Preset B")
                                    : "B: " + name,
                   pen.color);
    if (settings.shows("trail"))
        sketch_trail(*playback_.ghost_history(), &History::Sample::player, trail_span(playback_), pen, sketch);
    if (shot.editing)
        return;
    if (document_.selected_agent() >= 0 && (settings.shows("agent") || settings.shows("trail")))
        sketch_trail(*playback_.ghost_history(), &History::Sample::agent, trail_span(playback_), pen, sketch);

    const std::vector<Agent>& agents = ghost->current.crowd.agents;
    for (std::size_t index = 0; index < std::min(agents.size(), most_agents); ++index) {
        if (std::cmp_greater_equal(agents[index].group, preset->agents.size()))
            break;
        const auto [feet, yaw] = interpolated_agent(*ghost, index);
        const double radius = preset->agents[agents[index].group].radius;
        const auto corner = [&, at = feet, facing = yaw](double turn, double reach) {
            return at + to_3d(heading(facing + turn) * radius * reach, 0.05);
        };
        sketch.polyline({corner(0, 1.5), corner(135, 1.4), corner(-135, 1.4), corner(0, 1.5)},
                        {pen.color, 2, false, true});
    }
    if (shot.outside && ghost->current.camera.view.eye != playback_.state().camera.view.eye &&
        (is_reference || settings.shows("frustum")))
        sketch_frustum(lens_of(interpolated_view(*ghost), shot.lens.size), pen.color, sketch);
}

void OverlayPainter::paint_reach(const Shot& shot, ViewSketch& sketch) {
    const bool running = playback_.state().input.run;
    if (!reach_ || running != reach_is_running_)
        reach_ = jump_reach(document_.preset(), running, 2);
    reach_is_running_ = running;

    const QColor color = theme().channel_color("height");
    const Vec3 start = shot.ground.value_or(shot.player.feet);
    const auto arc = [&](const std::vector<Vec2>& path) {
        std::vector<Vec3> points;
        points.reserve(path.size());
        for (const Vec2& point : path)
            points.push_back(start + to_3d(heading(shot.player.yaw) * point.x, point.y));
        return points;
    };
    const std::vector<Vec2>& held = reach_->held;
    sketch.polyline(arc(reach_->tapped), {faded(color, 0.7), 1});
    sketch.polyline(arc(held), {color, 2.5});
    if (const std::vector<Vec3> furthest = arc(reach_->furthest); !furthest.empty() && reach_->widest_gap > 0) {
        const QColor all_moves = theme().mode_color(Mode::dash);
        sketch.polyline(furthest, {all_moves, 1.5});
        sketch.label({arc({{reach_->widest_gap, 0}})[0], QString("%1 m gap").arg(reach_->widest_gap, 0, 'f', 2)});
        sketch.explain("With every move", all_moves);
    }
    const auto landing =
        std::ranges::adjacent_find(held, [](const Vec2& a, const Vec2& b) { return a.y > 0 && b.y <= 0; });
    if (landing == held.end())
        return;
    const Vec2 apex = std::ranges::max(held, {}, [](const Vec2& point) { return point.y; });
    const double distance = std::lerp(landing[0].x, landing[1].x, landing[0].y / (landing[0].y - landing[1].y));
    const std::vector<Vec3> places = arc({apex, {distance, 0}});
    sketch.circle(start, distance, {faded(color, 0.7), 1.5});
    sketch.label({places[0], QString("%1 m high").arg(apex.y, 0, 'f', 2)});
    sketch.label({places[1], QString("%1 m far").arg(distance, 0, 'f', 2), 1, true, true});
    sketch.explain("Reach of a jump", color);
}

void OverlayPainter::paint_selected_agent(const ViewSettings& settings, ViewSketch& sketch) const {
    const auto index = static_cast<std::size_t>(document_.selected_agent());
    const std::vector<Agent>& agents = playback_.state().crowd.agents;
    const std::vector<AgentGroup>& groups = document_.preset().agents;
    if (index >= agents.size() || std::cmp_greater_equal(agents[index].group, groups.size()))
        return;
    const AgentGroup& group = groups[agents[index].group];
    sketch.circle(interpolated_agent(playback_.moment(), index).feet, group.radius * 1.6, {theme().colors().text, 1.5});
    if (settings.shows("agent") || settings.shows("trail"))
        sketch_trail(playback_.history(), &History::Sample::agent, trail_span(playback_),
                     {theme().agent_color(group.color), 2}, sketch);
}

/// That of the selected agent's group, or else of the first that has one.
void OverlayPainter::paint_navigation(const Shot& shot, ViewSketch& sketch) const {
    const Preset& preset = document_.preset();
    const std::vector<Agent>& agents = playback_.state().crowd.agents;
    const auto selected = static_cast<std::size_t>(document_.selected_agent());
    std::shared_ptr<const paths::Navigation> shown;
    for (int group = 0; group < std::ssize(preset.agents); ++group)
        if (!shown || (selected < agents.size() && agents[selected].group == group && preset.agents[group].navigate))
            shown = playback_.world()->navigation().find(preset, preset.agents[group], true);
    if (shown)
        sketch_navigation(*shown, selected < agents.size() ? agents[selected].position : shot.player.feet, sketch);
}

void OverlayPainter::paint_targets(const Shot& shot, ViewSketch& sketch) const {
    const Input& input = playback_.state().input;
    const SketchPen pen{theme().mark_color("agent.target"), 2};
    for (const auto& [target, point] : {std::pair{Target::point, input.target}, {Target::cursor, input.cursor}}) {
        if (!any_group_uses(document_.preset(), target))
            continue;
        const Vec3 level_point = to_3d(point, document_.level().spawn.position.y);
        const Vec3 place = ground_under(*document_.world(), level_point, 20, shot.time).value_or(level_point);
        const double radius = std::max(0.25, 9 * shot.lens.metres_per_pixel(place));
        sketch.circle(place, radius, pen);
        for (const Vec3 arm : {Vec3(1.5, 0, 0), Vec3(0, 0, 1.5)})
            sketch.line(place - arm * radius, place + arm * radius, {pen.color, 1});
    }
}

void OverlayPainter::paint_labels(const Shot& shot, ViewSketch& sketch) const {
    const double reach = 36 + glm::distance(shot.lens.eye, shot.player.feet) * 1.5;
    for (const Solid& solid : document_.level().solids) {
        if (solid.label.empty())
            continue;
        const Vec3 anchor = label_anchor(solid, shot.time);
        const double distance = glm::distance(anchor, shot.lens.eye);
        if (distance < reach && !document_.world()->cast(shot.lens.viewpoint(anchor), anchor + up * 0.5, 0, shot.time))
            sketch.label({anchor, qt_text(solid.label), std::min((reach - distance) / 6, 1.0), false});
    }
}

} // namespace feelbench

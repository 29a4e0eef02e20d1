#include "app/panes/reach/findings.h"

#include "app/document/qt_text.h"
#include "app/widgets/theme.h"

#include <numeric>

namespace feelbench {
namespace {

using MapPointer = std::shared_ptr<const ReachMap>;

QColor grade_color(Jump::Grade grade) {
    const Colors& colors = theme().colors();
    return grade == Jump::Grade::easy ? colors.good : grade == Jump::Grade::tight ? colors.warning : colors.danger;
}

QColor trap_color() {
    return theme().dark() ? QColor(0xd58bf0) : QColor(0x9a3fc0);
}

/// A point for about every third of a metre, which is what a dash of a dashed path is.
std::vector<Vec3> thinned(const std::vector<Vec3>& path) {
    std::vector<Vec3> points{path.front()};
    for (const Vec3& point : path)
        if (glm::distance(point, points.back()) > 0.3)
            points.push_back(point);
    points.push_back(path.back());
    return points;
}

Finding::Group group_of(const Jump& jump) {
    using enum Finding::Group;
    if (jump.is_shortcut || jump.grade != Jump::Grade::easy)
        return jump.is_shortcut ? shortcuts : jump.found() ? tight : not_found;
    return jump.is_easy_drop() ? drops : easy;
}

Finding::Group group_of(const JumpChange& change) {
    return change.is_shortcut ? Finding::Group::shortcuts : Finding::Group::changed;
}

/// In the map's order, or the nearest to the spawn first if some may be left out.
std::vector<int> jumps_in_order(const ReachMap& map) {
    std::vector<int> order(map.jumps.size());
    std::iota(order.begin(), order.end(), 0);
    if (std::ssize(order) <= Findings::most_in_a_group)
        return order;
    std::vector<double> distances(order.size());
    std::ranges::transform(map.jumps, distances.begin(), [&](const Jump& jump) {
        return glm::distance(jump.approaches.front().from.at, map.world->level().spawn.position);
    });
    std::ranges::stable_sort(order, {}, [&](int index) { return distances[index]; });
    return order;
}

Finding finding_of_jump(const MapPointer& map, const Jump& jump) {
    const QString verdict = qt_text(jump.found() ? window_text(jump) : grade_text(jump.grade));
    const bool is_easy = jump.grade == Jump::Grade::easy;
    return {group_of(jump),
            qt_text(map->name_of_jump(jump)),
            verdict,
            jump.found() ? qt_text(grade_text(jump.grade)) + ": " + qt_text(jump.moves)
                         : QObject::tr("Not found. The nearest try: %1").arg(qt_text(jump.moves)),
            {.points = thinned(jump.path),
             .color = grade_color(jump.grade),
             .label = is_easy || !jump.found() ? "" : verdict,
             .dashed = !jump.found()},
            [map, &jump] { return tape_of_jump(*map, jump); }};
}

Finding finding_of_change(const ReachWatch& watch, const JumpChange& change) {
    using enum JumpChange::Kind;
    const Jump* old = change.before < 0 ? nullptr : &watch.before()->jumps[change.before];
    Finding finding = change.after >= 0 ? finding_of_jump(watch.map(), watch.map()->jumps[change.after])
                                        : finding_of_jump(watch.before(), *old);
    if (change.after < 0) {
        // It is out of range now, so there is no attempt to show, only the place.
        const Spawn start{old->start.at, yaw_of(flat(old->approaches.front().to.at - old->start.at))};
        finding.demonstrate = [start] { return JumpTape{.start = start}; };
        finding.path.color = grade_color(Jump::Grade::not_found);
        finding.path.dashed = true;
    }
    if (change.kind == broke) {
        finding.verdict = change.is_shortcut ? QObject::tr("closed") : QObject::tr("broke");
        finding.detail =
            QObject::tr("Not found now. It was %1: %2").arg(qt_text(window_text(*old)), qt_text(old->moves));
    } else {
        finding.detail = finding.verdict + ", " + finding.detail;
        finding.verdict = change.kind == opened  ? QObject::tr("opened")
                          : change.kind == eased ? QObject::tr("got easy")
                                                 : QObject::tr("got tight");
    }
    finding.group = group_of(change);
    finding.path.label = finding.verdict;
    finding.path.stressed = !change.is_shortcut;
    return finding;
}

Finding finding_of_goal(const MapPointer& map, const ReachMap::Goal& goal) {
    const QString verdict = goal.route ? QObject::tr("reached") : QObject::tr("not found");
    return {Finding::Group::goals,
            qt_text(goal.name),
            verdict,
            goal.route ? QObject::tr("Reached from the spawn in %1 s").arg(goal.route->duration(), 0, 'f', 1)
                       : QObject::tr("No way was found from the spawn"),
            {.points = {goal.place},
             .color = grade_color(goal.route ? Jump::Grade::easy : Jump::Grade::not_found),
             .label = qt_text(goal.name) + ": " + verdict},
            [map, &goal] { return goal.route ? JumpTape{*goal.route} : JumpTape{.start = Spawn{goal.place}}; }};
}

Finding finding_of_trap(const MapPointer& map, const ReachMap::Trap& trap) {
    return {Finding::Group::traps,
            qt_text(map->survey->name_of_surface(trap.surface)),
            QObject::tr("trap"),
            QObject::tr("It can be entered, and no way out was found"),
            {.points = {trap.place}, .color = trap_color(), .label = QObject::tr("Trap")},
            [map, &trap] {
                const std::optional<Tape> route = routes_to_surfaces(*map, {&trap.surface, 1}).front();
                return route ? JumpTape{*route} : JumpTape{.start = Spawn{trap.place}};
            }};
}

Finding finding_of_pin(const CameraPin& pin) {
    const CameraFault& fault = pin.fault;
    const QString what = fault.kind == CameraFault::Kind::lost  ? QObject::tr("lost")
                         : fault.kind == CameraFault::Kind::pop ? QObject::tr("pop")
                                                                : QObject::tr("whip");
    return {Finding::Group::camera,
            QObject::tr("Toward %1").arg(qt_text(pin.destination)),
            what,
            QObject::tr("For %1 s: %2").arg(fault.end - fault.start, 0, 'f', 2).arg(qt_text(fault.cause)),
            {.points = {fault.place},
             .color = theme().mark_color("camera.eye"),
             .label = QObject::tr("Camera: %1").arg(what)},
            [pin] { return JumpTape{.tape = *pin.route, .run_up_time = pin.fault.start - 1}; }};
}

} // namespace

QStringList finding_group_names() {
    return {QObject::tr("Changed"), QObject::tr("Goals"),      QObject::tr("Traps"),
            QObject::tr("Camera"),  QObject::tr("Tight"),      QObject::tr("Not found"),
            QObject::tr("Easy"),    QObject::tr("Easy drops"), QObject::tr("Shortcuts")};
}

Findings findings_of(const ReachWatch& watch) {
    const MapPointer& map = watch.map();
    if (!map)
        return {};
    Findings findings;
    const auto add = [&](Finding::Group group, auto make, const auto&... from) {
        if (++findings.counts[group] <= Findings::most_in_a_group)
            findings.listed.push_back(make(from...));
    };
    std::vector<bool> is_listed(map->jumps.size());
    for (const JumpChange& change : watch.changes().jumps) {
        add(group_of(change), finding_of_change, watch, change);
        if (change.after >= 0)
            is_listed[change.after] = true;
    }
    for (const ReachMap::Goal& goal : map->goals)
        add(Finding::Group::goals, finding_of_goal, map, goal);
    for (const ReachMap::Trap& trap : map->traps)
        add(Finding::Group::traps, finding_of_trap, map, trap);
    for (const CameraPin& pin : watch.camera_pins())
        add(Finding::Group::camera, finding_of_pin, pin);
    for (const int index : jumps_in_order(*map))
        if (const Jump& jump = map->jumps[index]; !is_listed[index] && (jump.found() || !jump.is_shortcut))
            add(group_of(jump), finding_of_jump, map, jump);
    return findings;
}

std::vector<ReachDrawing::Dot> surface_dots(const ReachMap& map) {
    constexpr std::size_t most_dots = 40'000;
    const std::array colors{theme().colors().danger, theme().colors().good, trap_color()};
    std::vector<ReachDrawing::Dot> dots;
    const std::vector<Spot>& spots = map.survey->spots();
    // A large level keeps all its rims, and a sparser grid between them.
    const double spacing = std::ceil(std::sqrt(static_cast<double>(spots.size()) / most_dots));
    const double floating = map.preset.character.swim.float_depth * map.preset.character.body.capsule_height(false);
    for (const Spot& spot : spots)
        if (spot.on_rim || glm::mod(glm::floor(flat(spot.place.at) / Survey::cell), spacing) == Vec2(0))
            dots.push_back({spot.place.at + up * (spot.solid == Spot::water ? floating : 0), spot.place.carrier,
                            colors.at(static_cast<std::size_t>(map.status_of(spot.surface)))});
    return dots;
}

std::vector<std::pair<QString, QColor>> reach_legend(const ReachMap& map) {
    std::vector<std::pair<QString, QColor>> legend{{QObject::tr("Reached, or easy"), grade_color(Jump::Grade::easy)},
                                                   {QObject::tr("Tight"), grade_color(Jump::Grade::tight)},
                                                   {QObject::tr("Not found"), grade_color(Jump::Grade::not_found)}};
    if (!map.traps.empty())
        legend.emplace_back(QObject::tr("Trap"), trap_color());
    return legend;
}

} // namespace feelbench

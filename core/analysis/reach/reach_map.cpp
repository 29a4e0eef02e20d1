#include "core/analysis/reach/reach_map.h"

#include "core/analysis/in_parallel.h"
#include "core/analysis/reach/candidates.h"
#include "core/analysis/reach/pilot.h"
#include "core/io/counted.h"

#include <set>

namespace feelbench {
namespace {

using ZoneLinks = std::vector<std::vector<int>>;

std::vector<bool> zones_led_to(const ZoneLinks& links, std::vector<int> open) {
    std::vector<bool> seen(links.size());
    while (!open.empty()) {
        const int zone = open.back();
        open.pop_back();
        if (!seen[zone])
            std::ranges::copy(links[zone], std::back_inserter(open));
        seen[zone] = true;
    }
    return seen;
}

bool solve_jumps(ReachMap& map, const Progress& progress) {
    return in_parallel(static_cast<int>(map.jumps.size()), progress, [&](int index) {
        // A recheck does all that it can before it says that a jump broke, and saves its time on the rest.
        Jump& jump = map.jumps[index];
        const bool matters = !map.is_recheck || (jump.found() && !jump.is_shortcut);
        map.jumper->solve(jump, matters ? Jumper::Effort::full : Jumper::Effort::as_before);
    });
}

/// A hop over a hurdle tends to land on it. Where the way goes on from there, the hop is only a shortcut.
void mark_missed_hops(ReachMap& map) {
    const Survey& survey = *map.survey;
    const auto zone_of = [&](int surface) { return survey.surfaces()[surface].zone; };
    std::set<std::pair<int, int>> joined;
    for (const Jump& jump : map.jumps)
        if (jump.found())
            joined.emplace(zone_of(jump.from), zone_of(jump.to));
    const auto leads = [&](int a, int b) {
        return zone_of(a) == zone_of(b) || joined.contains({zone_of(a), zone_of(b)});
    };
    for (Jump& jump : map.jumps) {
        if (jump.found() || jump.is_shortcut || !jump.is_near || jump.kind != Jump::Kind::jump)
            continue;
        for (const Approach& line : jump.approaches) {
            const Vec3 from = survey.position(line.from, line.time) + up * 0.2;
            const Vec3 to = survey.position(line.to, line.time) + up * 0.2;
            if (const auto hit = survey.world().cast(from, to, 0, line.time))
                survey.visit_near(survey.anchor_at(hit->point, hit->solid, line.time), 1, [&](int index) {
                    const Spot& top = survey.spots()[index];
                    jump.is_shortcut =
                        jump.is_shortcut ||
                        (top.solid == hit->solid && survey.position(top.place, line.time).y > std::max(from.y, to.y) &&
                         top.surface != jump.from && top.surface != jump.to && leads(jump.from, top.surface) &&
                         leads(top.surface, jump.to));
                });
        }
    }
}

/// A trap leads neither to the spawn nor to a goal. Zones that lead to each other are one trap.
void find_traps(const ZoneLinks& onward, const ZoneLinks& back, const std::vector<int>& ends, ReachMap& map) {
    const Survey& survey = *map.survey;
    const std::vector<bool> leads_out = zones_led_to(back, ends);
    for (int zone = 0; zone < survey.zone_count(); ++zone) {
        if (leads_out[zone] || map.zones[zone] != ReachMap::Status::reached)
            continue;
        const std::vector<bool> ahead = zones_led_to(onward, {zone});
        const std::vector<bool> behind = zones_led_to(back, {zone});
        const Surface* largest = nullptr;
        for (const Surface& surface : survey.surfaces()) {
            if (!ahead[surface.zone] || !behind[surface.zone])
                continue;
            map.zones[surface.zone] = ReachMap::Status::trap;
            largest = largest && largest->spots.size() >= surface.spots.size() ? largest : &surface;
        }
        const Spot& middle = survey.spots()[largest->spots[largest->spots.size() / 2]];
        map.traps.push_back({middle.surface, middle.place.at});
    }
}

/// Works out all that follows from the jumps.
void follow_jumps(ReachMap& map) {
    const Survey& survey = *map.survey;
    ZoneLinks onward(survey.zone_count());
    ZoneLinks back(survey.zone_count());
    for (const Jump& jump : map.jumps)
        if (jump.found()) {
            onward[survey.surfaces()[jump.from].zone].push_back(survey.surfaces()[jump.to].zone);
            back[survey.surfaces()[jump.to].zone].push_back(survey.surfaces()[jump.from].zone);
        }
    map.spawn = Pilot(map).land();
    std::vector<int> ends;
    if (map.spawn >= 0)
        ends.push_back(survey.zone_of(map.spawn));
    map.zones.clear();
    for (const bool reached : zones_led_to(onward, ends))
        map.zones.push_back(reached ? ReachMap::Status::reached : ReachMap::Status::not_found);

    map.goals.clear();
    const std::vector<Volume>& volumes = map.world->level().volumes;
    for (int index = 0; index < std::ssize(volumes); ++index) {
        if (volumes[index].kind != VolumeKind::goal)
            continue;
        Pilot pilot(map);
        const std::optional<int> spot = pilot.go_to_volume(index);
        const std::string& name = volumes[index].name;
        map.goals.push_back({name.empty() ? fmt::format("volume {}", index) : name, index, volumes[index].center,
                             spot ? std::optional(pilot.tape()) : std::nullopt});
        if (spot)
            ends.push_back(survey.zone_of(*spot));
    }
    map.traps.clear();
    find_traps(onward, back, ends, map);
}

bool still_holds(const ReachMap& known, const Preset& preset, const std::shared_ptr<const World>& world) {
    return known.world == world && known.survey->suits(preset.character);
}

} // namespace

std::string ReachMap::name_of_jump(const Jump& jump) const {
    return survey->name_of_way(jump.from, jump.to);
}

ReachMap map_reach(const Preset& preset, std::shared_ptr<const World> world, const Progress& progress,
                   const ReachMap* known) {
    ReachMap map{.preset = preset, .world = std::move(world)};
    map.preset.agents.clear(); // they never get in the character's way
    map.survey = known && still_holds(*known, preset, map.world)
                     ? known->survey
                     : std::make_shared<const Survey>(*map.world, preset.character, part_of(progress, 0, 0.2));
    if (progress && !progress(0.2))
        return map;
    map.jumper = std::make_shared<const Jumper>(preset, *map.survey);
    std::optional<std::vector<Jump>> candidates =
        find_candidates(*map.survey, *map.jumper, part_of(progress, 0.2, 0.3));
    if (!candidates)
        return map;
    map.jumps = std::move(*candidates);
    if (!solve_jumps(map, part_of(progress, 0.3, 0.95)))
        return map;
    mark_missed_hops(map);
    std::erase_if(map.jumps, [](const Jump& jump) { return !jump.found() && (jump.is_shortcut || !jump.is_near); });
    follow_jumps(map);
    return map;
}

std::optional<ReachMap> recheck_reach(const ReachMap& known, const Preset& preset,
                                      const std::shared_ptr<const World>& world, const Progress& progress) {
    if (!still_holds(known, preset, world))
        return std::nullopt;
    ReachMap map = known;
    map.is_recheck = true;
    map.preset = preset;
    map.preset.agents.clear();
    map.jumper = std::make_shared<const Jumper>(preset, *map.survey);
    if (solve_jumps(map, part_of(progress, 0, 1)))
        follow_jumps(map);
    return map;
}

std::string_view grade_text(Jump::Grade grade) {
    return grade == Jump::Grade::easy ? "easy" : grade == Jump::Grade::tight ? "tight" : "not found";
}

std::string window_text(const Jump& jump) {
    if (!jump.found() || jump.window == 0)
        return jump.found() ? "any time" : "";
    return jump.window_is_open ? fmt::format("{}+ ticks", jump.window) : counted(jump.window, "tick");
}

std::string summary_of(const ReachMap& map) {
    const int surfaces = static_cast<int>(map.survey->surfaces().size());
    int reached = 0;
    for (int surface = 0; surface < surfaces; ++surface)
        reached += map.reaches(surface) ? 1 : 0;
    const auto graded = [&](Jump::Grade grade) {
        return std::ranges::count_if(map.jumps, [&](const Jump& j) { return j.grade == grade && !j.is_shortcut; });
    };
    const auto drops =
        std::ranges::count_if(map.jumps, [](const Jump& j) { return j.is_easy_drop() && !j.is_shortcut; });
    std::string text =
        fmt::format("{} of {} reached; {}, {} tight, {} not found", reached, counted(surfaces, "surface"),
                    counted(graded(Jump::Grade::easy) - drops, "easy jump"), graded(Jump::Grade::tight),
                    graded(Jump::Grade::not_found));
    if (drops > 0)
        text += "; " + counted(drops, "easy drop");
    if (!map.traps.empty())
        text += "; " + counted(map.traps.size(), "trap");
    if (map.spawn < 0)
        text += "; the character lands nowhere from the spawn";
    if (const auto& extent = map.survey->extent())
        text += fmt::format("; the level passes the limit of {:.0f} m², so only {:.0f} m around the spawn was searched",
                            Survey::area_limit, *extent);
    return text;
}

} // namespace feelbench

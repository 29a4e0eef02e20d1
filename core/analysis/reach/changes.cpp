#include "core/analysis/reach/changes.h"

#include "core/io/counted.h"

#include <fmt/ranges.h>

namespace feelbench {
namespace {

/// The surface of `after` that most of one of `before` has become, or -1. It follows a solid that was moved.
int same_surface(const Survey& before, int surface, const Survey& after) {
    if (&before == &after)
        return surface;
    const std::vector<Solid>& old_solids = before.world().level().solids;
    const std::vector<Solid>& new_solids = after.world().level().solids;
    const std::vector<int>& spots = before.surfaces()[surface].spots;
    const int solid = before.spots()[spots.front()].solid;
    int now = solid;
    if (solid != Spot::water && old_solids.size() != new_solids.size()) {
        now = static_cast<int>(std::ranges::find(new_solids, old_solids[solid]) - new_solids.begin());
        if (now == std::ssize(new_solids))
            return -1;
    }
    std::map<int, int> votes;
    for (std::size_t index = 0; index < spots.size(); index += spots.size() / 32 + 1) {
        Anchor place = before.spots()[spots[index]].place;
        if (solid != Spot::water) {
            const Vec3 share = old_solids[solid].placement(0).to_local(place.at) / old_solids[solid].size;
            place = {new_solids[now].placement(0).to_world(share * new_solids[now].size),
                     new_solids[now].moves() ? now : -1};
        }
        if (const int spot = after.nearest(place, 2, now); spot >= 0 && after.spots()[spot].solid == now)
            ++votes[after.spots()[spot].surface];
    }
    return votes.empty() ? -1 : std::ranges::max_element(votes, {}, &std::pair<const int, int>::second)->first;
}

/// For each jump of `before`, the same one in `after`, or -1. Ladders or pads that join the same two surfaces are
/// paired by where they are, the nearest first.
std::vector<int> same_jumps(const ReachMap& before, const std::vector<int>& surfaces, const ReachMap& after) {
    std::multimap<std::tuple<int, int, Jump::Kind>, int> by_ends;
    for (int now = 0; now < std::ssize(after.jumps); ++now)
        by_ends.insert({{after.jumps[now].from, after.jumps[now].to, after.jumps[now].kind}, now});
    const auto via_of = [](const Jump& jump) { return jump.approaches.front().via.value_or(Vec3(0)); };
    std::vector<std::tuple<double, int, int>> pairs;
    for (int index = 0; index < std::ssize(before.jumps); ++index) {
        const Jump& old = before.jumps[index];
        for (auto [it, end] = by_ends.equal_range({surfaces[old.from], surfaces[old.to], old.kind}); it != end; ++it)
            pairs.emplace_back(glm::distance(via_of(old), via_of(after.jumps[it->second])), index, it->second);
    }
    std::ranges::sort(pairs);
    std::vector<int> matches(before.jumps.size(), -1);
    std::vector<bool> is_taken(after.jumps.size());
    for (const auto& [distance, index, now] : pairs)
        if (matches[index] < 0 && !is_taken[now]) {
            matches[index] = now;
            is_taken[now] = true;
        }
    return matches;
}

} // namespace

ReachChanges reach_changes(const ReachMap& before, const ReachMap& after) {
    using Kind = JumpChange::Kind;
    std::vector<int> surfaces(before.survey->surfaces().size());
    for (int surface = 0; surface < std::ssize(surfaces); ++surface)
        surfaces[surface] = same_surface(*before.survey, surface, *after.survey);
    const std::vector<int> matches = same_jumps(before, surfaces, after);
    std::vector<bool> is_new(after.jumps.size(), true);

    ReachChanges changes{.more_traps = static_cast<int>(std::ssize(after.traps) - std::ssize(before.traps))};
    for (int index = 0; index < std::ssize(before.jumps); ++index) {
        const Jump& old = before.jumps[index];
        const int from = surfaces[old.from];
        const int to = surfaces[old.to];
        const int now = matches[index];
        if (now >= 0)
            is_new[now] = false;
        // A jump is not broken by having nothing to jump to, nor by becoming a walk.
        if (from < 0 || to < 0 || from == to || std::ranges::count(after.survey->surfaces()[from].neighbours, to) > 0)
            continue;
        const Jump::Grade grade = now >= 0 ? after.jumps[now].grade : Jump::Grade::not_found;
        const Kind kind = grade == Jump::Grade::not_found ? Kind::broke
                          : !old.found()                  ? Kind::opened
                          : grade < old.grade             ? Kind::tightened
                                                          : Kind::eased;
        if (grade != old.grade && (!old.is_shortcut || kind == Kind::broke || kind == Kind::opened))
            changes.jumps.push_back({kind, old.is_shortcut, index, now});
    }
    for (int index = 0; index < std::ssize(after.jumps); ++index)
        if (is_new[index] && after.jumps[index].found())
            changes.jumps.push_back({Kind::opened, after.jumps[index].is_shortcut, -1, index});
    if (after.is_recheck)
        std::erase_if(changes.jumps, [](const JumpChange& change) { return change.is_shortcut; });
    std::ranges::stable_sort(changes.jumps, {}, [](const JumpChange& c) { return std::pair(c.is_shortcut, c.kind); });

    for (const ReachMap::Goal& goal : after.goals)
        if (const auto old = std::ranges::find(before.goals, goal.volume, &ReachMap::Goal::volume);
            old != before.goals.end() && old->route.has_value() != goal.route.has_value())
            (goal.route ? changes.goals_gained : changes.goals_lost).push_back(goal.name);
    return changes;
}

std::string ReachChanges::text() const {
    using Kind = JumpChange::Kind;
    std::vector<std::string> phrases;
    const auto count = [&](Kind kind, bool shortcuts, std::string_view verb) {
        const auto number = std::ranges::count_if(
            jumps, [&](const JumpChange& change) { return change.kind == kind && change.is_shortcut == shortcuts; });
        if (number > 0)
            phrases.push_back(fmt::format("{} {}", counted(number, shortcuts ? "shortcut" : "jump"), verb));
    };
    count(Kind::broke, false, "broke");
    count(Kind::tightened, false, "got tight");
    count(Kind::eased, false, "got easy");
    count(Kind::opened, false, "opened");
    count(Kind::opened, true, "opened");
    count(Kind::broke, true, "closed");
    if (more_traps != 0)
        phrases.push_back(counted(std::abs(more_traps), "trap") + (more_traps > 0 ? " appeared" : " went"));
    for (const std::string& goal : goals_lost)
        phrases.push_back(fmt::format("no way to \"{}\" is found now", goal));
    for (const std::string& goal : goals_gained)
        phrases.push_back(fmt::format("\"{}\" is reached now", goal));
    return fmt::format("{}", fmt::join(phrases, ", "));
}

} // namespace feelbench

#include "core/analysis/fit.h"

#include "core/analysis/choice_search.h"
#include "core/analysis/resimulate.h"
#include "core/io/counted.h"
#include "core/levels/world.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

/// More add time and memory to every step of the search, and no accuracy.
constexpr std::size_t most_fitted_points = 4000;
constexpr double parting_distance = 0.01;

/// The rows from time 0 to `end`, thinned to about `most` in all. Trajectories that are left empty are dropped.
Trace trace_part(const Trace& trace, double end, std::size_t most) {
    Trace part;
    for (const Trajectory& track : trace) {
        const auto first = std::ranges::lower_bound(track.times, 0.0) - track.times.begin();
        const auto last = std::ranges::upper_bound(track.times, end + 1e-4) - track.times.begin();
        const auto stride = 1 + static_cast<std::ptrdiff_t>(trace.size() * (last - first) / most);
        Trajectory kept{track.of, track.agent, track.axes};
        for (auto row = last - 1; row >= first; row -= stride) {
            kept.times.push_back(track.times[row]);
            kept.points.push_back(track.points[row]);
        }
        std::ranges::reverse(kept.times);
        std::ranges::reverse(kept.points);
        if (!kept.times.empty())
            part.push_back(std::move(kept));
    }
    return part;
}

void check_recording(const Preset& preset, std::span<const std::string> keys, const Trace& recorded, double duration) {
    if (recorded.empty())
        throw Error(fmt::format("the trace has no rows within the take's {} s", duration));
    int agents = 0;
    for (const AgentGroup& group : preset.agents)
        agents += group.count;
    for (const Trajectory& track : recorded)
        if (track.of == Trajectory::Of::agent && track.agent >= agents)
            throw Error(fmt::format("the trace has {}, but the preset has {}", track.name(), counted(agents, "agent")));
    for (const std::string& key : keys)
        if (key.starts_with("agents.") && key.ends_with(".count"))
            throw Error(fmt::format("{}: the number of agents cannot be fitted", key));
}

/// A game's origin is seldom the level's, and many engines keep a body's centre where Feelbench keeps its feet.
Vec3 shift_to_spawn(const Trace& recorded, const Vec3& spawn) {
    const Trajectory& body = recorded.front();
    if (body.of != Trajectory::Of::body || body.times.front() > 1e-4)
        return Vec3(0);
    const Vec3 shift = body.masked(spawn - body.points.front());
    return glm::length(shift) > 0.05 ? shift : Vec3(0);
}

std::function<Numbers(const Preset&)> offsets_from(Trace wanted, const Playthrough& take) {
    return [wanted = std::move(wanted), &take](const Preset& preset) {
        const Trace simulated = resimulate(preset, take, wanted);
        Numbers offsets;
        for (std::size_t track = 0; track < wanted.size(); ++track)
            for (std::size_t row = 0; row < wanted[track].points.size(); ++row) {
                const Vec3 offset = simulated[track].points[row] - wanted[track].points[row];
                offsets.insert(offsets.end(), {offset.x, offset.y, offset.z});
            }
        return offsets;
    };
}

Objective objective_for(const Trace& recorded, const Playthrough& take) {
    const double end = recorded.front().times.back();
    Objective objective{offsets_from(trace_part(recorded, end, most_fitted_points), take), 2e-5};
    objective.overshoot = 0;
    // Once a run has met a wall or missed a ledge that the recording did not, the rest of it misleads. So the start is
    // fitted first, and the fit is carried forward.
    for (const double share : {1.0 / 32, 1.0 / 16, 1.0 / 8, 1.0 / 4, 1.0 / 2})
        if (Trace part = trace_part(recorded, end * share, most_fitted_points); end * share > 0.4 && !part.empty())
            objective.easier_forms.push_back(offsets_from(std::move(part), take));
    return objective;
}

/// The degrees to the left that best lay the recorded body on the simulated one, until it is `reach` from the spawn.
double turn_onto(const Trajectory& recorded, const Trajectory& simulated, const Vec3& spawn, double reach) {
    if (recorded.of != Trajectory::Of::body || !recorded.axes[0] || !recorded.axes[2])
        return 0;
    Vec2 sum(0);
    double furthest = 0;
    for (std::size_t row = 0; row < recorded.points.size() && furthest < reach; ++row) {
        const Vec2 from = flat(recorded.points[row] - spawn);
        const Vec2 to = flat(simulated.points[row] - spawn);
        sum += Vec2(glm::dot(from, to), glm::dot(rotate(from, 90), to));
        furthest = std::max(furthest, glm::length(from));
    }
    // A body that only jumps on the spot has no heading.
    return furthest < 0.5 || glm::length(sum) < 1e-6 ? 0 : degrees(std::atan2(sum.y, sum.x));
}

/// Turns the recording, unless by less than `least` degrees. Returns whether it did.
bool align_heading(Fitted& fitted, const Playthrough& take, const Vec3& spawn, double reach, double least) {
    const Trajectory& body = fitted.recorded.front();
    double total = fitted.turn + turn_onto(body, resimulate(fitted.preset, take, {body}).front(), spawn, reach);
    // Engines differ by whole quarter turns.
    if (std::abs(std::remainder(total, 90)) < 0.2)
        total -= std::remainder(total, 90);
    if (std::abs(total - fitted.turn) < least)
        return false;
    for (Trajectory& track : fitted.recorded)
        for (Vec3& point : track.points)
            point = track.masked(to_3d(flat(spawn) + rotate(flat(point - spawn), total - fitted.turn), point.y));
    fitted.turn = wrap_degrees(total);
    return true;
}

/// A preset, and the keys that may vary in it.
struct FitCandidate {
    Preset preset;
    std::vector<std::string> keys;
};

/// The first candidate, unless one of them halves its error with values past their sliders. The nearer, the better.
FitCandidate past_sliders(const std::vector<FitCandidate>& candidates, Objective objective, const Progress& progress) {
    objective.most_attempts = 3;
    const auto error_of = [&](const FitCandidate& each) { return root_mean_square(objective.residuals(each.preset)); };
    const auto searched = [&](const FitCandidate& from, double overshoot) {
        objective.overshoot = overshoot;
        return FitCandidate{search_parameters(from.preset, from.keys, objective, progress), from.keys};
    };
    FitCandidate best = candidates.front();
    for (const FitCandidate& candidate : candidates) {
        const double least = error_of(best);
        if (least <= settled_residual)
            break;
        const FitCandidate unlimited = searched(candidate, std::numeric_limits<double>::infinity());
        const double left = error_of(unlimited);
        if (!(left < least / 2))
            continue;
        best = unlimited;
        for (const double overshoot : {2.0, 30.0})
            if (FitCandidate nearer = searched(candidate, overshoot);
                error_of(nearer) < std::min(least / 2, std::max(2 * left, settled_residual))) {
                best = std::move(nearer);
                break;
            }
    }
    return best;
}

} // namespace

Fitted fit(const Preset& preset, std::span<const std::string> keys, const Playthrough& take, const Trace& recorded,
           const Progress& progress) {
    Fitted fitted{.recorded = trace_part(recorded, take.tape.duration(), std::numeric_limits<std::size_t>::max())};
    check_recording(preset, keys, fitted.recorded, take.tape.duration());
    const Trace start = resimulate(preset, take, {Trajectory{.times = {0}, .points = {Vec3(0)}}});
    fitted.shift = shift_to_spawn(fitted.recorded, start.front().points.front());
    for (Trajectory& track : fitted.recorded)
        for (Vec3& point : track.points)
            point += track.masked(fitted.shift);

    fitted.preset = preset;
    const Vec3 spawn = start.front().points.front();
    const bool turned = align_heading(fitted, take, spawn, 1, 3);
    Objective objective = objective_for(fitted.recorded, take);
    fitted.preset = search_parameters(preset, keys, objective, part_of(progress, 0, 0.4));
    if (progress && !progress(0.4))
        return fitted;
    const FitCandidate as_chosen{fitted.preset, {keys.begin(), keys.end()}};
    std::vector<std::string> varied = as_chosen.keys;
    fitted.preset = search_choices(fitted.preset, varied, objective, part_of(progress, 0.4, 0.9));
    const bool chose_otherwise = fitted.preset != as_chosen.preset;
    const Progress finishing = part_of(progress, 0.9, 0.9);
    // The first metre gave the heading only roughly, since the values were still wrong.
    const auto realign = [&](double overshoot) {
        for (int round = 0; turned && !keys.empty() && round < 3 && align_heading(fitted, take, spawn, 1e9, 0.01);
             ++round) {
            objective = objective_for(fitted.recorded, take);
            objective.overshoot = overshoot;
            fitted.preset = search_parameters(fitted.preset, varied, objective, finishing);
        }
    };
    realign(0);
    std::vector<FitCandidate> candidates{{fitted.preset, varied}};
    if (chose_otherwise)
        candidates.push_back(as_chosen);
    if (FitCandidate wider = past_sliders(candidates, objective, finishing); wider.preset != fitted.preset) {
        fitted.preset = std::move(wider.preset);
        varied = std::move(wider.keys);
        realign(2);
    }
    fitted.without_effect = keys_without_effect(fitted.preset, keys, objective);
    fitted.simulated = resimulate(fitted.preset, take, fitted.recorded);
    fitted.before = compare_traces(fitted.recorded, resimulate(preset, take, fitted.recorded), parting_distance);
    fitted.after = compare_traces(fitted.recorded, fitted.simulated, parting_distance);
    return fitted;
}

} // namespace feelbench

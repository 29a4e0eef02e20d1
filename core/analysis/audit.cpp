#include "core/analysis/audit.h"

#include "core/analysis/audit_courses.h"
#include "core/analysis/compare.h"
#include "core/analysis/differences.h"
#include "core/analysis/resimulate.h"
#include "core/io/text.h"
#include "core/levels/world.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

constexpr double slowest_rate = audit_rates.front();
constexpr double fastest_rate = audit_rates.back();
/// Both 30 and 144 Hz have a tick that starts on each of these.
constexpr double common_beat = 1.0 / 6;
constexpr int audited_group_size = 4;

Tape audit_tape() {
    const Vec2 first{6, -4};
    const Vec2 second{-5, -6};
    const std::vector<std::pair<int, Input>> beats{
        {0, {.target = first}},
        {3, {.move = {0, 1}, .target = first}},
        {9, {.move = {1, 1}, .target = first}},
        {15, {.target = first}},
        {21, {.jump = true, .target = second}},
        {30, {.move = {0, 1}, .look = {200, 0}, .target = second}},
        {33, {.move = {0, 1}, .run = true, .target = second}},
        {36, {.move = {0, 1}, .jump = true, .run = true, .target = second}},
        {45, {.move = {0, -1}}},
        {51, {}},
        {60, {}},
    };
    Tape tape;
    for (auto [beat, input] : beats) {
        input.cursor = input.target;
        tape.rows.push_back({beat * common_beat, input});
    }
    return tape;
}

/// Agents that react to each other, or choose between paths, are chaotic: the least difference grows, so where they
/// end up says nothing.
bool is_predictable(const AgentGroup& group) {
    if (group.navigate || group.avoid_collisions)
        return false;
    return std::ranges::none_of(group.behaviours, [](const Behaviour& b) { return needs_neighbours(b); }) ||
           group.has(BehaviourKind::follow_chain);
}

/// The body, the camera and the agents, at each tick of the slowest rate.
Trace audit_pattern(const Preset& preset, double duration) {
    Trajectory blank;
    for (int tick = 0; tick <= duration * slowest_rate + 1e-6; ++tick)
        blank.times.push_back(tick / slowest_rate);
    blank.points.resize(blank.times.size());
    Trace pattern{blank, blank};
    pattern.back().of = Trajectory::Of::camera;
    blank.of = Trajectory::Of::agent;
    if (std::ranges::all_of(preset.agents, is_predictable))
        for (const AgentGroup& group : preset.agents)
            for (int member = 0; member < group.count; ++member, ++blank.agent)
                pattern.push_back(blank);
    return pattern;
}

/// The longest move of one such point between two rows.
double longest_stride(const Trace& trace, Trajectory::Of of) {
    double longest = 0;
    for (const Trajectory& path : trace)
        for (std::size_t row = 1; row < path.points.size() && path.of == of; ++row)
            longest = std::max(longest, glm::distance(path.points[row - 1], path.points[row]));
    return longest;
}

std::vector<Trace> run_at_each_rate(const Preset& preset, const Playthrough& take) {
    const Trace pattern = audit_pattern(audited_at(preset, fastest_rate), take.tape.duration());
    std::vector<Trace> runs;
    runs.reserve(audit_rates.size());
    for (const double rate : audit_rates)
        runs.push_back(resimulate(audited_at(preset, rate), take, pattern));
    return runs;
}

std::vector<RateSpread> spreads_of(const std::vector<Trace>& runs) {
    std::vector<RateSpread> spreads;
    for (const TraceGap& gap : compare_traces(runs.back(), runs.back(), 0).gaps)
        spreads.push_back({gap.name, 0, 0.05 + 2 * longest_stride(runs.back(), gap.of)});
    for (const Trace& run : runs) {
        const std::vector<TraceGap> gaps = compare_traces(runs.back(), run, 0).gaps;
        for (std::size_t index = 0; index < gaps.size(); ++index)
            spreads[index].worst = std::max(spreads[index].worst, gaps[index].worst);
    }
    return spreads;
}

std::vector<Trace> run_alone(Preset preset, const Playthrough& take) {
    preset.agents.clear();
    return run_at_each_rate(preset, take);
}

double body_spread(const Preset& preset) {
    return spreads_of(run_alone(preset, audit_moves())).front().worst;
}

/// A course is one steady push, in which any difference of speed adds up. One of a tenth is let pass.
RateSpread course_spread(const Preset& preset, const AuditCourse& course) {
    constexpr double unnoticed_share = 0.1;
    const std::vector<Trace> runs = run_alone(preset, course.walk);
    const Trajectory& body = runs.back().front();
    const RateSpread spread = spreads_of(runs).front();
    return {course.name, spread.worst,
            spread.allowed + unnoticed_share * glm::distance(body.points.front(), body.points.back())};
}

double to_four_digits(double value) {
    return *parse_number(fmt::format("{:.4g}", value));
}

/// Why closing a gap by this law feels different at the audited rates, if it does.
std::optional<std::string> rate_dependence(const Smoothing& smoothing) {
    if (smoothing.law != Law::fraction && smoothing.law != Law::rate)
        return std::nullopt;
    if (smoothing.law == Law::rate && closed_per_tick(smoothing, 1 / slowest_rate) > 1)
        return fmt::format("overshoots its goal below {:.4g} Hz", smoothing.amount);
    if (smoothing.law == Law::fraction && smoothing.amount > 1)
        return "overshoots its goal each tick, so it jitters at the tick rate";
    const double slow = time_to_halve(smoothing, 1 / slowest_rate);
    const double fast = time_to_halve(smoothing, 1 / fastest_rate);
    if (!std::isfinite(slow) || std::abs(slow - fast) <= 0.05 * std::max(slow, fast))
        return std::nullopt;
    return fmt::format("closes half the gap in {:.0f} ms at {} Hz, but in {:.0f} ms at {} Hz", 1000 * slow,
                       slowest_rate, 1000 * fast, fastest_rate);
}

double half_life_of(const Smoothing& smoothing, double dt) {
    return to_four_digits(converted(smoothing, Law::half_life, dt).amount);
}

void convert_smoothings(RateAudit& result) {
    const ParamTable table = parameters(result.converted);
    for (const ParamSmoothing& smoothing : table.smoothings) {
        const auto cause = rate_dependence(*smoothing.field);
        if (!smoothing.applies || !cause)
            continue;
        const double half_life = half_life_of(*smoothing.field, result.converted.dt());
        *smoothing.field = {half_life > 0 ? Law::half_life : Law::instant, half_life};
        result.culprits.push_back({smoothing.key, full_label(result.converted, table.at(smoothing.key + ".law")),
                                   *cause, half_life > 0 ? fmt::format("a half-life of {} s", half_life) : "instant"});
    }
}

void convert_mass_movers(RateAudit& result) {
    Preset& preset = result.converted;
    for (std::size_t index = 0; index < preset.agents.size(); ++index) {
        AgentGroup& group = preset.agents[index];
        const Smoothing steering{Law::fraction, 1 / group.mass};
        const auto cause = rate_dependence(steering);
        if (group.mover != AgentMover::mass || !cause)
            continue;
        group.mover = AgentMover::force;
        group.response = half_life_of(steering, preset.dt());
        // The mass mover has no limit, so the limit is put beyond what a reversal asks for at any rate.
        const double reversal = 2 * group.max_speed * std::log(2) / std::max(group.response, preset.dt() / 2);
        group.max_acceleration = std::min(std::ceil(reversal), largest_value);
        const std::string key = fmt::format("agents.{}.mass", index);
        result.culprits.push_back({key, full_label(preset, parameters(preset).at(key)), *cause,
                                   fmt::format("the force mover, with a response of {} s", group.response)});
    }
}

void convert_jump_integration(RateAudit& result) {
    Preset& preset = result.converted;
    JumpParams& jump = preset.character.jump;
    const double slow = measure(audited_at(preset, slowest_rate), metric_named("jump_height"));
    const double fast = measure(audited_at(preset, fastest_rate), metric_named("jump_height"));
    if (jump.integration == JumpIntegration::exact || !(std::abs(slow - fast) > 0.01 * fast))
        return;
    // Stepping follows the exact parabola of a take-off that is half a tick of gravity faster or slower.
    const double head_start = jump.integration == JumpIntegration::move_first ? 0.5 : -0.5;
    jump.speed = to_four_digits(std::clamp(jump.speed + head_start * jump.gravity * preset.dt(), 0.0, largest_value));
    jump.integration = JumpIntegration::exact;
    result.culprits.push_back(
        {"jump.integration", full_label(preset, parameters(preset).at("jump.integration")),
         fmt::format("jumps {:.2f} m at {} Hz, but {:.2f} m at {} Hz", slow, slowest_rate, fast, fastest_rate),
         fmt::format("exact, with a jump speed of {} m/s for the same arc", jump.speed)});
}

/// It is judged last, by what it alone adds once all else is converted.
void convert_move_integration(RateAudit& result) {
    constexpr double noticeable = 0.05;
    if (result.converted.character.move.integration == MoveIntegration::averaged)
        return;
    Preset averaged = result.converted;
    averaged.character.move.integration = MoveIntegration::averaged;
    const double stepped = body_spread(result.converted);
    if (stepped - body_spread(averaged) <= noticeable)
        return;
    result.converted = averaged;
    result.culprits.push_back(
        {"move.integration", full_label(averaged, parameters(averaged).at("move.integration")),
         fmt::format("moves by each tick's final velocity, which shifts the body by up to {:.2f} m", stepped),
         "averaged"});
}

} // namespace

const Playthrough& audit_moves() {
    static const Playthrough moves{std::make_shared<const World>(flat_level()), audit_tape()};
    return moves;
}

Preset audited_at(const Preset& preset, double rate) {
    Preset audited = preset;
    audited.tick_rate = rate;
    for (AgentGroup& group : audited.agents)
        group.count = std::min(group.count, audited_group_size);
    return audited;
}

bool RateAudit::alike() const {
    const auto within = [](const RateSpread& s) { return s.worst <= s.allowed; };
    return culprits.empty() && std::ranges::all_of(spreads, within) && std::ranges::all_of(courses, within);
}

RateAudit audit(const Preset& preset, const Playthrough& take, const Progress& progress) {
    RateAudit result{.runs = run_at_each_rate(preset, take), .converted = preset};
    result.spreads = spreads_of(result.runs);
    if (take.world == audit_moves().world)
        for (const AuditCourse& course : audit_courses(preset.character.body))
            result.courses.push_back(course_spread(preset, course));
    if (progress && !progress(0.5))
        return result;
    convert_smoothings(result);
    convert_mass_movers(result);
    convert_jump_integration(result);
    convert_move_integration(result);
    return result;
}

} // namespace feelbench

#include "core/analysis/reach/jumper.h"

#include "core/analysis/movement_of.h"
#include "core/analysis/reach/attempt.h"
#include "core/kernel/modifiers.h"
#include "core/kernel/moves/move_context.h"

namespace feelbench {
namespace {

/// A spot may be this far in from an edge, on the two sides of a gap together.
constexpr double rim_allowance = 2.2;

Preset with_only_movement(const Preset& preset) {
    Preset lean = movement_of(preset);
    lean.camera.rig = Rig::first_person;
    keep_character_overrides(lean);
    std::erase_if(lean.modifiers, [](const Modifier& modifier) { return modifier.overrides.empty(); });
    return lean;
}

bool is_moving(const Approach& approach) {
    return approach.from.carrier >= 0 || approach.to.carrier >= 0;
}

/// The run-ups of one approach, each made when it is first needed.
class RunUps {
public:
    RunUps(const Survey& survey, const Approach& approach, int surface, Driver start)
        : survey_(survey), approach_(approach), surface_(surface), start_(std::move(start)) {}

    Attempts& of(const Technique& technique) {
        std::optional<Attempts>& kept = technique.run ? running_ : walking_;
        return kept ? *kept : kept.emplace(survey_, approach_, surface_, start_, technique.run);
    }

private:
    const Survey& survey_;
    const Approach& approach_;
    int surface_;
    Driver start_;
    std::optional<Attempts> running_;
    std::optional<Attempts> walking_;
};

void describe_attempt(const Attempts& attempts, const Technique& technique, int press, Driver driver, Jump& jump) {
    AttemptResult result = attempts.play(technique, press, driver, nullptr);
    jump.technique = technique;
    jump.landing = result.landing;
    jump.path = std::move(result.path);
    jump.moves = result.moves.empty() ? "no press" : std::move(result.moves);
}

} // namespace

Jumper::Jumper(const Preset& preset, const Survey& survey)
    : preset_(with_only_movement(preset)), survey_(survey), handling_(preset_) {
    constexpr double drop = 3;
    std::vector<Preset> variants{preset_};
    for (std::size_t index = 0; index < preset_.modifiers.size(); ++index) {
        const auto is_named = [&](const Volume& volume) {
            return preset_.modifiers[index].when == "volume:" + volume.name;
        };
        const ModifierWeights alone = ModifierWeights::only(index);
        if (std::ranges::any_of(survey.world().level().volumes, is_named))
            variants.push_back({modified(preset_, alone, alone)});
    }
#pragma omp parallel for ordered schedule(static, 1)
    for (int index = 0; index < std::ssize(variants); ++index) {
        const LongJumps jumps(Trial(variants[index]), drop);
        const double ledge = jumps.highest_ledge(0.1);
#pragma omp ordered
        {
            long_jumps_.push_back(jumps);
            highest_ledge_ = std::fmax(highest_ledge_, ledge);
        }
    }
    const RunUp& run = long_jumps_.front().run_up();
    run_up_ = std::fmin(run.top_speed * (1.3 * run.time_to_90 + longest_window + 0.1), 30);
}

double Jumper::range(double rise) const {
    double widest = -1;
    for (const LongJumps& jumps : long_jumps_)
        if (const LongJump* jump = jumps.furthest(rise))
            widest = std::max(widest, jump->reach(rise));
    return widest;
}

std::vector<Technique> Jumper::techniques_for(const Jump& jump, const Approach& approach) const {
    const CharacterParams& params = preset_.character;
    const Vec3 way = survey_.position(approach.to, approach.time) - survey_.position(approach.from, approach.time);
    const double distance = glm::length(flat(way));
    const bool run = long_jumps_.front().runs();
    const auto is_water = [&](int surface) {
        return surface >= 0 && survey_.spots()[survey_.surfaces()[surface].spots.front()].solid == Spot::water;
    };
    const Technique most{.run = run,
                         .air_jumps = params.jump.air_jumps > 0,
                         .air_dash = params.dash.mode == DashMode::burst,
                         .glide = params.glide.enabled};
    std::vector<Technique> list;
    const auto add = [&](const Technique& technique) {
        if (std::ranges::count(list, technique) == 0)
            list.push_back(technique);
    };
    const auto add_most_with = [&](auto Technique::*part, auto value) {
        Technique technique = most;
        technique.*part = value;
        add(technique);
    };
    if (way.y < params.body.step_height + 0.3 || approach.via || is_water(jump.from)) {
        if (distance < 4 || approach.via)
            add({.press = Technique::Press::none, .run = false, .dive = is_water(jump.from) && is_water(jump.to)});
        if (way.y < -0.5 || jump.kind == Jump::Kind::pad)
            add({.press = Technique::Press::none, .run = run});
    }
    if (jump.kind == Jump::Kind::pad) {
        add_most_with(&Technique::press, Technique::Press::none);
        return list;
    }
    if (approach.via || is_water(jump.from)) {
        add({.run = run});
        add(most);
        return list;
    }

    const double needed = distance - rim_allowance - (is_moving(approach) ? 3 : 0);
    const double rise = way.y - params.body.radius - (is_moving(approach) ? 1 : 0);
    for (const LongJumps& jumps : long_jumps_)
        for (auto first = jumps.all().begin(); first != jumps.all().end();) {
            const auto last = std::find_if(first, jumps.all().end(), [&](const LongJump& other) {
                return !differ_only_in_timing(other.technique, first->technique);
            });
            const auto best =
                std::ranges::max_element(first, last, {}, [&](const LongJump& j) { return j.reach(way.y); });
            // The moves that only add distance are of no use for a ledge that is close by.
            const bool is_useful = distance > 3 || !(first->technique.air_dash || first->technique.glide ||
                                                     first->technique.boost != Technique::Boost::none);
            if (is_useful && way.y > 0 && first->reach(rise) >= std::max(needed, 0.0))
                add(first->technique);
            if (is_useful && best->reach(rise) >= std::max(needed, 0.0))
                add(best->technique);
            first = last;
        }
    if (std::ranges::count(list, Technique{.run = run}) > 0) {
        add({.run = false});
        add({.press = Technique::Press::tapped, .run = run});
    }
    if (approach.wall != Vec2(0)) {
        add({.walls = Technique::Walls::run, .run = run});
        add_most_with(&Technique::walls, Technique::Walls::run);
    }
    if (params.wall_jump.enabled && way.y > 0.5 && distance < range(0)) {
        add({.walls = Technique::Walls::shaft, .run = run, .air_jumps = most.air_jumps});
        if (way.y < highest_ledge_ + 0.5)
            add({.walls = Technique::Walls::kick, .run = run, .air_jumps = most.air_jumps});
    }
    if (list.empty())
        add(most); // for the tape that shows how it falls short
    return list;
}

Anchor Jumper::run_up_start(const Approach& approach) const {
    const Vec3 goal = approach.via.value_or(survey_.position(approach.to, approach.time));
    const Vec3 seen = survey_.anchor_at(goal, approach.from.carrier, approach.time).at;
    const Vec2 back = unit_or(flat(approach.from.at - seen));
    const MoverRules rules = rules_for(preset_.character.body, false);
    const World& part = survey_.part(approach.from.carrier);
    Nearby nearby;
    // It stays short of where it would have to stop, and on ground that the survey knows.
    const double most = approach.via ? 1 : run_up_;
    const double margin = 2 * rules.radius;
    const Vec3 end = walk_straight(part, rules, approach.from.at, back * (most + margin), nearby).feet;
    for (double length = glm::length(flat(end - approach.from.at)) - margin; length > 0.1; length -= 1) {
        const Anchor start{walk_straight(part, rules, approach.from.at, back * length, nearby).feet,
                           approach.from.carrier};
        const int spot = survey_.nearest(start, 0.5);
        if (spot >= 0 && survey_.zone_of(spot) == survey_.zone_of(survey_.nearest(approach.from)) &&
            !part.volume_at(VolumeKind::pad, rules.at(start.at)))
            return start;
    }
    return approach.from;
}

void Jumper::solve(Jump& jump, Effort effort) const {
    const bool was_found = jump.found();
    const Technique known = jump.technique;
    jump.grade = Jump::Grade::not_found;
    jump.window = 0;
    Driver driver(preset_, survey_.world(), handling_);
    double nearest_miss = largest_value;
    std::size_t best = 0;
    const std::size_t lines = effort == Effort::full ? jump.approaches.size() : 1;
    for (std::size_t index = 0; index < lines && jump.grade != Jump::Grade::easy; ++index) {
        const Approach& approach = jump.approaches[index];
        const Anchor start = run_up_start(approach);
        const double run_time = glm::distance(start.at, approach.from.at) / full_speed(preset_.character, true);
        const double time = is_moving(approach) ? approach.time - run_time - handling_.lag / 2 - 0.4 : 0;
        const Vec3 feet = survey_.position(start, time);
        driver.teleport(feet, yaw_of(flat(approach.via.value_or(survey_.position(approach.to, time)) - feet)), time);
        RunUps run_ups(survey_, approach, jump.to, driver);
        std::vector<Technique> techniques =
            effort == Effort::full ? techniques_for(jump, approach) : std::vector{known};
        if (const auto same = std::ranges::find(techniques, known); was_found && index == 0 && same != techniques.end())
            std::rotate(techniques.begin(), same, same + 1);
        for (const Technique& technique : techniques) {
            Attempts& attempts = run_ups.of(technique);
            const std::optional<PressWindow> window = attempts.find_window(technique);
            if (window && (window->is_open || window->ticks() > jump.window)) {
                const bool is_easy = window->is_open || window->ticks() >= driver.ticks_in(easy_window);
                jump.grade = is_easy ? Jump::Grade::easy : Jump::Grade::tight;
                jump.window_is_open = window->is_open;
                jump.window = technique.press == Technique::Press::none ? 0
                              : window->is_open                         ? driver.ticks_in(longest_window)
                                                                        : window->ticks();
                describe_attempt(attempts, technique, window->seen, driver, jump);
            } else if (!jump.found() && attempts.nearest_miss() < nearest_miss) {
                nearest_miss = attempts.nearest_miss();
                describe_attempt(attempts, attempts.nearest_technique(), attempts.nearest_press(), driver, jump);
            } else {
                continue;
            }
            best = index;
            jump.start = start;
            jump.start_time = time;
            if (jump.grade == Jump::Grade::easy)
                break;
        }
    }
    std::swap(jump.approaches.front(), jump.approaches[best]);
}

bool Jumper::perform(const Jump& jump, Driver& driver, Tape& tape) const {
    const Approach& approach = jump.approaches.front();
    std::vector<Technique> techniques = techniques_for(jump, approach);
    std::erase(techniques, jump.technique);
    techniques.insert(techniques.begin(), jump.technique);
    if (is_moving(approach))
        techniques.resize(1); // it will be tried at other moments
    RunUps run_ups(survey_, approach, jump.to, driver);
    for (const Technique& technique : techniques)
        if (const auto window = run_ups.of(technique).find_window(technique))
            return run_ups.of(technique)
                .play(technique, run_ups.of(technique).safest_press(technique, *window), driver, &tape)
                .arrived;
    return false;
}

void Jumper::perform_miss(const Jump& jump, Driver& driver, Tape& tape) const {
    Attempts attempts(survey_, jump.approaches.front(), jump.to, driver, jump.technique.run);
    const auto window = attempts.find_window(jump.technique);
    attempts.play(jump.technique, window ? window->seen : attempts.nearest_press(), driver, &tape);
}

} // namespace feelbench

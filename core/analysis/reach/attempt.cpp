#include "core/analysis/reach/attempt.h"

#include "core/kernel/moves/move_context.h"

#include <fmt/ranges.h>

namespace feelbench {
namespace {

constexpr double longest_attempt = 25;

/// The move that a tick began, in a designer's words.
std::string_view move_begun(const Character& before, const Character& after) {
    if (after.events.launched)
        return "pad";
    if (after.events.jumped && after.motion.jump.air_jumps_used > before.motion.jump.air_jumps_used)
        return "air jump";
    if (after.events.jumped)
        return after.motion.jump.last_wall == Vec2(0) ? "jump" : "wall jump";
    if (after.events.dashed)
        return "dash";
    for (const auto& [move, name] : {std::pair{&mantle_move, "ledge grab"},
                                     {&wall_run_move, "wall run"},
                                     {&glide_move, "glide"},
                                     {&ground_slide_move, "slide"},
                                     {&climb_move, "ladder"}})
        if (after.is_in(*move) && !before.is_in(*move))
            return name;
    return after.is_in(swim_move) && after.input.crouch ? "dive" : "";
}

/// Notices a body that has stopped getting anywhere.
class StallWatch {
public:
    explicit StallWatch(const Driver& driver) : place_(driver.body().position), since_(driver.time()) {}

    bool has_stalled(const Driver& driver, double seconds) {
        if (glm::distance(driver.body().position, place_) > 0.1)
            *this = StallWatch(driver);
        return driver.time() - since_ > seconds;
    }

private:
    Vec3 place_;
    double since_;
};

} // namespace

Attempts::Attempts(const Survey& survey, const Approach& approach, int surface, const Driver& driver, bool run)
    : survey_(survey), approach_(approach), surface_(surface), run_(run) {
    run_up_.reserve(driver.ticks_in(1.5));
    Driver runner = driver;
    StallWatch watch(runner);
    for (int tick = 0; tick < driver.ticks_in(8); ++tick) {
        run_up_.push_back(runner);
        runner.tick(running(runner));
        const Character& body = runner.body();
        const Vec3 goal = approach.via.value_or(target(runner, 0));
        const Vec3 edge = survey.position(approach.from, runner.time());
        const bool is_past = glm::dot(flat(body.position - edge), unit_or(flat(goal - edge))) >
                             std::min(glm::length(flat(goal - edge)), 3.0);
        const bool can_jump = runner.is_supported() || body.motion.jump.coyote_left > 1e-6;
        const bool is_blocked = body.motion.wall != Vec2(0) && runner.own_speed() < 0.5 && tick > runner.ticks_in(0.1);
        if (is_past || is_blocked || (!can_jump && tick > 1) || body.is_in(climb_move) || watch.has_stalled(runner, 1))
            break;
    }
}

Vec3 Attempts::target(const Driver& driver, double seconds_ahead) const {
    return survey_.position(approach_.to, driver.time() + seconds_ahead);
}

Intent Attempts::running(const Driver& driver) const {
    const Modified<CharacterParams> params = driver.params();
    const Vec2 way = unit_or(flat(approach_.via.value_or(target(driver, 0.5)) - driver.body().position));
    return {.push = push_for_velocity(driver.body(), way * largest_value, full_speed(*params, run_),
                                      driver.handling().lag_ticks),
            .facing = way,
            .run = run_,
            .dash = run_ && params->dash.mode == DashMode::held};
}

bool Attempts::come_to_rest(int spot, Driver& driver, Tape* tape) const {
    const Anchor& place = survey_.spots()[spot].place;
    const double resting = std::min(0.2 / (driver.handling().lag + 0.01), 0.7);
    for (int tick = 0; tick < driver.ticks_in(4); ++tick) {
        const Vec3 point = survey_.position(place, driver.time());
        if (driver.body().is_in(swim_move) || (driver.body().ground.grounded && driver.own_speed() < resting)) {
            const int end = survey_.locate(driver.body(), driver.time());
            return end >= 0 && survey_.zone_of(end) == survey_.zone_of(spot);
        }
        if (driver.body().events.respawned || (!driver.is_supported() && driver.body().position.y < point.y - 1))
            return false;
        driver.tick(driver.stopping_at(point), tape);
    }
    return false;
}

AttemptResult Attempts::fly(const Technique& technique, Driver& driver, Tape* tape, bool described) const {
    AttemptResult result{.path = {driver.body().position}};
    std::vector<std::string_view> used;
    Flight flight(technique, driver.dt(), driver.handling().lag_ticks, approach_.wall);
    StallWatch watch(driver);
    const double lowest = std::min(driver.body().position.y, target(driver, 0).y);
    const PlacedVolume* goal = approach_.goal < 0 ? nullptr : &survey_.world().volumes()[approach_.goal];
    Character before;
    bool has_left = false;
    bool is_past_via = !approach_.via;
    double supported_for = 0;
    for (int tick = 0; tick < driver.ticks_in(longest_attempt); ++tick) {
        const Modified<CharacterParams> params = driver.params();
        const Vec3 aim = target(driver, flight.seconds_left());
        const Intent intent =
            flight.next(*params, driver.body(), is_past_via ? aim : to_3d(flat(*approach_.via), aim.y));
        if (described)
            before = driver.body();
        driver.tick(intent, tape);
        const Character& body = driver.body();
        // A way up a ladder is listed as that, and must not pass for a jump.
        if (body.events.respawned || (body.is_in(climb_move) && !approach_.via && !goal))
            break;
        if (described) {
            if (const std::string_view move = move_begun(before, body);
                !move.empty() && std::ranges::count(used, move) == 0)
                used.push_back(move);
            result.path.push_back(body.position);
        }
        result.miss = std::min(result.miss, glm::distance(body.position, aim));
        if (result.arrived = goal && goal->touches(rules_for(params->body, body.crouched).at(body.position));
            result.arrived)
            break;
        is_past_via = is_past_via || body.events.launched || body.is_in(climb_move);
        has_left = has_left || body.events.jumped || body.events.launched;
        if (driver.is_supported() && body.held < 0) {
            const int spot = survey_.locate(body, driver.time());
            if (spot >= 0 && survey_.spots()[spot].surface == surface_ && is_past_via) {
                result.landing = spot;
                result.arrived = come_to_rest(spot, driver, tape);
                break;
            }
            // It may walk the last of the way, from a kerb or from the rim of a pool.
            const bool is_beside = spot >= 0 && surface_ >= 0 &&
                                   survey_.zone_of(spot) == survey_.surfaces()[surface_].zone &&
                                   std::abs(body.position.y - aim.y) < 0.6 && glm::distance(body.position, aim) < 2;
            supported_for += driver.dt();
            if ((has_left && !is_beside) || supported_for > (body.is_in(swim_move) ? 8 : 2.5))
                break;
        }
        const bool is_fall_free =
            !body.motion.jump.launched && !approach_.via && technique.walls == Technique::Walls::none;
        if (flight.is_lost(*params, body, is_fall_free ? std::min(aim.y, lowest + 1) - 1.5 : lowest - 1.5) ||
            watch.has_stalled(driver, 0.7 + params->mantle.hang_time))
            break;
    }
    result.moves = fmt::format("{}", fmt::join(used, ", "));
    return result;
}

bool Attempts::works(const Technique& technique, int press) {
    Driver driver = run_up_[press];
    const AttemptResult result = fly(technique, driver, nullptr, false);
    if (!result.arrived && result.miss < nearest_miss_) {
        nearest_miss_ = result.miss;
        nearest_press_ = press;
        nearest_technique_ = technique;
    }
    return result.arrived;
}

std::optional<PressWindow> Attempts::find_window(const Technique& technique) {
    const Driver& start = run_up_.front();
    const int end = static_cast<int>(run_up_.size()) - 1;
    if (technique.press == Technique::Press::none)
        return works(technique, end) ? std::optional(PressWindow{end, end, end, true}) : std::nullopt;

    // A boost covers more ground than the run-up did in those ticks, so its last press is earlier than this.
    const int latest = std::max(end - boost_ticks(*start.params(), technique, start.dt()), 0);
    std::optional<int> good;
    int too_late = latest + 1;
    for (const double early : {0.0, 0.05, 0.13, 0.25, 0.42, 0.65}) {
        const int press = std::max(latest - start.ticks_in(early), 0);
        if (press < too_late && works(technique, press)) {
            good = press;
            break;
        }
        too_late = press;
    }
    if (!good)
        return std::nullopt;
    const auto last_that_works = [&](int working, int failing) {
        while (std::abs(failing - working) > 1) {
            const int middle = (working + failing) / 2;
            (works(technique, middle) ? working : failing) = middle;
        }
        return working;
    };
    PressWindow window{.last = last_that_works(*good, too_late), .seen = *good};
    const int earliest = std::max(window.last + 1 - start.ticks_in(longest_window), 0);
    // If it works from a standstill, the player can take any time over it.
    window.is_open = earliest >= *good || works(technique, earliest);
    window.first = window.is_open ? earliest : last_that_works(*good, earliest);
    return window;
}

int Attempts::safest_press(const Technique& technique, const PressWindow& window) {
    const int middle = (window.first + window.last) / 2;
    return works(technique, middle) ? middle : window.seen;
}

AttemptResult Attempts::play(const Technique& technique, int press, Driver& driver, Tape* tape) const {
    if (!tape)
        driver = run_up_[press];
    for (int tick = 0; tape && tick < press; ++tick)
        driver.tick(running(driver), tape);
    return fly(technique, driver, tape, true);
}

} // namespace feelbench

#include "core/analysis/reach/pilot.h"

#include "core/analysis/reach/candidates.h"
#include "core/kernel/moves/move_context.h"

#include <queue>

namespace feelbench {
namespace {

constexpr int most_setbacks = 24;

} // namespace

Pilot::Pilot(const ReachMap& map, const World* world)
    : map_(map), survey_(*map.survey), jumper_(*map.jumper),
      driver_(map.preset, world ? *world : *map.world, jumper_.handling()) {}

Tape Pilot::tape() const {
    Tape ended = tape_;
    ended.rows.push_back({time(), {}});
    return ended;
}

void Pilot::go_back(const Checkpoint& checkpoint) {
    driver_ = checkpoint.driver;
    tape_.rows.resize(checkpoint.rows);
}

void Pilot::wait(double seconds) {
    for (int tick = driver_.ticks_in(seconds); tick > 0; --tick)
        driver_.tick(driver_.walking(Vec2(0)), &tape_);
}

int Pilot::land() {
    const Character& body = driver_.body();
    const auto is_on_pad = [&] {
        return survey_.world().volume_at(VolumeKind::pad,
                                         rules_for(driver_.params()->body, body.crouched).at(body.position));
    };
    bool was_thrown = false;
    std::optional<Vec3> way_off;
    for (int tick = 0; tick < driver_.ticks_in(was_thrown ? 30 : 15) && (!driver_.is_supported() || is_on_pad());
         ++tick) {
        driver_.tick(way_off ? driver_.stopping_at(*way_off) : Intent{}, &tape_);
        if (!body.events.launched)
            continue;
        // A pad that throws straight up would do so for ever, so it steers for the nearest ground.
        if (was_thrown && !way_off)
            survey_.visit_near({body.position}, 20, [&](int index) {
                const Spot& spot = survey_.spots()[index];
                if (!way_off || glm::distance(spot.place.at, body.position) < glm::distance(*way_off, body.position))
                    way_off = spot.place.at;
            });
        was_thrown = true;
    }
    return survey_.locate(driver_.body(), time());
}

int Pilot::start_spot(const Jump& jump) const {
    return survey_.nearest(jump.start, 0.5);
}

std::vector<Pilot::Leg> Pilot::plan(int destination) const {
    const std::vector<Spot>& spots = survey_.spots();
    std::multimap<int, const Jump*> landings;
    for (const Jump& jump : map_.jumps)
        if (jump.found() && std::ranges::count(failed_jumps_, &jump) == 0)
            landings.emplace(jump.landing, &jump);

    std::vector<Leg> legs(spots.size());
    std::vector<double> costs(spots.size(), std::numeric_limits<double>::infinity());
    using Open = std::pair<double, int>;
    std::priority_queue<Open, std::vector<Open>, std::greater<>> open;
    const auto offer = [&](int spot, double cost, const Leg& leg) {
        if (cost < costs[spot]) {
            costs[spot] = cost;
            legs[spot] = leg;
            open.emplace(cost, spot);
        }
    };
    for (offer(destination, 0, {destination}); !open.empty();) {
        const auto [cost, spot] = open.top();
        open.pop();
        if (cost > costs[spot])
            continue;
        const auto penalty = spot_penalties_.find(spot);
        const double toll =
            (spots[spot].is_exposed() ? 1.5 : 0) + (penalty == spot_penalties_.end() ? 0 : penalty->second);
        for (const Spot::Link& link : spots[spot].links)
            offer(link.to,
                  cost + toll + glm::distance(spots[spot].place.at, spots[link.to].place.at) * (link.crouched ? 2 : 1),
                  {spot, nullptr, link.crouched});
        for (auto [entry, end] = landings.equal_range(spot); entry != end; ++entry) {
            const Jump& jump = *entry->second;
            const double effort = (jump.grade == Jump::Grade::tight ? 60 : 10) + (jump.start_time > 0 ? 30 : 0);
            offer(start_spot(jump), cost + effort + 1.5 * glm::distance(jump.start.at, spots[spot].place.at),
                  {spot, &jump});
        }
    }
    return legs;
}

std::pair<int, bool> Pilot::walk_legs(const std::vector<Leg>& legs, int spot) {
    const std::vector<Spot>& spots = survey_.spots();
    const auto is_last = [&](int index) { return legs[index].jump || legs[index].next == index; };
    const auto offset_of = [&](int index) {
        return survey_.position(spots[index].place, time()) - driver_.body().position;
    };
    const double braking = driver_.handling().braking;
    bool crouched = driver_.body().crouched;
    for (double since = time(); !driver_.body().events.respawned;) {
        const Vec3 offset = offset_of(spot);
        const double distance = glm::length(flat(offset));
        const bool is_passed =
            distance < (spots[spot].is_exposed() ? 0.3 : 1.2) ||
            (!is_last(spot) && distance < 0.7 && glm::dot(flat(offset), flat(offset_of(legs[spot].next) - offset)) < 0);
        if (is_passed && std::abs(offset.y) < (driver_.body().is_in(swim_move) ? 4 : 1.5)) {
            if (is_last(spot))
                return {spot, true};
            crouched = legs[spot].crouched;
            spot = legs[spot].next;
            since = time();
            continue;
        }
        const double waited = time() - since;
        if (waited > 4 + 2 * driver_.handling().lag || offset.y > 4)
            break;
        // It slows in time for the next place that needs care.
        double room = distance;
        for (int ahead = spot; room < 30 && !is_last(ahead) && !spots[ahead].is_exposed(); ahead = legs[ahead].next)
            room += Survey::cell;
        Intent intent = driver_.walking(unit_or(flat(offset)) * std::min(std::sqrt(0.6 * braking * (room + 0.2)), 8.0));
        intent.facing = unit_or(flat(offset_of(legs[spot].jump ? spot : legs[spot].next)));
        if (driver_.params()->move.controls == Controls::tank)
            intent.facing = unit_or(flat(offset));
        intent.crouch = crouched || legs[spot].crouched;
        intent.jump = waited > 2.5 && waited < 3; // over whatever is in the way
        driver_.tick(intent, &tape_);
    }
    return {spot, false};
}

bool Pilot::stop_at(const Anchor& place, bool crouched) {
    for (double waited = 0; waited < 6 + 4 * driver_.handling().lag; waited += driver_.dt()) {
        const Vec3 point = survey_.position(place, time());
        const Vec3 offset = point - driver_.body().position;
        // A stick that is all or nothing cannot do better than to get near.
        const double leeway = std::min(0.04 + 0.1 * waited, 0.4);
        const bool is_there = glm::length(flat(offset)) < leeway;
        if (is_there && driver_.own_speed() < leeway && driver_.is_supported() && std::abs(offset.y) < 0.5 &&
            (driver_.body().ground.grounded || std::abs(driver_.body().velocity.y) < 0.3))
            return true;
        Intent intent = driver_.stopping_at(is_there ? driver_.body().position : point);
        // A body that cannot brake by pushing back circles the point, and has to be nudged and left to coast.
        if (const double lag = driver_.handling().lag; waited > 1 + 3 * lag) {
            const bool coasts = is_there || 0.5 * lag * driver_.own_speed() > glm::length(flat(offset));
            intent.push = coasts ? Vec2(0) : unit_or(flat(offset)) * 0.35;
        }
        intent.crouch = crouched;
        driver_.tick(intent, &tape_);
    }
    return false;
}

bool Pilot::make(const Jump& jump) {
    const Approach& approach = jump.approaches.front();
    const auto wait_facing = [&] {
        const Vec3 goal = approach.via.value_or(survey_.position(approach.to, time()));
        const Vec2 way = flat(goal - driver_.body().position);
        driver_.tick({.facing = way}, &tape_);
        return std::abs(driver_.turn_left(way));
    };
    for (int tick = 0; tick < driver_.ticks_in(3) && wait_facing() > 3;)
        ++tick;
    const double period = std::max(period_of(survey_, approach.from.carrier), period_of(survey_, approach.to.carrier));
    // It waits for the moment at which the jump was found, and then tries others, since two solids may not keep step.
    const double delay = period > 0 ? std::fmod(std::fmod(jump.start_time - time(), period) + period, period) : 0;
    for (int tick = driver_.ticks_in(delay); tick > 0; --tick)
        wait_facing();
    run_up_time_ = time();
    if (!jump.found()) {
        jumper_.perform_miss(jump, driver_, tape_);
        return false;
    }
    for (const double end = time() + 4 * period; !jumper_.perform(jump, driver_, tape_); run_up_time_ = time()) {
        if (time() >= end)
            return false;
        for (int tick = std::max(driver_.ticks_in(period / 24), 1); tick > 0; --tick)
            wait_facing();
    }
    return true;
}

bool Pilot::go_to(int destination, const Anchor& place) {
    const Checkpoint start = checkpoint();
    std::vector<Leg> legs = plan(destination);
    int setbacks = 0;
    for (std::size_t jumps = 0; setbacks < most_setbacks && jumps <= 2 * map_.jumps.size() + most_setbacks; ++jumps) {
        const int here = land();
        if (here < 0 || legs[here].next < 0)
            return false;
        const Checkpoint before = checkpoint();
        const auto [end, walked] = walk_legs(legs, here);
        const Jump* jump = walked ? legs[end].jump : nullptr;
        if (walked && !jump && stop_at(place, survey_.spots()[end].low))
            return true;
        if (jump && stop_at(jump->start, false) && make(*jump))
            continue;
        if (walked && !jump && setbacks > 2)
            return false;
        if (jump)
            failed_jumps_.push_back(jump);
        else
            spot_penalties_[end] += 25;
        legs = plan(destination);
        go_back(legs[here].next < 0 ? start : before);
        wait(0.4 * ++setbacks); // what moves may be out of the way by then
    }
    return false;
}

bool Pilot::go_to_start(const Jump& jump) {
    return go_to(start_spot(jump), jump.start);
}

bool Pilot::go_to_point(const Vec3& point) {
    constexpr double near_enough = 0.5;
    const Checkpoint start = checkpoint();
    for (int carrier = -1; carrier < std::ssize(survey_.world().level().solids); ++carrier) {
        if (carrier >= 0 && !survey_.world().level().solids[carrier].moves())
            continue;
        // A solid that moves may pass the point at any time.
        const double period = period_of(survey_, carrier);
        for (int phase = 0; phase < (carrier < 0 ? 1 : 48); ++phase) {
            const Anchor place = survey_.anchor_at(point, carrier, period * phase / 48);
            const int spot = survey_.nearest(place, carrier < 0 ? 1.5 : 0.3);
            if (spot < 0 || glm::distance(survey_.spots()[spot].place.at, place.at) > (carrier < 0 ? 3 : 0.75))
                continue;
            const Vec3& from = survey_.spots()[spot].place.at;
            Nearby nearby;
            const Vec3 end =
                walk_straight(survey_.part(carrier), rules_for(map_.preset.character.body, survey_.spots()[spot].low),
                              from, flat(place.at - from), nearby)
                    .feet;
            if (go_to(spot, {end, carrier}))
                for (const double limit = time() + period; time() <= limit; driver_.tick({}, &tape_))
                    if (driver_.body().ground.grounded && glm::distance(driver_.body().position, point) <= near_enough)
                        return true;
            go_back(start);
            break;
        }
    }
    return false;
}

std::optional<int> Pilot::go_to_volume(int volume) {
    const PlacedVolume& goal = map_.world->volumes()[volume];
    const Bounds& bounds = goal.box.bounds;
    const Vec3 middle = (bounds.low + bounds.high) / 2.0;
    const MoverRules rules = rules_for(map_.preset.character.body, false);
    const auto touches = [&] {
        return goal.touches(rules_for(driver_.params()->body, driver_.body().crouched).at(driver_.body().position));
    };
    // The best spot of each surface, whether it is in the volume or must be jumped from.
    std::map<int, std::pair<double, int>> best;
    for (int index = 0; index < std::ssize(survey_.spots()); ++index) {
        const Spot& spot = survey_.spots()[index];
        const double period = period_of(survey_, spot.place.carrier);
        for (int phase = 0; phase < (period > 0 ? 24 : 1) && map_.reaches(spot.surface); ++phase) {
            const Vec3 at = survey_.position(spot.place, period * phase / 24);
            const double across = glm::length(flat(at - middle));
            const double cost = goal.touches(rules.at(at)) ? across - largest_value
                                : period > 0               ? largest_value
                                                           : std::abs(across - 1.5) + std::max(middle.y - at.y, 0.0);
            auto& kept = best.try_emplace(spot.surface, largest_value, index).first->second;
            kept = std::min(kept, {cost, index});
        }
    }
    std::vector<std::pair<double, int>> spots;
    for (const auto& [surface, spot] : best)
        if (spot.first < largest_value)
            spots.push_back(spot);
    std::ranges::sort(spots);
    spots.resize(std::min<std::size_t>(spots.size(), 4));

    const Checkpoint start = checkpoint();
    for (const auto& [cost, index] : spots) {
        const Spot& spot = survey_.spots()[index];
        if (cost < 0 && go_to(index, spot.place)) {
            for (const double end = time() + period_of(survey_, spot.place.carrier); time() < end && !touches();)
                driver_.tick({}, &tape_);
        } else if (cost >= 0) {
            const double height = std::clamp(spot.place.at.y, bounds.low.y - rules.length, bounds.high.y);
            Jump jump{.from = spot.surface,
                      .to = -1,
                      .approaches = {{.from = spot.place, .to = {to_3d(flat(middle), height)}, .goal = volume}}};
            jumper_.solve(jump);
            if (jump.found() && go_to_start(jump))
                make(jump);
        }
        if (touches())
            return index;
        go_back(start);
    }
    return std::nullopt;
}

} // namespace feelbench

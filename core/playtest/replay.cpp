#include "core/playtest/replay.h"

#include <fmt/format.h>

#include <bit>

namespace feelbench {
namespace {

/// A drop of less than this is a step down.
constexpr double gap_depth = 0.6;

void add_to_checksum(const Vec3& vector, std::uint32_t& checksum) {
    for (const unsigned char byte : std::bit_cast<std::array<unsigned char, sizeof vector>>(vector))
        checksum = (checksum ^ byte) * 0x01000193U;
}

bool is_wasted_press(const State& before, const State& after) {
    const Verdict verdict = after.player.press_notes[button_number(&Input::jump)].verdict;
    return after.input.jump && !before.input.jump && (verdict == Verdict::too_late || verdict == Verdict::no_air_jump);
}

/// Follows each flight, from losing support to finding it again.
class MishapFinder {
public:
    MishapFinder(const World& world, std::vector<Mishap>& found) : world_(world), found_(found) {}

    void watch(const State& before, const State& after) {
        if (is_supported(before.player) || before.tick == 0)
            begin_flight(before);
        arc_.follow(after);
        if (after.player.events.jumped)
            note_jump(after.time);
        if (is_wasted_press(before, after))
            note_press(before, after);
        if (after.player.events.respawned) {
            flight_.fell = true;
            if (fell_short(after))
                flight_.kind = Mishap::Kind::fell_short;
            found_.push_back(flight_);
            begin_flight(after);
            early_.reset();
            return;
        }
        if (after.time - flight_.start.time < 1)
            flight_.path.push_back(after.player.position);
        if (early_)
            early_->path.push_back(after.player.position);
        if (is_supported(after.player))
            land(after);
    }

private:
    void begin_flight(const State& state) {
        flight_ = {.start = state, .path = {state.player.position}};
        arc_ = FlightWatch(state.player.position);
        has_jumped_ = false;
    }

    bool fell_short(const State& end) const { return has_jumped_ && arc_.ended_in_gap(world_, end); }

    void note_press(const State& before, const State& after) {
        const double late = after.player.motion.jump.off_ground - (after.time - before.time);
        if (flight_.kind == Mishap::Kind::fall && !has_jumped_ && late > -1e-6 && late < near_miss_seconds) {
            flight_.kind = Mishap::Kind::late;
            flight_.off_by = std::max(late, 0.0);
        }
        early_ = {.kind = Mishap::Kind::early, .start = before, .path = {before.player.position}};
    }

    void land(const State& state) {
        std::optional<Mishap> miss = std::exchange(early_, std::nullopt);
        if (fell_short(state)) {
            flight_.kind = Mishap::Kind::fell_short;
            found_.push_back(flight_);
            return;
        }
        if (miss)
            miss->off_by = state.time - miss->start.time;
        if (flight_.kind == Mishap::Kind::late)
            miss = flight_;
        if (miss && miss->off_by <= near_miss_seconds) {
            found_.push_back(std::move(*miss));
            landed_at_ = state.time;
        }
    }

    /// A jump that follows at once, by the buffer or by a second press, is the one that the player wanted.
    void note_jump(double time) {
        constexpr double unnoticed = 0.1;
        has_jumped_ = true;
        if (landed_at_ && time - *landed_at_ <= unnoticed)
            found_.pop_back();
        landed_at_.reset();
        early_.reset();
    }

    const World& world_;
    std::vector<Mishap>& found_;
    Mishap flight_; ///< in case it turns out to be one
    FlightWatch arc_;
    bool has_jumped_ = false;
    std::optional<Mishap> early_;     ///< the flight's last wasted press
    std::optional<double> landed_at_; ///< after the last miss
};

} // namespace

std::string Mishap::text() const {
    if (kind == Kind::fall)
        return "fell";
    if (kind == Kind::fell_short)
        return fell ? "jumped short and fell" : "jumped short";
    return fmt::format("jumped {:.0f} ms {}{}", 1000 * off_by, kind == Kind::late ? "late" : "early",
                       fell ? " and fell" : "");
}

void FlightWatch::follow(const State& state) {
    if (state.player.events.respawned)
        return;
    last_ = state.player.position;
    if (!sunk_ && last_.y < take_off_.y - gap_depth)
        sunk_ = last_;
}

bool FlightWatch::ended_in_gap(const World& world, const State& end) const {
    constexpr double spacing = 0.25;
    constexpr int probes = 16;
    constexpr double highest_rise = 1.5;
    constexpr double deepest_drop = 3;
    constexpr double level_enough = 0.7;
    if (!sunk_ || last_.y >= take_off_.y - gap_depth)
        return false;
    const Vec2 from = flat(end.player.events.respawned ? *sunk_ : last_);
    const Vec2 travel = from - flat(take_off_);
    if (glm::length(travel) < 2 * spacing)
        return false;
    const double lowest = std::max(last_.y + gap_depth, take_off_.y - deepest_drop);
    for (int probe = 0; probe <= probes; ++probe) {
        const Vec2 at = from + glm::normalize(travel) * (probe * spacing);
        const auto ground = world.cast(to_3d(at, take_off_.y + highest_rise), to_3d(at, lowest), 0, end.time);
        if (ground && ground->normal.y > level_enough)
            return true;
    }
    return false;
}

bool is_supported(const Character& character) {
    constexpr std::array holding{Mode::hang, Mode::mantle, Mode::climb, Mode::swim};
    return character.ground.grounded || std::ranges::count(holding, character.mode) > 0;
}

TakeReplay replay_take(const Preset& preset, const World& world, const Tape& tape) {
    TakeReplay replay;
    MishapFinder finder(world, replay.mishaps);
    State before;
    run_tape(preset, world, tape, [&](const State& state) {
        if (state.tick > 0) {
            for (const Vec3& vector : {state.player.position, state.player.velocity, state.camera.view.eye})
                add_to_checksum(vector, replay.checksum);
            for (const Agent& agent : state.crowd.agents)
                add_to_checksum(agent.position, replay.checksum);
            replay.falls += state.player.events.respawned ? 1 : 0;
            replay.finished = replay.finished || state.player.events.reached_goal;
            finder.watch(before, state);
        }
        before = state;
    });
    return replay;
}

} // namespace feelbench

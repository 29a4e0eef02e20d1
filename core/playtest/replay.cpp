#include "core/playtest/replay.h"

#include <fmt/format.h>

#include <bit>

namespace feelbench {
namespace {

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
    explicit MishapFinder(std::vector<Mishap>& found) : found_(found) {}

    void watch(const State& before, const State& after) {
        if (is_supported(before.player) || before.tick == 0)
            flight_ = {.start = before, .path = {before.player.position}};
        if (after.player.events.jumped)
            forgive(after.time);
        if (is_wasted_press(before, after))
            note_press(before, after);
        if (after.player.events.respawned) {
            flight_.fell = true;
            found_.push_back(std::exchange(flight_, {.start = after, .path = {after.player.position}}));
            early_.reset();
            return;
        }
        if (after.time - flight_.start.time < 1)
            flight_.path.push_back(after.player.position);
        if (early_)
            early_->path.push_back(after.player.position);
        if (is_supported(after.player))
            land(after.time);
    }

private:
    void note_press(const State& before, const State& after) {
        const double late = after.player.motion.jump.off_ground - (after.time - before.time);
        if (flight_.kind == Mishap::Kind::fall && late > -1e-6 && late < near_miss_seconds) {
            flight_.kind = Mishap::Kind::late;
            flight_.off_by = std::max(late, 0.0);
        }
        early_ = {.kind = Mishap::Kind::early, .start = before, .path = {before.player.position}};
    }

    void land(double time) {
        std::optional<Mishap> miss = std::exchange(early_, std::nullopt);
        if (miss)
            miss->off_by = time - miss->start.time;
        if (flight_.kind == Mishap::Kind::late)
            miss = flight_;
        if (miss && miss->off_by <= near_miss_seconds) {
            found_.push_back(std::move(*miss));
            landed_at_ = time;
        }
    }

    /// A jump that follows at once, by the buffer or by a second press, is the one that the player wanted.
    void forgive(double time) {
        constexpr double unnoticed = 0.1;
        if (landed_at_ && time - *landed_at_ <= unnoticed)
            found_.pop_back();
        landed_at_.reset();
        early_.reset();
    }

    std::vector<Mishap>& found_;
    Mishap flight_;
    std::optional<Mishap> early_;     ///< the flight's last wasted press
    std::optional<double> landed_at_; ///< after the last miss
};

} // namespace

std::string Mishap::text() const {
    if (kind == Kind::fall)
        return "fell";
    return fmt::format("jumped {:.0f} ms {}{}", 1000 * off_by, kind == Kind::late ? "late" : "early",
                       fell ? " and fell" : "");
}

bool is_supported(const Character& character) {
    constexpr std::array holding{Mode::hang, Mode::mantle, Mode::climb, Mode::swim};
    return character.ground.grounded || std::ranges::count(holding, character.mode) > 0;
}

TakeReplay replay_take(const Preset& preset, const World& world, const Tape& tape) {
    TakeReplay replay;
    MishapFinder finder(replay.mishaps);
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

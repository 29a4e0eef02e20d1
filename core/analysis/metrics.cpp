#include "core/analysis/metrics.h"

#include "core/analysis/agent_outcomes.h"
#include "core/analysis/camera_outcomes.h"
#include "core/analysis/jumping.h"
#include "core/analysis/limits.h"
#include "core/analysis/move_outcomes.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace feelbench {

/// Plays each move the first time that a metric asks for it.
class MetricMoves {
public:
    MetricMoves(const Preset& preset, const Playthrough* take) : preset_(preset), take_(take), standing_(preset) {}

    const Preset& preset() const { return preset_; }
    const Trial& standing() const { return standing_; }
    const RunUp& walk() {
        return once(walk_, [&] { return play_run_up(standing_, stick_forward); });
    }
    const RunUp& run() {
        return once(run_, [&] { return play_run_up(standing_, stick_running); });
    }
    const Stopping& stop() {
        return once(stop_, [&] { return play_stop(walk().moving); });
    }
    const JumpMeasurement& jump() {
        return once(jump_, [&] { return play_jump(standing_, {}, Press::held); });
    }
    const CameraOutcomes& camera() {
        return once(camera_, [&] {
            return take_ ? measure_camera(preset_, *take_->world, take_->tape)
                         : CameraOutcomes{not_measured, not_measured, not_measured,
                                          not_measured, not_measured, not_measured};
        });
    }
    const LongJumps& long_jumps() {
        return once(long_jumps_, [&] { return LongJumps(standing_); });
    }

private:
    template <class Result, class Play>
    static const Result& once(std::optional<Result>& kept, Play play) {
        return kept ? *kept : kept.emplace(play());
    }

    const Preset& preset_;
    const Playthrough* take_;
    Trial standing_;
    std::optional<RunUp> walk_;
    std::optional<RunUp> run_;
    std::optional<Stopping> stop_;
    std::optional<JumpMeasurement> jump_;
    std::optional<LongJumps> long_jumps_;
    std::optional<CameraOutcomes> camera_;
};

namespace {

std::vector<Metric> metric_rows() {
    const std::vector<std::string_view> braking{"move.stop_smoothing.amount", "move.braking", "move.friction",
                                                "move.braking_friction", "stick.ramp_time"};
    const std::vector<std::string_view> height{"jump.speed", "jump.gravity"};
    const std::vector<std::string_view> hang{"jump.gravity", "jump.speed"};
    return {
        {"top_speed",
         "Move speed",
         "m/s",
         "Running",
         "The steady speed with the stick forward and the run button up.",
         {"move.walk_speed"},
         [](MetricMoves& m) { return m.walk().top_speed; }},
        {"run_speed",
         "Running speed",
         "m/s",
         "Running",
         "The steady speed with the stick forward and the run button held.",
         {"move.run_speed"},
         [](MetricMoves& m) { return m.run().top_speed; }},
        {"time_to_90",
         "Time to 90%",
         "s",
         "Running",
         "From standing until 90% of the move speed.",
         {"move.smoothing.amount", "move.acceleration", "move.accelerate", "stick.ramp_time"},
         [](MetricMoves& m) { return m.walk().time_to_90; }},
        {"stop_distance", "Stop distance", "m", "Running",
         "How far it slides when the stick is let go at full move speed.", braking,
         [](MetricMoves& m) { return m.stop().distance; }},
        {"stop_time", "Stop time", "s", "Running",
         "From letting go of the stick at full move speed until 1% of that speed is left.", braking,
         [](MetricMoves& m) { return m.stop().time; }},
        {"reversal_time",
         "Reversal time",
         "s",
         "Running",
         "From pulling the stick back at full move speed until 90% of the steady speed the other way.",
         {"move.turning", "move.smoothing.amount", "move.acceleration", "move.accelerate", "move.turn_smoothing.amount",
          "stick.ramp_time"},
         [](MetricMoves& m) { return play_reversal(m.walk().moving); }},
        {"turn_radius",
         "Turn radius",
         "m",
         "Running",
         "How far it carries on ahead when the stick swings to the side at full move speed: the radius of a round "
         "turn.",
         {"move.turn_speed", "move.turning", "move.friction", "move.smoothing.amount", "move.turn_smoothing.amount"},
         [](MetricMoves& m) { return play_turn(m.walk().moving); }},
        {"jump_height", "Jump height", "m", "Jumping", "How high the feet rise with the button held.", height,
         [](MetricMoves& m) { return m.jump().height; }},
        {"tap_height",
         "Tap height",
         "m",
         "Jumping",
         "How high the feet rise when the button is down for a single tick.",
         {"jump.release_gravity"},
         [](MetricMoves& m) { return play_jump(m.standing(), {}, Press::tapped).height; }},
        {"apex_time", "Time to apex", "s", "Jumping", "From take-off to the top of a held jump.", hang,
         [](MetricMoves& m) { return m.jump().apex_time; }},
        {"air_time",
         "Air time",
         "s",
         "Jumping",
         "From take-off to landing at the same height, with the button held.",
         {"jump.gravity", "jump.speed", "jump.fall_gravity"},
         [](MetricMoves& m) { return m.jump().air_time; }},
        {"jump_distance",
         "Jump distance",
         "m",
         "Jumping",
         "From take-off to landing, for a held jump at full move speed with the run button up.",
         {"move.walk_speed", "jump.gravity", "jump.speed"},
         [](MetricMoves& m) { return play_jump(m.walk().moving, stick_forward, Press::held).distance; }},
        {"widest_gap",
         "Widest gap",
         "m",
         "Jumping",
         "The widest level gap that can be crossed: running, jumping at the last moment and using every move.",
         {"move.run_speed", "jump.gravity", "jump.speed", "move.walk_speed"},
         [](MetricMoves& m) { return m.long_jumps().widest_gap(); }},
        {"highest_ledge",
         "Highest ledge",
         "m",
         "Jumping",
         "The highest ledge that can be landed on from a run, using every move.",
         {"jump.speed", "jump.gravity", "mantle.reach"},
         [](MetricMoves& m) { return m.long_jumps().highest_ledge(); }},
        {"dash_distance",
         "Dash distance",
         "m",
         "Dash",
         "Ground covered from full move speed by one burst, or by one second of a held dash.",
         {"dash.speed", "dash.multiplier", "dash.duration"},
         [](MetricMoves& m) { return play_dash(m.walk().moving); }},
        {"dash_time",
         "Dash time",
         "s",
         "Dash",
         "From the press of a burst until the stick acts again.",
         {"dash.recovery", "dash.duration", "dash.startup"},
         [](MetricMoves& m) { return play_dodge(m.standing()); }},
        {"mantle_time",
         "Ledge climb time",
         "s",
         "Moves",
         "From catching a ledge near the limit of the reach until standing on it.",
         {"mantle.duration", "mantle.hang_time"},
         [](MetricMoves& m) { return play_mantle(m.standing()); },
         &mantle_move},
        {"wall_slide_drop",
         "Wall slide drop",
         "m",
         "Moves",
         "How far it sinks in its first second on a wall, after falling for half a second.",
         {"wall_slide.speed", "wall_slide.braking"},
         [](MetricMoves& m) { return play_wall_slide(m.standing()); },
         &wall_slide_move},
        {"wall_jump_height",
         "Wall jump height",
         "m",
         "Moves",
         "How high one wall jump rises with the button held.",
         {"wall_jump.up_speed"},
         [](MetricMoves& m) { return play_wall_jump(m.standing()).y; },
         &wall_jump_move},
        {"wall_jump_distance",
         "Wall jump distance",
         "m",
         "Moves",
         "How far out it is when it is back at the height that it left, with the stick at rest. A shaft narrower than "
         "this plus the body can be climbed.",
         {"wall_jump.away_speed", "wall_jump.steer_delay"},
         [](MetricMoves& m) { return play_wall_jump(m.standing()).x; },
         &wall_jump_move},
        {"wall_run_distance",
         "Wall run distance",
         "m",
         "Moves",
         "Ground covered on a wall, after a running jump beside it.",
         {"wall_run.speed", "wall_run.duration"},
         [](MetricMoves& m) { return play_wall_run(m.run().moving); },
         &wall_run_move},
        {"glide_ratio",
         "Glide ratio",
         "×",
         "Moves",
         "Metres ahead for each metre down, in a steady glide.",
         {"glide.fall_speed", "glide.speed"},
         [](MetricMoves& m) { return play_glide(m.standing()); },
         &glide_move},
        {"skid_distance",
         "Skid distance",
         "m",
         "Moves",
         "How far it carries on when the stick is reversed at running speed.",
         {"skid.braking"},
         [](MetricMoves& m) { return play_skid(m.run().moving); },
         &skid_move},
        {"slide_distance",
         "Slide distance",
         "m",
         "Moves",
         "Ground covered by a slide on the level, from running speed.",
         {"ground_slide.friction", "ground_slide.boost"},
         [](MetricMoves& m) { return play_ground_slide(m.run().moving); },
         &ground_slide_move},
        {"swim_speed",
         "Swim speed",
         "m/s",
         "Moves",
         "The steady speed in water, with the run button up.",
         {"swim.speed"},
         [](MetricMoves& m) { return play_swim(m.standing()); },
         &swim_move},
        {"water_jump_height",
         "Water jump height",
         "m",
         "Moves",
         "How far the feet rise above the surface: the highest bank that a jump clears.",
         {"swim.jump_speed"},
         [](MetricMoves& m) { return play_water_jump(m.standing()); },
         &swim_move},
        {"ladder_time",
         "Ladder time",
         "s",
         "Moves",
         "From the foot of a 5 m ladder until standing at its top.",
         {"climb.speed"},
         [](MetricMoves& m) { return play_ladder(m.standing()); },
         &climb_move},
        {"time_lost",
         "Time lost",
         "s",
         "Camera",
         "How long the player was off the screen, hidden, more than half faded, or nearer than 0.7 m.",
         {"camera.avoid.room", "camera.max_lag", "camera.distance"},
         [](MetricMoves& m) { return m.camera().time_lost; }},
        {"time_occluded",
         "Time occluded",
         "s",
         "Camera",
         "How long the level hid both the player's head and waist from the camera.",
         {"camera.pull_in.amount", "camera.probe_radius", "camera.distance"},
         [](MetricMoves& m) { return m.camera().time_occluded; }},
        {"camera_jump",
         "Largest camera pop",
         "m",
         "Camera",
         "The largest change in the camera's distance from one tick to the next.",
         {"camera.pull_in.amount", "camera.push_out.amount"},
         [](MetricMoves& m) { return m.camera().largest_pop; }},
        {"time_off_screen",
         "Time off screen",
         "s",
         "Camera",
         "How long the player was outside a 16:9 picture.",
         {"camera.max_lag", "camera.fov", "camera.distance"},
         [](MetricMoves& m) { return m.camera().time_off_screen; }},
        {"camera_turn",
         "Fastest turn",
         "°/s",
         "Camera",
         "The view's fastest turn over a tenth of a second, the player's own included.",
         {"camera.avoid.turn_time", "camera.rotation_lag.amount", "camera.sensitivity"},
         [](MetricMoves& m) { return m.camera().fastest_turn; }},
        {"camera_jerk",
         "Camera jerk",
         "m/s³",
         "Camera",
         "How roughly the eye moves: the root mean square of its jerk. Compare it only at one tick rate.",
         {"camera.lag.amount", "camera.vertical_lag.amount"},
         [](MetricMoves& m) { return m.camera().jerk; }},
    };
}

} // namespace

const Preset& preset_of(const MetricMoves& moves) {
    return moves.preset();
}

std::span<const Metric> all_metrics() {
    static const std::vector<Metric> rows = [] {
        std::vector<Metric> all = metric_rows();
        std::ranges::copy(agent_metrics(0), std::inserter(all, std::ranges::find_if(all, &Metric::needs_take)));
        return all;
    }();
    return rows;
}

std::span<const Metric> metrics() {
    return {all_metrics().begin(), std::ranges::find_if(all_metrics(), &Metric::needs_take)};
}

std::vector<const Metric*> metrics_of(const Preset& preset, bool with_take) {
    std::vector<const Metric*> list;
    const auto add = [&](std::span<const Metric> rows) {
        for (const Metric& metric : rows)
            list.push_back(&metric);
    };
    add(metrics());
    for (int group = 1; group < std::ssize(preset.agents); ++group)
        add(agent_metrics(group));
    if (with_take)
        add(all_metrics().subspan(metrics().size()));
    return list;
}

const Metric* find_metric(std::string_view key) {
    const auto found = std::ranges::find(all_metrics(), key, &Metric::key);
    if (found != all_metrics().end())
        return &*found;
    for (int group = 1; !agent_metrics(group).empty(); ++group)
        for (const Metric& metric : agent_metrics(group))
            if (metric.key == key)
                return &metric;
    // The first group's number may be left out, or not.
    const Metric* first = key.ends_with(".0") ? find_metric(key.substr(0, key.size() - 2)) : nullptr;
    return first && first->group == 0 ? first : nullptr;
}

const Metric& metric_named(std::string_view key) {
    if (const Metric* metric = find_metric(key))
        return *metric;
    std::vector<std::string> keys;
    for (const Metric& metric : all_metrics())
        keys.emplace_back(metric.key);
    throw Error(fmt::format("{}: unknown metric; did you mean {}?", excerpt(key), nearest_word(key, keys)));
}

std::string why_not_measured(const Metric& metric) {
    if (metric.move)
        return fmt::format("its move is off; set {}.enabled first", metric.move->name);
    return fmt::format("agents.{} must be a group with a behaviour that goes to its target", metric.group);
}

double measure(const Preset& preset, const Metric& metric, const Playthrough* take) {
    MetricMoves moves(preset, take);
    return metric.applies(preset) ? metric.read(moves) : not_measured;
}

std::vector<double> measure(const Preset& preset, std::span<const Metric* const> wanted, const Playthrough* take) {
    MetricMoves moves(preset, take);
    std::vector<double> values;
    for (const Metric* metric : wanted)
        values.push_back(metric->applies(preset) ? metric->read(moves) : not_measured);
    return values;
}

std::vector<double> measure_all(const Preset& preset, const Playthrough* take) {
    std::vector<const Metric*> wanted;
    for (const Metric& metric : take ? all_metrics() : metrics())
        wanted.push_back(&metric);
    return measure(preset, wanted, take);
}

JumpReach jump_reach(const Preset& preset, bool running, double drop) {
    const Input& input = running ? stick_running : stick_forward;
    const RunUp run = play_run_up(Trial(preset), input);
    JumpReach reach{jump_path(run.moving, input, Press::held, drop), jump_path(run.moving, input, Press::tapped, drop)};
    const LongJumps jumps(Trial(preset), drop);
    if (const LongJump* furthest = jumps.furthest(0)) {
        reach.furthest = furthest->path;
        while (reach.furthest.size() > 1 && reach.furthest.back().y < -drop)
            reach.furthest.pop_back();
        reach.widest_gap = jumps.widest_gap(0, 0, 2e-3);
    }
    return reach;
}

} // namespace feelbench

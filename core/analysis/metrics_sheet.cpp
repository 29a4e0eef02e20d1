#include "core/analysis/metrics_sheet.h"

#include "core/analysis/limits.h"
#include "core/analysis/metrics.h"
#include "core/analysis/reach/jump.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

constexpr double sheet_precision = 0.005;

/// The preset with no optional move, with each that it has alone, and with all.
std::vector<std::pair<std::string, Preset>> move_sets(const Preset& preset) {
    const CharacterParams& all = preset.character;
    Preset bare = preset;
    CharacterParams& none = bare.character;
    none.jump.air_jumps = 0;
    none.dash.mode = DashMode::off;
    none.mantle.enabled = none.glide.enabled = none.ground_slide.enabled = none.wall_jump.enabled = false;

    std::vector<std::pair<std::string, Preset>> sets;
    const auto add = [&](std::string name, const std::function<void(CharacterParams&)>& change) {
        Preset changed = bare;
        change(changed.character);
        if (changed.character != none)
            sets.emplace_back(std::move(name), std::move(changed));
    };
    if (all.move.run_speed > all.move.walk_speed)
        add("Walking jump", [](CharacterParams& p) { p.move.run_speed = p.move.walk_speed; });
    sets.emplace_back(sets.empty() ? "Jump" : "Running jump", bare);
    const std::size_t plain = sets.size();
    add("Air jump", [&](CharacterParams& p) { p.jump = all.jump; });
    add("Dash", [&](CharacterParams& p) { p.dash = all.dash; });
    add("Slide jump", [&](CharacterParams& p) { p.ground_slide = all.ground_slide; });
    add("Ledge grab", [&](CharacterParams& p) { p.mantle = all.mantle; });
    add("Glide", [&](CharacterParams& p) { p.glide = all.glide; });
    if (sets.size() > plain + 1 || all.wall_jump.enabled)
        sets.emplace_back("Every move", preset);
    return sets;
}

MetricsSheet::Moves measure_bands(std::string name, const Preset& preset, int easy_ticks) {
    constexpr double deepest = 4;
    const LongJumps jumps(Trial(preset), deepest);
    MetricsSheet::Moves moves{std::move(name), {}, jumps.highest_ledge(sheet_precision)};
    const double step = moves.highest_ledge > 12 ? std::ceil(moves.highest_ledge / 24) : 0.5;
    for (double rise = -std::floor(deepest / step) * step; rise <= std::fmin(moves.highest_ledge, 90); rise += step)
        if (const double tight = jumps.widest_gap(rise, 0, sheet_precision); !std::isnan(tight))
            moves.bands.push_back({rise + 0.0, jumps.widest_gap(rise, easy_ticks - 1, sheet_precision), tight});
    return moves;
}

/// Between a size that can be walked past and one that cannot, the last that can. `build` is given the size and the
/// distance to the obstacle's front, and puts its far side a metre on.
double walkable_limit(const Trial& standing, double passes, double blocks, const Input& input,
                      const std::function<std::vector<Solid>(double, double)>& build) {
    const double front = 2 * standing.params().body.radius + 0.5;
    while (std::abs(blocks - passes) > sheet_precision / 2) {
        const double size = (passes + blocks) / 2;
        Trial trial = standing;
        std::vector<Solid> solids = build(size, front);
        solids.push_back(flat_level().solids.front());
        trial.replace_level(std::move(solids));
        // A run-up must not carry it over what it could not walk up, so the way is long.
        while (trial.ahead() < front + 1 && trial.time() < 6)
            trial.tick(input);
        (trial.ahead() >= front + 1 ? passes : blocks) = size;
    }
    return passes;
}

void measure_clearances(const Preset& preset, std::vector<MetricsSheet::Clearance>& list) {
    const auto add = [&](const MetricsSheet::Clearance& clearance) {
        if (!std::isnan(clearance.value))
            list.push_back(clearance);
    };
    const auto metric = [&](std::string_view key) { return measure(preset, metric_named(key)); };
    const Trial standing(preset);
    const BodyParams& body = preset.character.body;
    const LongJumps jumps(standing);
    Trial runner = standing;
    while (runner.forward_speed() < 0.99 * jumps.run_up().top_speed && !runner.timed_out())
        runner.tick({.move = {0, 1},
                     .run = jumps.runs(),
                     .dash = jumps.runs() && standing.params().dash.mode == DashMode::held});
    add({"run_up", "Run-up", runner.ahead(), "m", "From standing to full speed. The gaps need this much."});
    add({"landing", "Room to stop", play_stop(jumps.run_up().moving).distance, "m",
         "From full speed, with the stick let go."});

    add({"step", "Highest step",
         walkable_limit(
             standing, 0, body.step_height + body.radius + 0.1, stick_forward,
             [](double height, double front) {
                 return std::vector<Solid>{{.center = {0, height / 2, -front - 50}, .size = {100, height, 100}}};
             }),
         "m", "Walked up without a jump."});
    add({"slope", "Steepest slope",
         walkable_limit(standing, 0, 89, stick_forward,
                        [](double angle, double front) {
                            const Vec3 middle = rotation_about(0, angle) * Vec3(0, -0.5, -500);
                            return std::vector<Solid>{{.center = middle - Vec3(0, 0, front - 1),
                                                       .rotation = {angle, 0, 0},
                                                       .size = {100, 1, 1000}}};
                        }),
         "°", "Walked up without sliding."});
    add({"door_width", "Narrowest door",
         walkable_limit(standing, 4 * (body.radius + body.skin), 0, stick_forward,
                        [](double width, double front) {
                            return std::vector<Solid>{
                                {.center = {-50 - width / 2, 0, -front - 0.5}, .size = {100, 1000, 1}},
                                {.center = {50 + width / 2, 0, -front - 0.5}, .size = {100, 1000, 1}}};
                        }),
         "m", "Entered head on. Twice this is comfortable."});
    const auto lowest_ceiling = [&](const Input& input) {
        return walkable_limit(standing, 2 * body.capsule_height(false), 0, input, [](double height, double front) {
            return std::vector<Solid>{{.center = {0, height + 50, -front - 0.5}, .size = {100, 100, 1}}};
        });
    };
    const double ceiling = lowest_ceiling(stick_forward);
    add({"ceiling", "Lowest door or ceiling", ceiling, "m", "Walked under, upright."});
    if (body.can_crouch())
        add({"crouch_ceiling", "Lowest crawl space", lowest_ceiling({.move = {0, 1}, .crouch = true}), "m",
             "Walked under, crouched."});
    add({"jump_ceiling", "Ceiling over a jump", ceiling + metric("jump_height"), "m",
         "A lower one cuts a held jump short."});
    add({"wall_run", "Longest wall run", metric("wall_run_distance"), "m", "Ground covered on the wall."});
    add({"shaft", "Widest shaft", metric("wall_jump_distance") + 2 * body.radius, "m",
         "Climbed by wall jumps, with the stick at rest."});

    Preset alone = preset;
    alone.agents.clear();
    Scratch scratch;
    const Vec3 eye = start_state(alone, World(flat_level()), scratch).camera.view.eye;
    const double probe = preset.camera.probe_radius;
    if (glm::length(flat(eye)) < body.radius && eye.y < ceiling)
        return; // it is in the head
    add({"camera_behind", "Camera: room behind", std::abs(eye.z) + probe, "m",
         "From the character to a wall that leaves the view as it is."});
    add({"camera_beside", "Camera: room beside", std::abs(eye.x) + probe, "m", "The same, to the side."});
    add({"camera_ceiling", "Camera: ceiling", eye.y + probe, "m", "The same, from the floor."});
}

std::string sheet_cell(double value) {
    return std::isnan(value) ? "" : fmt::format("{:.2f}", value);
}

} // namespace

const MetricsSheet::Band* MetricsSheet::Moves::at(double rise) const {
    const auto band = std::ranges::find(bands, rise, &Band::rise);
    return band == bands.end() ? nullptr : &*band;
}

double MetricsSheet::clearance(std::string_view key) const {
    const auto found = std::ranges::find(clearances, key, &Clearance::key);
    return found == clearances.end() ? not_measured : found->value;
}

MetricsSheet measure_sheet(const Preset& preset, const Progress& progress) {
    MetricsSheet sheet{preset.name, std::max(static_cast<int>(std::lround(easy_window * preset.tick_rate)), 1)};
    const auto sets = move_sets(preset);
    for (const auto& [name, moves] : sets) {
        if (progress && !progress(static_cast<double>(sheet.moves.size()) / std::ssize(sets)))
            return sheet;
        sheet.moves.push_back(measure_bands(name, moves, sheet.easy_ticks));
    }
    measure_clearances(preset, sheet.clearances);
    return sheet;
}

std::string sheet_csv(const MetricsSheet& sheet) {
    std::string csv = "moves,item,rise,easy,limit,unit\n";
    for (const MetricsSheet::Moves& moves : sheet.moves) {
        for (const MetricsSheet::Band& band : moves.bands)
            csv += fmt::format("{},gap,{},{},{},m\n", moves.name, band.rise, sheet_cell(band.easy),
                               sheet_cell(band.tight));
        csv += fmt::format("{},ledge,,,{},m\n", moves.name, sheet_cell(moves.highest_ledge));
    }
    for (const MetricsSheet::Clearance& clearance : sheet.clearances)
        csv += fmt::format(",{},,,{},{}\n", clearance.key, sheet_cell(clearance.value),
                           clearance.unit == "°" ? "degrees" : clearance.unit);
    return csv;
}

} // namespace feelbench

#include "core/analysis/resimulate.h"

#include "core/runs/run.h"

namespace feelbench {

Trace resimulate(const Preset& preset, const Playthrough& take, Trace pattern) {
    Preset played = preset;
    if (std::ranges::count(pattern, Trajectory::Of::agent, &Trajectory::of) == 0)
        played.agents.clear();
    Scratch scratch;
    State state = start_state(played, *take.world, scratch);
    std::vector<std::size_t> next_row(pattern.size());
    std::vector<Vec3> last_point(pattern.size());
    for (bool rows_left = true; rows_left;) {
        rows_left = false;
        for (std::size_t index = 0; index < pattern.size(); ++index) {
            Trajectory& track = pattern[index];
            const Vec3 point = track.masked(track.point_in(state));
            std::size_t& row = next_row[index];
            for (; row < track.times.size() && track.times[row] <= state.time + 1e-9; ++row) {
                const double ticks_ago = state.tick == 0 ? 0 : (state.time - track.times[row]) * played.tick_rate;
                track.points[row] = point + (last_point[index] - point) * ticks_ago;
            }
            last_point[index] = point;
            rows_left = rows_left || row < track.times.size();
        }
        if (rows_left)
            step(played, *take.world, next_input(take.tape, played, state), state, scratch);
    }
    return pattern;
}

} // namespace feelbench

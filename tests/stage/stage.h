#pragma once

#include "core/runs/preset_file.h"
#include "core/runs/run.h"
#include "tests/support/files.h"

#include <random>

namespace feelbench::testing {

/// A shipped preset, with settings such as "jump.speed=8".
Preset preset_with(std::string_view name, const std::vector<std::string>& settings = {});

Solid block(const Vec3& low, const Vec3& high);
Solid ground();
/// A slab whose top rises toward -Z from the line y = 0, z = -1.
Solid incline(double degrees);

/// The same solids as triangles, in a file in `folder`.
Solid as_mesh(const std::vector<Solid>& boxes, const TempFolder& folder);

struct Hold {
    double seconds = 0;
    Input input;
};
Tape tape_of(const std::vector<Hold>& holds);
inline const Input ahead{.move = {0, 1}};
inline const Input astern{.move = {0, -1}};
inline const Input leap{.jump = true};

using States = std::vector<State>;
States play(const Preset& preset, const Level& level, const std::vector<Hold>& holds);
States play(const Preset& preset, const std::vector<Solid>& solids, const std::vector<Hold>& holds);
const State& at(const States& run, double time);
double highest(const States& run);
int airborne_ticks(const States& run);

Tape random_tape(std::mt19937& random, double seconds);
/// A walled yard of tilted boxes, posts, stairs, ramps, moving platforms and props.
Level random_yard(std::mt19937& random, bool moving);
/// Such a yard with walls, ledges, a pool, ladders, a pad and a zone too, so that every move gets its turn.
Level yard_for_moves(std::mt19937& random, bool moving);
/// As random_tape(), with longer pushes, the other buttons and the look stick.
Tape tape_for_moves(std::mt19937& random, double seconds);
Volume volume(VolumeKind kind, const Vec3& low, const Vec3& high);
double uniform(std::mt19937& random, double low, double high);

} // namespace feelbench::testing

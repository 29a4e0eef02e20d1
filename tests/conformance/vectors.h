#pragma once

#include "core/io/json.h"
#include "core/runs/preset.h"

// Questions put to core's pure code, with its answers, for a port in any language to replay; README.md has the format.
namespace feelbench::conformance {

/// A part of core that runtimes port. The script of a case depends only on its number, so that cases of two presets
/// can be compared.
struct Suite {
    std::string_view name;
    std::vector<std::string_view> groups; ///< the top-level keys of a preset that its cases vary
    int cases = 0;
    Json (*play)(const Preset& preset, int number) = nullptr;
};

const std::vector<Suite>& suites();
Preset preset_of_case(const Suite& suite, int number);

/// Every case of every suite, as JSON.
std::string vectors_text();

Json play_motion(const Preset& preset, int number);
Json play_camera(const Preset& preset, int number);
Json play_steering(const Preset& preset, int number);

} // namespace feelbench::conformance

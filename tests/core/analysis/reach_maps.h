#pragma once

#include "core/analysis/reach/reach_map.h"

namespace feelbench::testing {

inline ReachMap map_of(const Preset& preset, Level level) {
    return map_reach(preset, std::make_shared<const World>(std::move(level)));
}

inline const Jump& jump_between(const ReachMap& map, int from, int to) {
    const auto solid_of = [&](int surface) {
        return map.survey->spots()[map.survey->surfaces()[surface].spots[0]].solid;
    };
    for (const Jump& jump : map.jumps)
        if (solid_of(jump.from) == from && solid_of(jump.to) == to)
            return jump;
    throw Error("the map has no such jump");
}

} // namespace feelbench::testing

#pragma once

#include "tests/core/lessons/sample_lesson.h"

namespace feelbench::testing {

/// The sample lesson with the free symbols P = (3, -4), theta = 30 and r = 2, the target T and the stick s. Its first
/// step, which has a prediction, gains `keys`.
inline SampleLesson sample_with(const std::string& keys) {
    SampleLesson sample;
    sample.replace("lesson.json", R"("symbols": {)",
                   R"j("figures": {"map": [{"axes": "0 * P", "length": 5}]}, "symbols": {
  "P": {"free": [3, -4], "min": -6, "max": 6, "step": 0.5, "unit": "m", "color": "orange", "label": "a point"},
  "theta": {"free": 30, "min": 0, "max": 360, "decimals": 0, "unit": "°", "label": "angle"},
  "r": {"free": 2, "min": 1, "max": 5}, "Q": {"is": "r * (cos(theta), sin(theta))", "unit": "m"},
  "T": {"state": "target"}, "s": {"state": "stick", "axes": "xy"},)j");
    return sample.replace("lesson.json", R"("camera": "top",)", R"("camera": "top", )" + keys + ",");
}

} // namespace feelbench::testing

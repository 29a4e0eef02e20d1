#pragma once

#include "core/kernel/params/param.h"

namespace feelbench {

/// A fine step is a tenth of a normal one.
enum class Precision { normal, fine };

/// The round step that cuts `range` into some hundreds of parts.
double round_step(const Param& param, const Range& range, Precision precision);

/// The valid value on a round step that is nearest to `raw`.
double dragged_value(const Param& param, const Range& range, double raw, Precision precision = Precision::normal);

} // namespace feelbench

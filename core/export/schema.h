#pragma once

#include "core/io/json.h"

namespace feelbench {

/// The JSON Schema (draft 2020-12) of a preset, from the parameters' rows.
Json preset_schema();

} // namespace feelbench

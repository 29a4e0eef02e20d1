#pragma once

#include "core/runs/preset.h"

namespace feelbench {

/// One property of an Unreal character, in centimetres, seconds and degrees, with Z up and yaw to the right.
struct UnrealValue {
    std::string_view owner;    ///< "Character", "Capsule", "Movement", "Arm", "Camera", "Controller" or "CameraManager"
    std::string_view property; ///< as C++ spells it
    std::variant<double, int, bool> value;
    std::string_view unit;
    std::string_view caveat; ///< why it is approximate; empty if it is exact
};

std::vector<UnrealValue> unreal_values(const Preset& preset);

} // namespace feelbench

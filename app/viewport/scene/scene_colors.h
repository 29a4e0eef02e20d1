#pragma once

#include "core/levels/scenery/colors.h"

#include <QColor>
#include <glm/vec4.hpp>

namespace feelbench {

inline glm::vec4 rgba(const QColor& color) {
    return {color.redF(), color.greenF(), color.blueF(), color.alphaF()};
}

inline QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(std::clamp(color.alphaF() * opacity, 0.0, 1.0)));
    return color;
}

} // namespace feelbench

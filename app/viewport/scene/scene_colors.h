#pragma once

#include "core/kernel/math/vectors.h"

#include <QColor>
#include <glm/vec4.hpp>

namespace feelbench {

/// The colours of the world itself. They are quiet, so that the theme's colours stand out on them.
struct SceneColors {
    QColor horizon;
    QColor zenith;
    QColor floor;
    QColor solid;
    QColor moving;
    QColor prop;
    QColor grid;
    QColor player;
};

inline SceneColors scene_colors(bool dark) {
    if (dark)
        return {0x9aa8c0, 0x1c3a70, 0x4b5466, 0x97a3bb, 0xe0a458, 0xb98a62, QColor(225, 235, 255, 70), 0xf0f2f5};
    return {0xe6eef7, 0x7fb0e8, 0xdfe2e7, 0xb9c2d2, 0xe0a458, 0xc99a70, QColor(30, 45, 75, 70), 0x5f7fb5};
}

/// Toward the sun: high, and over the left shoulder of a character that faces -Z.
inline constexpr Vec3 sun_direction{-0.6, 0.768, 0.224};

inline glm::vec4 rgba(const QColor& color) {
    return {color.redF(), color.greenF(), color.blueF(), color.alphaF()};
}

inline QColor faded(QColor color, double opacity) {
    color.setAlphaF(static_cast<float>(std::clamp(color.alphaF() * opacity, 0.0, 1.0)));
    return color;
}

} // namespace feelbench

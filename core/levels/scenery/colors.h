#pragma once

#include "core/kernel/collision/volume.h"

#include <glm/vec4.hpp>

#include <cstdint>

// How a level looks, for the window's view and the playtest page alike. Both draw it with resources/shaders.
namespace feelbench {

/// sRGB, from 0xRRGGBB.
inline glm::vec4 hex_color(std::uint32_t hex, float opacity = 1) {
    return {glm::vec3(hex >> 16U & 255U, hex >> 8U & 255U, hex & 255U) / 255.0F, opacity};
}

/// The colours of the world itself. They are quiet, so that the theme's colours stand out on them.
struct SceneColors {
    glm::vec4 horizon;
    glm::vec4 zenith;
    glm::vec4 floor;
    glm::vec4 solid;
    glm::vec4 moving;
    glm::vec4 prop;
    glm::vec4 grid;
    glm::vec4 player;
};

inline SceneColors scene_colors(bool dark) {
    const auto either = [&](std::uint32_t on_dark, std::uint32_t on_light, float opacity = 1) {
        return hex_color(dark ? on_dark : on_light, opacity);
    };
    return {.horizon = either(0x9aa8c0, 0xe6eef7),
            .zenith = either(0x1c3a70, 0x7fb0e8),
            .floor = either(0x4b5466, 0xdfe2e7),
            .solid = either(0x97a3bb, 0xb9c2d2),
            .moving = hex_color(0xe0a458),
            .prop = either(0xb98a62, 0xc99a70),
            .grid = either(0xe1ebff, 0x1e2d4b, 70 / 255.0F),
            .player = either(0xf0f2f5, 0x5f7fb5)};
}

/// In the order of VolumeKind.
inline constexpr std::array<std::uint32_t, volume_kind_names.size()> volume_hues{0xb79cf2, 0x2b8fe0, 0xd9a35f, 0xf0629c,
                                                                                 0xf2d43c};

/// Okabe and Ito's colours for colour-blind readers, in the order of AgentColor, and then four that only the window's
/// theme uses. They are lightened to stand out from a dark background.
inline constexpr std::array<std::uint32_t, 11> hues_on_dark{0xf0a830, 0x56b4e9, 0x1fc092, 0xf0e442, 0x5a82f0, 0xee6a30,
                                                            0xdb8ab8, 0xb4bcc8, 0xa070ff, 0xa8784c, 0xffffff};

/// Toward the sun: high, and over the left shoulder of a character that faces -Z.
inline constexpr Vec3 sun_direction{-0.6, 0.768, 0.224};

} // namespace feelbench

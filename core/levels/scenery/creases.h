#pragma once

#include "core/assets/model.h"

#include <functional>

namespace feelbench {

class CollisionWorld;

/// A surface that bends by more than this many degrees has a crease.
inline constexpr double crease_angle = 24;
/// Of a model's triangles, only this many of the largest are given their creases.
inline constexpr std::size_t most_creased_triangles = 100'000;

/// What the surface does past one edge of a triangle, seen from the triangle's front.
enum class Crease : std::int8_t { inner = -1, none = 0, outer = 1 };

/// A corner of a level's model, as resources/shaders/still_model.vert takes it.
struct StillVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0, 1, 0};
    glm::vec2 uv{0};
    glm::u8vec4 colour{255};
    /// A triangle's corner number n holds, as its part n, 127 times the Crease of the edge that it faces. Across the
    /// triangle, that part then falls to zero at the crease.
    glm::i8vec4 creases{0};
};

struct StillMesh {
    std::vector<StillVertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// Each of the model's meshes in its rest pose, with its creases. They are felt for in `shape`, which holds that model
/// alone and unmoved. So how the model is cut into triangles and parts does not matter, and flush tiles show no seam.
/// Once `keep_going` says no, the rest get none.
std::vector<StillMesh> creased_meshes(const Model& model, const CollisionWorld& shape,
                                      const std::function<bool()>& keep_going,
                                      std::size_t most_triangles = most_creased_triangles);

} // namespace feelbench

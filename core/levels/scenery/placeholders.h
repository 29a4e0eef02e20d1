#pragma once

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <vector>

// The plain shapes that stand for a character or an agent without a model. Each has a radius of 1 and faces -Z.
namespace feelbench {

struct PlaceholderVertex {
    glm::vec3 position;
    glm::vec3 normal;
    float stretch; ///< how much of an instance's stretch it takes
    float shade;
};

struct Placeholder {
    glm::vec3 feet;
    float yaw; ///< radians
    float radius;
    float stretch; ///< the length of a capsule's straight part
    glm::vec4 color;
};

/// With a visor on the side that it faces.
std::vector<PlaceholderVertex> capsule_mesh(int sides);
/// Lying on its side, point first.
std::vector<PlaceholderVertex> cone_mesh(int sides);

} // namespace feelbench

#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <vector>

namespace feelbench {

/// Bare geometry, in metres. Each three indices are a triangle, anticlockwise seen from outside.
struct Triangles {
    std::vector<glm::vec3> vertices;
    std::vector<std::uint32_t> indices;
};

} // namespace feelbench

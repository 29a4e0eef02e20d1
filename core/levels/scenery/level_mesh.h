#pragma once

#include "core/levels/scenery/colors.h"
#include "core/levels/scenery/faces.h"

namespace feelbench {

struct SurfaceVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 color;
    glm::vec2 metres; ///< on the grid
    glm::vec4 edges;  ///< the distance to each edge of its face
};

/// Solids merged into one list of triangles, with the shadows that they cast on the level's floors.
/// Positions are measured from `origin`, which keeps floats precise when it is near the eye.
class LevelMesh {
public:
    /// The level's largest flat tops, which alone take shadows.
    static std::vector<Solid> floors_of(const Level& level);

    LevelMesh(const Vec3& origin, std::span<const Solid> floors) : origin_(origin), floors_(floors) {}

    /// Twice what as many boxes take, since other shapes have more faces.
    void reserve(std::size_t solids) { surfaces_.reserve(2 * 36 * solids); }
    /// A solid that `travels` carries its grid with it; the others share the world's.
    void add(const Solid& solid, const Placement& placement, const glm::vec4& color, bool travels);

    const std::vector<SurfaceVertex>& surfaces() const { return surfaces_; }
    const std::vector<glm::vec3>& shadows() const { return shadows_; }

private:
    void add_surface(const SolidFace& face, const Placement& placement, const glm::vec3& color, bool travels);
    void add_shadow(const SolidFace& face, const Solid& floor);

    Vec3 origin_;
    std::span<const Solid> floors_;
    std::vector<SurfaceVertex> surfaces_;
    std::vector<glm::vec3> shadows_;
};

/// Its own colour, or else the one for its kind.
glm::vec4 solid_color(const Solid& solid, const SceneColors& colors);

/// Where its label stands.
Vec3 label_anchor(const Solid& solid, double time);

} // namespace feelbench

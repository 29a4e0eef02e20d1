#include "core/levels/scenery/creases.h"

#include "core/assets/pose.h"
#include "core/kernel/collision/collision_world.h"

#include <map>

namespace feelbench {
namespace {

/// Skims over the edge at `point` by `way`, and then dips. `lift` is as far as the surface may rise or fall meanwhile.
Crease crease_at(const CollisionWorld& shape, const Vec3& point, const Vec3& way, const Vec3& lift) {
    const Vec3 beyond = point + way;
    if (shape.cast(point - way + lift, beyond + lift, 0, 0))
        return Crease::inner;
    return shape.cast(beyond + lift, beyond - lift, 0, 0) ? Crease::none : Crease::outer;
}

Crease crease_along(const CollisionWorld& shape, const Vec3& from, const Vec3& to, const Vec3& normal) {
    // Further than the model's floats are out by, and than the gaps that a modeller leaves by mistake.
    const double reach = std::max({0.002, 1e-3 * glm::distance(from, to), 1e-5 * glm::length(from)});
    const Vec3 way = unit_or(glm::cross(to - from, normal)) * reach;
    const Vec3 lift = normal * (reach * std::tan(radians(crease_angle)));
    // An edge may be flush for a part of its length only. The shares miss the joints between equal tiles.
    for (const double share : {0.47, 0.13, 0.89})
        if (const Crease crease = crease_at(shape, glm::mix(from, to, share), way, lift); crease != Crease::none)
            return crease;
    return Crease::none;
}

/// One of a model's triangles.
struct Face {
    StillMesh* mesh;
    std::size_t first; ///< in the mesh's indices

    const StillVertex& corner(int index) const { return mesh->vertices[mesh->indices[first + index % 3]]; }
    /// Along the normal, and twice as long as the area.
    Vec3 area_vector() const {
        const Vec3 start = corner(0).position;
        return glm::cross(Vec3(corner(1).position) - start, Vec3(corner(2).position) - start);
    }
    std::array<float, 6> edge(int from, int to) const {
        const glm::vec3 a = corner(from).position;
        const glm::vec3 b = corner(to).position;
        return {a.x, a.y, a.z, b.x, b.y, b.z};
    }
};

/// For each edge, taken the way that its triangle winds, that triangle's normal.
using EdgeNormals = std::map<std::array<float, 6>, glm::vec3>;

bool is_slight_bend(const Vec3& normal, const Vec3& other) {
    return glm::dot(normal, other) > std::cos(radians(crease_angle));
}

/// A triangle that has any gets corners of its own.
void mark_creases(const Face& face, const EdgeNormals& edges, const CollisionWorld& shape) {
    const Vec3 normal = glm::normalize(face.area_vector());
    std::array<Crease, 3> creases{};
    for (int index = 0; index < 3; ++index) {
        // Most edges lie within a smooth surface, and need no rays.
        const auto neighbour = edges.find(face.edge(index + 2, index + 1));
        if (neighbour == edges.end() || !is_slight_bend(normal, neighbour->second))
            creases[index] =
                crease_along(shape, face.corner(index + 1).position, face.corner(index + 2).position, normal);
    }
    if (creases == std::array<Crease, 3>{})
        return;
    for (int index = 0; index < 3; ++index) {
        StillVertex own = face.corner(index);
        own.creases[index] = static_cast<std::int8_t>(127 * static_cast<int>(creases[index]));
        // Smoothing across a crease would make a step look like a slope.
        if (!is_slight_bend(normal, own.normal))
            own.normal = normal;
        face.mesh->indices[face.first + index] = static_cast<std::uint32_t>(face.mesh->vertices.size());
        face.mesh->vertices.push_back(own);
    }
}

void drop_unused_vertices(StillMesh& mesh) {
    constexpr auto unused = std::numeric_limits<std::uint32_t>::max();
    std::vector<std::uint32_t> moved(mesh.vertices.size(), unused);
    std::vector<StillVertex> kept;
    for (std::uint32_t& index : mesh.indices) {
        if (moved[index] == unused) {
            moved[index] = static_cast<std::uint32_t>(kept.size());
            kept.push_back(mesh.vertices[index]);
        }
        index = moved[index];
    }
    mesh.vertices = std::move(kept);
}

StillMesh still_mesh(const Model& model, const Mesh& mesh) {
    StillMesh still{.indices = mesh.indices};
    still.vertices.reserve(mesh.vertices.size());
    for (const Vertex& vertex : rest_vertices(model, mesh))
        still.vertices.push_back({vertex.position, vertex.normal, vertex.uv, vertex.colour});
    return still;
}

/// The largest, if there are too many.
std::vector<Face> faces_to_crease(const Model& model, std::vector<StillMesh>& meshes, std::size_t most) {
    std::vector<Face> faces;
    faces.reserve(model.triangles());
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        // The outline of a leaf or a fence is in its texture.
        if (model.materials[model.meshes[index].material].cut_out)
            continue;
        for (Face face{&meshes[index], 0}; face.first < meshes[index].indices.size(); face.first += 3)
            if (glm::length(face.area_vector()) > 0)
                faces.push_back(face);
    }
    if (faces.size() > most) {
        std::ranges::nth_element(faces, faces.begin() + static_cast<std::ptrdiff_t>(most), std::greater(),
                                 [](const Face& face) { return glm::length(face.area_vector()); });
        faces.resize(most);
    }
    return faces;
}

} // namespace

std::vector<StillMesh> creased_meshes(const Model& model, const CollisionWorld& shape,
                                      const std::function<bool()>& keep_going, std::size_t most_triangles) {
    std::vector<StillMesh> meshes;
    meshes.reserve(model.meshes.size());
    for (const Mesh& mesh : model.meshes)
        meshes.push_back(still_mesh(model, mesh));
    const std::vector<Face> faces = faces_to_crease(model, meshes, most_triangles);
    EdgeNormals edges;
    for (auto face = faces.begin(); face != faces.end() && keep_going(); ++face)
        for (int index = 0; index < 3; ++index)
            edges.emplace(face->edge(index, index + 1), glm::normalize(face->area_vector()));
    for (auto face = faces.begin(); face != faces.end() && keep_going(); ++face)
        mark_creases(*face, edges, shape);
    for (StillMesh& mesh : meshes)
        drop_unused_vertices(mesh);
    return meshes;
}

} // namespace feelbench

#include "core/assets/skin_pieces.h"

#include <span>

namespace feelbench {
namespace {

constexpr std::uint32_t unplaced = ~std::uint32_t{0};

/// Adds the triangle's joints to the piece, unless they are more than it has room for.
bool take_joints(const Mesh& mesh, std::span<const std::uint32_t> triangle, std::size_t most, SkinPiece& piece) {
    const std::size_t before = piece.joints.size();
    for (const std::uint32_t index : triangle)
        for (int slot = 0; slot < 4; ++slot)
            if (const Vertex& vertex = mesh.vertices[index];
                vertex.weights[slot] > 0 && std::ranges::find(piece.joints, vertex.joints[slot]) == piece.joints.end())
                piece.joints.push_back(vertex.joints[slot]);
    if (piece.joints.size() <= most)
        return true;
    piece.joints.resize(before);
    return false;
}

Vertex renumbered(Vertex vertex, const std::vector<std::uint16_t>& joints) {
    for (int slot = 0; slot < 4; ++slot)
        vertex.joints[slot] =
            vertex.weights[slot] > 0 ? std::ranges::find(joints, vertex.joints[slot]) - joints.begin() : 0;
    return vertex;
}

} // namespace

std::vector<SkinPiece> skin_pieces(const Mesh& mesh, std::size_t most_joints) {
    std::vector<SkinPiece> pieces;
    std::vector<std::uint32_t> places(mesh.vertices.size());
    for (std::vector<std::uint32_t> waiting = mesh.indices; !waiting.empty();) {
        SkinPiece& piece = pieces.emplace_back(SkinPiece{{.material = mesh.material}});
        std::ranges::fill(places, unplaced);
        std::vector<std::uint32_t> later;
        for (std::size_t first = 0; first < waiting.size(); first += 3) {
            const std::span triangle(&waiting[first], 3);
            if (!take_joints(mesh, triangle, most_joints, piece)) {
                later.insert(later.end(), triangle.begin(), triangle.end());
                continue;
            }
            for (const std::uint32_t index : triangle) {
                if (places[index] == unplaced) {
                    places[index] = static_cast<std::uint32_t>(piece.mesh.vertices.size());
                    piece.mesh.vertices.push_back(renumbered(mesh.vertices[index], piece.joints));
                }
                piece.mesh.indices.push_back(places[index]);
            }
        }
        waiting = std::move(later);
    }
    return pieces;
}

} // namespace feelbench

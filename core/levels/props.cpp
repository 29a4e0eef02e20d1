#include "core/levels/props.h"

namespace feelbench {

std::vector<PropState> start_props(const Level& level, bool asleep) {
    std::vector<PropState> props;
    props.reserve(level.props.size());
    for (const Prop& prop : level.props)
        props.push_back({.placement = {rotation_matrix(prop.rotation), prop.center}, .asleep = asleep});
    return props;
}

Piece LevelProps::piece(std::size_t index) const {
    Piece piece = placed_piece(BoxShape{level_.props[index].size / 2.0}, states_[index].placement);
    piece.solid = static_cast<int>(level_.solids.size() + index);
    piece.moves = true;
    return piece;
}

void LevelProps::gather(const Bounds& bounds, std::vector<Piece>& pieces) const {
    for (std::size_t index = 0; index < states_.size(); ++index) {
        const Vec3& center = states_[index].placement.origin;
        const Vec3& size = level_.props[index].size;
        if (bounds.grown(Vec3((size.x + size.y + size.z) / 2)).overlaps({center, center}))
            pieces.push_back(piece(index));
    }
}

} // namespace feelbench

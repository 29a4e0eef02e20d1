#pragma once

#include "app/viewport/edit/pieces.h"

#include <functional>
#include <optional>

namespace feelbench {

/// One typed row of a piece: a number, or three.
struct PieceNumbers {
    const char* key;
    const char* label;
    const char* unit;
    const char* help;
    int count;
    double least;
    double most;
    double step;
    int decimals;
    /// Nothing if the piece has no such row.
    std::function<std::optional<Vec3>(const Level&, const PieceId&)> get;
    std::function<void(Level&, const PieceId&, const Vec3&)> set;
};

/// Their limits lie within those of a level file, so that what is typed can be opened again.
const std::vector<PieceNumbers>& piece_numbers();

} // namespace feelbench

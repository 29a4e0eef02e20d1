#pragma once

#include "core/kernel/math/vectors.h"

#include <QColor>
#include <QString>

#include <vector>

namespace feelbench {

/// What the Reach pane has the view draw. An `id` is what the view reports when that thing is clicked.
struct ReachDrawing {
    struct Dot {
        Vec3 at{0};       ///< at time 0
        int carrier = -1; ///< the moving solid that it goes with
        QColor color;
    };

    /// With one point, it is a pin.
    struct Path {
        int id = 0;
        std::vector<Vec3> points;
        QColor color;
        QString label;
        bool dashed = false;
        bool stressed = false;
    };

    std::vector<Dot> dots;
    std::vector<Path> paths;
    std::vector<std::pair<QString, QColor>> legend;
};

} // namespace feelbench

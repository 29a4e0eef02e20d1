#pragma once

#include "core/lessons/figure.h"

namespace feelbench {

/// A figure at one moment, in the world. The view and the worksheet both paint this. A colour is a symbol's; an empty
/// one is that of text.
struct Drawing {
    enum class Weight { faint, thin, normal, bold };

    struct Stroke {
        std::vector<Vec3> points; ///< one alone is a dot
        std::string color;
        Weight weight = Weight::normal;
        bool dashed = false;
        bool arrow = false; ///< at its last point
    };
    struct Label {
        Notation text;
        std::string color;
        Vec3 at{0};
        Vec3 away{0};       ///< the side of `at` that it prefers; with none it is centred there
        Vec3 along{0};      ///< the line that it names, if any, which it keeps to one side of
        bool minor = false; ///< a number on an axis: small, and left out where there is no room
    };
    struct Handle {
        Vec3 at{0};
        std::string color;
        std::size_t shape = 0;
    };

    std::vector<Stroke> strokes;
    std::vector<Label> labels;
    std::vector<Handle> handles;
};

/// What a figure is drawn from.
struct FigureMoment {
    SymbolValues values; ///< place the shapes
    SymbolValues shown;  ///< fill in the labels
    View camera;
    double span = 12;     ///< metres in view, which sets the size of arcs and ticks
    bool answered = true; ///< whether the step's prediction, if it has one, has its answer
};

Drawing draw_figure(std::span<const FigureShape> shapes, const FigureMoment& moment);

} // namespace feelbench

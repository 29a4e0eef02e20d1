#pragma once

#include "core/lessons/symbols.h"
#include "core/lessons/typeset.h"

// A figure as lesson.json describes it. drawing.h turns it into lines and labels for one moment.
namespace feelbench {

/// Where a vector of two parts lies in the world.
struct FigurePlane {
    Vec3 first{1, 0, 0};
    Vec3 second{0, 0, 1};

    /// A turn about it leads from the first axis to the second.
    Vec3 normal() const { return glm::cross(first, second); }
    bool is_ground() const { return second.z > 0; }
    Vec3 to_world(const Quantity& vector) const {
        return vector.size == 3 ? vector.parts : first * vector.parts.x + second * vector.parts.y;
    }
};

/// Words, letters and values, side by side.
struct FigureLabel {
    struct Piece {
        enum class Kind { fixed, value, own_value };

        Kind kind = Kind::fixed;
        Notation fixed;
        Expression value;
        std::string unit;
        int decimals = 2;
    };

    std::vector<Piece> pieces;
};

struct FigureShape {
    enum class Kind {
        point,
        text,
        arrow,
        components,
        line,
        triangle,
        angle,
        circle,
        axes,
        frame,
        box,
        curve,
        plot,
        near_plane,
    };
    enum class Show { always, before, after };

    Kind kind = Kind::point;
    /// What its kind's key holds. The maths of a shape is bound to the lesson's symbols, then the counters of
    /// `repeats`, and in the term of a curve or a plot then the variable that runs.
    std::vector<Expression> terms;
    std::vector<Expression> along; ///< the directions of axes or components; the start of an angle
    std::vector<Expression> over;  ///< the first and the last value of the variable that runs
    std::optional<Expression> at, scale, normal, mark, when;
    std::optional<Expression> length; ///< of axes; the radius of an angle's arc
    std::optional<double> tick;
    Range range{-1, 1}; ///< of a plot
    Vec2 size{6, 2};
    std::vector<Range> repeats;
    FigurePlane plane;

    FigureLabel label;
    std::vector<FigureLabel> part_labels; ///< of each side, component or axis
    std::string color;
    std::vector<std::string> part_colors;
    bool dashed = false;
    bool thin = false;
    bool closed = false;
    bool grid = false;
    Show show = Show::always;
    std::vector<int> dragged; ///< the symbols that its handle changes
    std::string place;        ///< its file and line
};

using FigureShapes = std::vector<FigureShape>;

} // namespace feelbench

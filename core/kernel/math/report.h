#pragma once

#include "core/kernel/math/vectors.h"

#include <memory>
#include <string_view>
#include <vector>

namespace feelbench {

struct RuleTrace;

/// One named thing that a step worked out on its way.
struct DebugShape {
    enum class Kind {
        number, ///< `value`
        point,  ///< `at`
        vector, ///< `extent`, drawn from `at`
        line,   ///< from `at` to `at + extent`
        circle, ///< level, of radius `value` round `at`
        sphere, ///< of radius `value` round `at`
    };

    std::string_view name; ///< a string literal, such as "move.wanted"
    Kind kind = Kind::number;
    Vec3 at{0};
    Vec3 extent{0};
    double value = 0;
};

/// Where a step explains itself, if it is given one. The view draws the marks and the lessons cite them.
struct Report {
    int agent = -1; ///< the one agent that reports, by its number in the trace
    std::vector<DebugShape> marks;
    std::vector<std::shared_ptr<const RuleTrace>> rules; ///< those that were written as formulas, as they ran

    void clear() {
        marks.clear();
        rules.clear();
    }

    void number(std::string_view name, double value) {
        marks.push_back({name, DebugShape::Kind::number, {}, {}, value});
    }
    void point(std::string_view name, const Vec3& at) { marks.push_back({name, DebugShape::Kind::point, at}); }
    void vector(std::string_view name, const Vec3& at, const Vec3& extent) {
        marks.push_back({name, DebugShape::Kind::vector, at, extent});
    }
    void line(std::string_view name, const Vec3& from, const Vec3& to) {
        marks.push_back({name, DebugShape::Kind::line, from, to - from});
    }
    void circle(std::string_view name, const Vec3& at, double radius) {
        marks.push_back({name, DebugShape::Kind::circle, at, {}, radius});
    }
    void sphere(std::string_view name, const Vec3& at, double radius) {
        marks.push_back({name, DebugShape::Kind::sphere, at, {}, radius});
    }

    /// The first mark of that name, or null.
    const DebugShape* find(std::string_view name) const {
        const auto found = std::ranges::find(marks, name, &DebugShape::name);
        return found == marks.end() ? nullptr : &*found;
    }
};

} // namespace feelbench

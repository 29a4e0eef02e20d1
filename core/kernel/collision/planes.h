#pragma once

#include "core/kernel/math/vectors.h"

#include <array>

// What is left of a motion once planes have had their say. There is no world in sight here.
namespace feelbench {

/// The normals of the surfaces that one move has met. Past a few, the oldest is forgotten.
class Planes {
public:
    void add(const Vec3& normal) {
        if (count_ == normals_.size())
            std::copy(normals_.begin() + 1, normals_.end(), normals_.begin());
        else
            ++count_;
        normals_[count_ - 1] = normal;
    }
    bool empty() const { return count_ == 0; }
    const Vec3* begin() const { return normals_.data(); }
    const Vec3* end() const { return normals_.data() + count_; }

private:
    std::array<Vec3, 5> normals_;
    std::size_t count_ = 0;
};

/// How much ground with this normal rises for each metre along X and along Z.
inline Vec2 gradient_of(const Vec3& normal) {
    return flat(normal) * (-1 / normal.y);
}

/// The motion nearest to `wanted` that enters no wall, while following ground of that gradient.
Vec2 along_walls(const Vec2& wanted, const Planes& walls, const Vec2& gradient = Vec2(0));

struct AirSlide {
    Vec3 motion{0};
    bool wedged = false; ///< falling, but held up between planes that are each too steep to stand on
    Vec3 wedge_normal = up;
};

/// The motion through the air that enters no plane. A plane that is steeper than `min_up` allows never lifts it.
AirSlide along_planes(const Vec3& wanted, const Planes& planes, double min_up);

} // namespace feelbench

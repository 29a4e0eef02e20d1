#pragma once

#include "core/levels/level.h"

#include <LinearMath/btTransform.h>

namespace feelbench {

inline btVector3 to_bullet(const Vec3& v) {
    return {static_cast<btScalar>(v.x), static_cast<btScalar>(v.y), static_cast<btScalar>(v.z)};
}

inline Vec3 from_bullet(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}

inline btTransform to_bullet(const Placement& placement) {
    const btMatrix3x3 rows(to_bullet(placement.axes[0]), to_bullet(placement.axes[1]), to_bullet(placement.axes[2]));
    return btTransform(rows.transpose(), to_bullet(placement.origin));
}

inline Placement from_bullet(const btTransform& transform) {
    const btMatrix3x3 rows = transform.getBasis().transpose();
    return {{from_bullet(rows[0]), from_bullet(rows[1]), from_bullet(rows[2])}, from_bullet(transform.getOrigin())};
}

} // namespace feelbench

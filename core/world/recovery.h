#pragma once

#include "core/world/mover.h"

namespace feelbench {

/// A place near `feet` where the body is in no solid's surface. `nearby` is used as working memory.
Vec3 pushed_free(const Scene& scene, const MoverRules& rules, const Vec3& feet, Nearby& nearby);

/// As pushed_free(), and also out of the hollow of a closed mesh, which takes rays to notice.
Vec3 placed_free(const Scene& scene, const MoverRules& rules, const Vec3& feet, Nearby& nearby);

} // namespace feelbench

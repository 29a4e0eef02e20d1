#pragma once

#include "core/kernel/collision/mover.h"

namespace feelbench {

/// A place near `feet` where the body is in no solid's surface. What a moving solid pushes never passes through a fixed
/// one: it slips out to the side, or there is no such place and it is crushed. `nearby` is used as working memory.
std::optional<Vec3> pushed_free(const Scene& scene, const MoverRules& rules, const Vec3& feet, Nearby& nearby);

/// A free place however far off, and also out of the hollow of a closed mesh, which takes rays to notice.
Vec3 placed_free(const Scene& scene, const MoverRules& rules, const Vec3& feet, Nearby& nearby);

} // namespace feelbench

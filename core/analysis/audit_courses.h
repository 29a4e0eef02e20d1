#pragma once

#include "core/analysis/metrics.h"

namespace feelbench {

/// A short walk against one kind of geometry.
struct AuditCourse {
    std::string name; ///< "wall", "slope" or "steps"
    Playthrough walk;
};

/// They are sized for the body, so that it is never asked to climb what it cannot. One that takes no steps gets none.
std::vector<AuditCourse> audit_courses(const BodyParams& body);

} // namespace feelbench

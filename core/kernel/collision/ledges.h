#pragma once

#include "core/kernel/collision/mover.h"

// A capsule meets a step on its round bottom, where the normal says nothing of the step's height. Short rays do.
namespace feelbench {

/// The furthest that these rays go past the point of contact.
inline constexpr double ledge_probe_reach = 0.12;
/// Heights closer than this count as equal.
inline constexpr double ledge_tolerance = 3e-3;

/// Whether the body can stand on this contact: it is flat enough, or it is the edge of a step.
bool gives_support(const Nearby& nearby, const MoverRules& rules, const Hit& hit);

/// The height that a step at this contact is measured from: the ground at its foot, or what is stood on if higher.
double step_base(const Nearby& nearby, const MoverRules& rules, const Hit& hit, const GroundInfo& standing);

/// The height of the tread just past this contact, if there is one within a step of `base`.
std::optional<double> tread_beyond(const Nearby& nearby, const MoverRules& rules, const Hit& hit, double base);

} // namespace feelbench

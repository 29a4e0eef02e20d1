#pragma once

#include <functional>
#include <vector>

namespace feelbench {

using Numbers = std::vector<double>;

/// Walks downhill from `start` by Levenberg-Marquardt, and returns where the sum of squares stopped falling.
/// `residuals` must always give the same count, at least that of `start`, or none to end the walk at once.
/// Slopes are taken over `reach` either way, which steps over the ripple that whole ticks cause.
Numbers least_squares(const std::function<Numbers(const Numbers&)>& residuals, const Numbers& start, double reach);

} // namespace feelbench

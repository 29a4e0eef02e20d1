#pragma once

#include <span>
#include <string>

namespace feelbench {

/// The chance of a split at least this uneven if both were liked equally: the two-sided sign test. For the first and
/// second of more than two, it still tests whether the first is the favourite.
double chance_of_split(int first, int second);

struct ShareInterval {
    double low = 0;
    double high = 1;
};

/// The exact 95% interval, Clopper and Pearson's, for the share of all players who would choose it.
ShareInterval share_interval(int chosen, int total);

/// Who leads and how sure that is, in sentences. `undecided` felt no difference.
std::string votes_text(std::span<const std::string> names, std::span<const int> votes, int undecided);

} // namespace feelbench

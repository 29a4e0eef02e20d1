#include "core/playtest/votes.h"

#include "core/io/counted.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace feelbench {
namespace {

constexpr double convincing_chance = 0.05;

std::string chance_text(double chance) {
    return chance < 0.001 ? "less than 0.1%" : fmt::format("{:.{}f}%", 100 * chance, chance < 0.1 ? 1 : 0);
}

double chance_of_at_least(int chosen, int total, double share) {
    double fewer = 0;
    double log_term = total * std::log1p(-share);
    for (int count = 0; count < chosen; ++count) {
        fewer += std::exp(log_term);
        log_term += std::log((total - count) * share / ((count + 1) * (1 - share)));
    }
    return 1 - fewer;
}

/// The smallest true share under which so many votes would not be a surprise.
double lowest_share(int chosen, int total) {
    double low = 0;
    double high = 1;
    for (int halving = 0; halving < 40; ++halving) {
        const double share = (low + high) / 2;
        (chance_of_at_least(chosen, total, share) < convincing_chance / 2 ? low : high) = share;
    }
    return low;
}

} // namespace

double chance_of_split(int first, int second) {
    return std::min(2 * chance_of_at_least(std::max(first, second), first + second, 0.5), 1.0);
}

ShareInterval share_interval(int chosen, int total) {
    return {lowest_share(chosen, total), 1 - lowest_share(total - chosen, total)};
}

std::string votes_text(std::span<const std::string> names, std::span<const int> votes, int undecided) {
    std::vector<std::size_t> order(votes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t index) { return votes[index]; });
    const int total = std::reduce(votes.begin(), votes.end());
    const auto [first, second] = std::pair{order[0], order[1]};
    const std::string rest = undecided > 0 ? fmt::format(" {} felt no difference.", counted(undecided, "player")) : "";
    if (total == 0)
        return "Nobody chose a favourite." + rest;
    if (votes[first] == votes[second])
        return fmt::format("No favourite: {} and {} have {} each.{}", names[first], names[second],
                           counted(votes[first], "vote"), rest);

    const double chance = chance_of_split(votes[first], votes[second]);
    const ShareInterval share = share_interval(votes[first], total);
    const std::string lead =
        chance < convincing_chance ? "Players prefer " + names[first] : "Not sure yet: " + names[first] + " leads";
    return fmt::format("{}, with {} of {}. If it and {} were liked equally, luck would give a gap this wide in {} "
                       "of tests. With 95% confidence, its true share is between {:.0f}% and {:.0f}%.{}",
                       lead, votes[first], counted(total, "vote"), names[second], chance_text(chance), 100 * share.low,
                       100 * share.high, rest);
}

} // namespace feelbench

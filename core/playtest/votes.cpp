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

} // namespace

double chance_of_split(int first, int second) {
    const int total = first + second;
    double tail = 0;
    double log_term = -total * std::log(2.0);
    for (int count = 0; count <= std::min(first, second); ++count) {
        tail += std::exp(log_term);
        log_term += std::log(static_cast<double>(total - count) / (count + 1));
    }
    return std::min(2 * tail, 1.0);
}

ShareInterval share_interval(int chosen, int total) {
    if (total == 0)
        return {};
    constexpr double z = 1.959964;
    const double middle = (chosen + z * z / 2) / (total + z * z);
    const double half =
        z * std::sqrt(static_cast<double>(chosen) * (total - chosen) / total + z * z / 4) / (total + z * z);
    return {std::max(middle - half, 0.0), std::min(middle + half, 1.0)};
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
                       "of tests. Its true share is likely between {:.0f}% and {:.0f}%.{}",
                       lead, votes[first], counted(total, "vote"), names[second], chance_text(chance), 100 * share.low,
                       100 * share.high, rest);
}

} // namespace feelbench

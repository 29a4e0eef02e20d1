#pragma once

#include "core/analysis/differences.h"
#include "core/analysis/metrics.h"
#include "core/analysis/search.h"

#include <array>

namespace feelbench {

/// Two presets side by side. Each pair is A and then B.
struct AbReport {
    struct Outcome {
        const Metric* metric = nullptr;
        std::array<double, 2> values{}; ///< NaN where there is none

        /// How far apart they are, as a share of the larger; 1 if only one has a value.
        double gap() const;
        /// By enough to be seen in four digits.
        bool differs() const { return gap() > 5e-4; }
    };

    struct Graph {
        std::string title;
        std::string across;
        std::array<std::vector<Vec2>, 2> lines;
        bool to_scale = false; ///< both axes are lengths
    };

    std::array<std::string, 2> names;
    std::string take; ///< a sentence on what was played
    std::vector<Difference> differences;
    std::vector<Outcome> outcomes; ///< those that differ most first
    std::vector<Graph> graphs;
};

inline constexpr std::size_t report_graph_limit = 6;

/// Measures both, and plays `take` under both. Its graphs are a jump, the path from above, and then as many of
/// `channel_keys` as have values and fit. With no take, it plays a standard one. Throws if a preset diverges.
AbReport compare_presets(const Preset& a, const Preset& b, const Playthrough* take,
                         std::span<const std::string> channel_keys, const Progress& progress = {});

} // namespace feelbench

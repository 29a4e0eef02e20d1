#pragma once

#include "core/analysis/search.h"
#include "core/levels/level.h"

namespace feelbench {

/// The sizes that a level designer builds to, measured by simulation.
struct MetricsSheet {
    /// The widest gaps to a ledge that is `rise` higher. NaN where no gap is crossed.
    struct Band {
        double rise = 0;
        double easy = 0;
        double tight = 0; ///< with the press on the last tick that works
    };

    struct Moves {
        std::string name;
        std::vector<Band> bands; ///< by rise, up to the highest that can be landed on
        double highest_ledge = 0;

        /// Null if it has none at that rise.
        const Band* at(double rise) const;
    };

    struct Clearance {
        std::string_view key;
        std::string_view label;
        double value = 0;
        std::string_view unit;
        std::string_view help;
    };

    std::string preset_name;
    int easy_ticks = 0; ///< the timing window that an easy gap leaves
    std::vector<Moves> moves;
    std::vector<Clearance> clearances;

    /// NaN if it has none.
    double clearance(std::string_view key) const;
};

MetricsSheet measure_sheet(const Preset& preset, const Progress& progress = {});

/// Columns: moves, item, rise, easy, limit, unit.
std::string sheet_csv(const MetricsSheet& sheet);

/// A level with a labelled obstacle for each of the sheet's sizes.
Level gym_for(const MetricsSheet& sheet);

} // namespace feelbench

#pragma once

#include "core/playtest/replay.h"
#include "core/playtest/results_file.h"

namespace feelbench {

inline constexpr std::size_t results_file_limit = 2000;

/// Told the share done. Returns false to stop, and what is returned then is incomplete.
using ResultsProgress = std::function<bool(double done)>;

/// A file that was handed in.
struct ResultsRow {
    enum class Status { counted, damaged, repeated, foreign };

    Path file;
    Status status = Status::counted;
    std::string problem; ///< why it is not counted, or why a take of it does not replay
    Response response;
    /// For each take. There is none if the tool does not get the page's checksum.
    std::vector<std::optional<TakeReplay>> replays;

    std::string_view status_text() const;
    /// "kim.json is damaged: line 3: ..."
    std::string problem_text() const;
    /// The name that the player gave, or else the file's.
    std::string player() const;
};

/// The takes of one variant, by one player or by all.
struct Tally {
    int votes = 0;
    int takes = 0;
    int slow_takes = 0; ///< with a low frame rate
    int inexact = 0;    ///< takes that do not replay, so that their missed jumps are unknown
    double seconds = 0;
    std::vector<double> goal_times; ///< of each player's first take that got there
    int falls = 0;
    int late = 0;
    int early = 0;
    int fell_short = 0;

    void add(const ResultsRow& row, std::size_t variant);
    std::optional<double> median_goal_time() const;
};

/// Mishaps that are within a few steps of each other.
struct TroubleSpot {
    struct Case {
        const ResultsRow* row;
        std::size_t take;
        const Mishap* mishap;
    };

    Vec3 place{0};
    std::vector<Case> cases;

    /// "3 falls, 2 late jumps"
    std::string text() const;
};

struct Results {
    Playtest playtest;                  ///< the one that most files are from; it has no variants if none is counted
    std::shared_ptr<const World> world; ///< null if the level cannot be loaded
    std::vector<ResultsRow> rows;

    int players() const;
    Tally tally(std::size_t variant) const;
    /// Of one variant, or of all.
    std::vector<TroubleSpot::Case> mishaps(std::optional<std::size_t> variant = {}) const;
    /// The worst first.
    std::vector<TroubleSpot> trouble_spots() const;
    /// See votes_text(). Empty unless the test is blind.
    std::string verdict() const;
    /// Its times and its failures, in sentences.
    std::string figures(std::size_t variant) const;
    /// "Kim chose Floaty (A was Tight, B was Floaty)", for a row that is counted.
    std::string byline(const ResultsRow& row) const;
    /// How many files count and how many takes replay, in sentences.
    std::string soundness() const;
};

/// A folder stands for its JSON files, and for any others that look like results. Throws past the limit.
std::vector<Path> results_files(const std::vector<Path>& paths);

/// Reads each file and replays its takes. A bad file gets a row that says so.
Results gather_results(const std::vector<Path>& files, const ResultsProgress& progress = {});

/// A row for each file.
std::string results_csv(const Results& results);

} // namespace feelbench

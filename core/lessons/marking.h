#pragma once

#include "core/lessons/lesson.h"

namespace feelbench {

class Worlds;

/// How one preset did at a lesson's challenge.
struct Attempt {
    Path file;
    std::string name;             ///< its path from the folder that was marked
    std::vector<double> measured; ///< each goal's worst; none if it could not be run
    /// For each goal, which of its unseen runs missed while the run on show did not; or else -1.
    std::vector<int> missed_unseen;
    int goals_met = 0;
    Settings values;                        ///< of the parameters that may change
    std::vector<std::string> other_changes; ///< the keys that it changed and may not; they took no part
    Warnings warnings;
    std::string problem; ///< why it could not be run

    bool passed() const { return !measured.empty() && goals_met == std::ssize(measured); }
    /// "pass", "fail" or "error".
    std::string_view result() const { return passed() ? "pass" : problem.empty() ? "fail" : "error"; }
};

/// Runs the lesson's start with those of the preset's values that may change, so nothing else in it can count.
/// Whatever is wrong with the preset becomes the attempt's problem; neither of these throws for it.
Attempt attempt_challenge(const Lesson& lesson, const Preset& preset);

/// The preset's values of the parameters that may change, in the challenge's order.
Settings allowed_values(const Lesson& lesson, const Preset& preset);
Attempt attempt_values(const Lesson& lesson, const Settings& values, Worlds& worlds);
/// Quicker than an attempt, since it stops at the first miss.
bool passes_challenge(const Lesson& lesson, const Settings& values, Worlds& worlds);

struct Submission {
    Path file;
    std::string name;
};

Attempt mark_submission(const Lesson& lesson, const Submission& submission);

/// Each path that is a file, and every file in each that is a folder or in its subfolders, in the order of their
/// names. Hidden files and .csv files, such as the last marks, are left out of folders. Throws if a path is not there.
std::vector<Submission> find_submissions(std::span<const Path> paths);

/// Throws if writing to `marks` would replace a student's work.
void require_not_submitted(const Path& marks, std::span<const Submission> submissions);

/// The first few, with commas.
std::string key_list(const std::vector<std::string>& keys);

inline constexpr int first_goal_column = 3;

/// The headings, and an attempt's cells under them.
std::vector<std::string> mark_columns(const Lesson& lesson);
std::vector<std::string> mark_cells(const Lesson& lesson, const Attempt& attempt);
std::string marks_csv(const Lesson& lesson, std::span<const Attempt> attempts);

} // namespace feelbench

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
/// The keys that it changes and may not.
std::vector<std::string> other_changes(const Lesson& lesson, const Preset& preset);
Attempt attempt_values(const Lesson& lesson, const Settings& values, Worlds& worlds);
/// Quicker than an attempt, since it stops at the first miss.
bool passes_challenge(const Lesson& lesson, const Settings& values, Worlds& worlds);

/// The challenge as it was before it asked for a written rule. One with no `goals_without_rule` stays as it is.
Lesson without_rule(Lesson lesson);

struct Submission {
    Path file;
    std::string name;
};

/// One preset file against the lesson as it is, whoever saved it. class_marks.h marks students.
Attempt mark_submission(const Lesson& lesson, const Submission& submission);

/// The first few, with commas.
std::string key_list(const std::vector<std::string>& keys);

} // namespace feelbench

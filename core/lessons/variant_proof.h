#pragma once

#include "core/lessons/guessing.h"

namespace feelbench {

/// How often one student's answer may pass for another.
inline constexpr double most_shared = 0.1;

/// What running every student's numbers shows.
struct VariantProof {
    int variants = 0;
    /// The variants that cannot be read, that the start passes, or that no answer was found for.
    Warnings mistakes;
    /// How often one student's answer passes for another, who may have the same numbers.
    PassRate shared;
};

/// Each variant's answer is solution.json with the challenge's "answer" on top. Without an "answer", it is searched
/// for. `pairs` is the most pairs of students to try; if there are no more than that, all are tried.
VariantProof prove_variants(const Lesson& lesson, int pairs);

} // namespace feelbench

#pragma once

#include "core/lessons/lesson.h"

#include <set>
#include <string>

namespace feelbench {

/// What is left of a written rule when it has been disguised.
struct RuleLikeness {
    /// A hash of what it works out. Names, spacing, comments, unused lines, the order of a sum's or a product's two
    /// sides, and how it is cut into lines make no difference.
    std::uint32_t maths = 0;
    int lines = 0;                  ///< that the result depends on
    int size = 0;                   ///< the numbers, names and operations in those lines
    std::set<std::string> comments; ///< those of three words or more, without case or punctuation
};

/// A number in the rule that is one of `numbers` counts as that number's name, and not as its value.
RuleLikeness likeness_of(const Rule& rule, std::span<const StudentNumber> numbers);

} // namespace feelbench

#pragma once

#include "core/lessons/lesson.h"

namespace feelbench {

/// The lessons on offer: the built-in ones in their order, and then those that were opened from folders.
class Course {
public:
    using Lessons = std::vector<std::shared_ptr<const Lesson>>;

    /// Read on first use. A lesson that cannot be read is left out, and its mistake is in problems().
    const Lessons& lessons();
    const Warnings& problems() const { return problems_; }

    /// Reads a lesson afresh, from a folder or a zip file, and remembers its folder. Throws at a mistake in it.
    std::shared_ptr<const Lesson> open(std::string_view path_or_id, Warnings& warnings);
    /// Null after the last.
    std::shared_ptr<const Lesson> after(const Lesson& lesson);

private:
    std::optional<Lessons> lessons_;
    Warnings problems_;
};

/// "3. Smoothing", or the title alone if it has no number.
std::string numbered_title(const Lesson& lesson);

} // namespace feelbench

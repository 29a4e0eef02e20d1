#pragma once

#include "core/io/error.h"

#include <set>
#include <string_view>

namespace feelbench {

/// The spellings by which two names or IDs count as one. "Lee, Ann", "ann lee" and Canvas's "leeann" all share one.
using NameKeys = std::set<std::string>;
NameKeys name_keys(std::string_view name);
bool share_a_key(const NameKeys& a, const NameKeys& b);

struct ListedStudent {
    std::string name;
    std::vector<std::string> ids; ///< numbers, user names and e-mail addresses
};

/// A student on each line, or a table as Moodle, Canvas and Blackboard export one. `text` is UTF-8.
std::vector<ListedStudent> parse_class_list(std::string_view text, const std::string& source);
std::vector<ListedStudent> read_class_list(const Path& file);

} // namespace feelbench

#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace feelbench {

/// The words of a person's name, without case, accents or punctuation: "O'Neil, Zoë" gives "oneil" and "zoe".
std::vector<std::string> name_words(std::string_view name);

} // namespace feelbench

#pragma once

#include <fmt/format.h>

namespace feelbench {

/// "1 clip" or "2 clips".
template <class Count>
std::string counted(Count count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace feelbench

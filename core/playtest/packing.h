#pragma once

#include <string>
#include <string_view>

namespace feelbench {

/// Compressed by zlib and spelled in base64, as the page does it.
std::string packed(std::string_view bytes);

/// Throws if it is damaged, or holds more than `json_limit_mb`.
std::string unpacked(std::string_view text);

} // namespace feelbench

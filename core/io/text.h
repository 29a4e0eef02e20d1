#pragma once

#include "core/io/error.h"
#include "core/kernel/params/words.h"

#include <optional>
#include <span>
#include <string_view>

namespace feelbench {

/// Paths are shown, stored and typed as UTF-8 on every system.
std::string to_text(const Path& path);
Path to_path(std::string_view text);

/// The whole file. Throws if it cannot be read or is larger than `limit_mb` megabytes.
std::string read_bytes(const Path& file, std::size_t limit_mb);

/// UTF-8 with LF line ends, from UTF-8 or from what a byte-order mark names. Throws, naming `source` and the line, at
/// bytes that are not text: nothing in a file says which older code page it is in.
std::string require_text(std::string_view bytes, std::string_view source);

/// The same, for what must not be refused, such as a name inside a model. A bad byte is shown as "%XE9".
std::string decode_text(std::string_view bytes);

inline std::string read_text(const Path& file, std::size_t limit_mb) {
    return require_text(read_bytes(file, limit_mb), to_text(file));
}

/// A finite number written with a decimal point, whatever the locale.
std::optional<double> parse_number(std::string_view text);

} // namespace feelbench

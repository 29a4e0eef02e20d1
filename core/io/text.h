#pragma once

#include "core/io/error.h"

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

std::string_view trimmed(std::string_view text);
/// ASCII letters in lower case.
std::string lowered(std::string_view text);
/// Short enough to quote in a message.
std::string excerpt(std::string_view text);

/// A finite number written with a decimal point, whatever the locale.
std::optional<double> parse_number(std::string_view text);

/// The candidate that is fewest edits from `word`, or nothing if there are none.
std::string nearest_word(std::string_view word, std::span<const std::string> candidates);

} // namespace feelbench

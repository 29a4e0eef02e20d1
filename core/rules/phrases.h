#pragma once

#include "core/rules/code.h"

// How each language says each thing. In a phrase, $0 to $9 are its parts, &0 is a part that may be changed in place,
// and $N is the number of parts in its vectors.
namespace feelbench {

/// Of a thing with `size` parts. A key is found as "add.3", or else as "add.v" for any vector, or else as "add".
std::string_view code_phrase(CodeLanguage language, std::string_view key, int size = 1);

/// The definitions of the helpers that `code` uses.
std::string code_helpers_for(CodeLanguage language, std::string_view code);

/// Whether the language, or any phrase in it, needs that name for itself.
bool is_reserved_in(CodeLanguage language, std::string_view name);

} // namespace feelbench

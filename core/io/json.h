#pragma once

#include "core/io/error.h"
#include "core/kernel/params/json_document.h"

namespace feelbench {

/// A JsonDocument that throws its failures.
class JsonFile : public JsonDocument {
public:
    JsonFile(std::string_view text, std::string source);
    static JsonFile read(const Path& file);

    [[noreturn]] void fail(std::string_view key, std::string_view cause) const { throw Error(complaint(key, cause)); }
    void require_format(std::string_view wanted, int newest) const { throw_if(check_format(wanted, newest)); }
};

/// Strict, indented JSON with a final newline. Lists of numbers stay on one line, and 2.0 is written 2.
std::string json_text(const Json& value);

} // namespace feelbench

#pragma once

#include "core/io/error.h"

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <memory>
#include <string_view>

namespace feelbench {

using Json = nlohmann::ordered_json;

inline constexpr std::size_t json_limit_mb = 16;

/// JSON as people save it, comments and trailing commas included, that knows the line of each of its values.
/// A key here is a dotted path, such as "solids.2.size".
class JsonFile {
public:
    /// Throws on a syntax error, a repeated key, or a limit passed. `source` names the text in messages.
    JsonFile(std::string_view text, std::string source);
    static JsonFile read(const Path& file);

    const Json& root() const { return *root_; }
    const std::string& source() const { return source_; }
    bool has_comments() const { return has_comments_; }

    /// "hero.json, line 4: body.radius", with the line of the nearest enclosing value if the key is absent.
    std::string place(std::string_view key) const;
    [[noreturn]] void fail(std::string_view key, std::string_view cause) const;

    /// The "format" that the file declares, or nothing.
    std::string format() const;
    /// Throws unless the file is of that format, in a version up to `newest`.
    void require_format(std::string_view wanted, int newest) const;

private:
    std::shared_ptr<Json> root_;
    std::string source_;
    std::map<std::string, int, std::less<>> lines_;
    bool has_comments_ = false;
};

/// Strict, indented JSON with a final newline. Lists of numbers stay on one line, and 2.0 is written 2.
std::string json_text(const Json& value);

/// A value as a message names it: `the text "fast"`, `a list`, `null`.
std::string describe_json(const Json& value);

} // namespace feelbench

#pragma once

#include "core/kernel/params/words.h"

#include <nlohmann/json_fwd.hpp>

#include <map>
#include <memory>

namespace feelbench {

using Json = nlohmann::ordered_json;

inline constexpr std::size_t json_limit_mb = 16;

/// JSON as people save it, comments and trailing commas included, that knows the line of each of its values.
/// A key here is a dotted path, such as "solids.2.size".
class JsonDocument {
public:
    /// Fails on a syntax error, a repeated key, or a limit passed. `source` names the text in messages.
    [[nodiscard]] Failure parse(std::string_view text, std::string source);

    const Json& root() const { return *root_; }
    const std::string& source() const { return source_; }
    bool has_comments() const { return has_comments_; }

    /// "hero.json, line 4: body.radius", with the line of the nearest enclosing value if the key is absent.
    std::string place(std::string_view key) const;
    std::string complaint(std::string_view key, std::string_view cause) const {
        return message(place(key), ": ", cause);
    }

    /// The "format" that the text declares, or nothing.
    std::string format() const;
    /// Fails unless the text is of that format, in a version up to `newest`.
    [[nodiscard]] Failure check_format(std::string_view wanted, int newest) const;

private:
    std::shared_ptr<Json> root_;
    std::string source_;
    std::map<std::string, int, std::less<>> lines_;
    bool has_comments_ = false;
};

/// A value as a message names it: `the text "fast"`, `a list`, `null`.
std::string describe_json(const Json& value);

} // namespace feelbench

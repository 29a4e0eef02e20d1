#pragma once

#include "core/io/json.h"
#include "core/kernel/params/param.h"

#include <optional>
#include <span>

namespace feelbench {

/// One value in a JSON file, perhaps absent, that reports a mistake with its own line and key.
class JsonField {
public:
    explicit JsonField(const JsonFile& file);

    JsonField operator[](std::string_view name) const;
    explicit operator bool() const { return value_ != nullptr; }
    /// The last part of its key.
    const std::string& name() const { return name_; }
    std::string place() const { return file_->place(key_); }
    [[noreturn]] void fail(std::string_view cause) const { file_->fail(key_, cause); }

    /// Each of these fails if the value is absent or of another type.
    std::string text() const;
    bool flag() const;
    double number(Range valid) const;
    int integer(Range valid) const;
    /// A number, true or false, a text or a list of points.
    Value value() const;
    /// The index of its text among `words`.
    std::size_t choice(std::span<const std::string> words) const;

    bool is_text() const;
    bool is_number() const;
    bool is_flag() const;
    bool is_list() const;
    std::string text_or(std::string fallback) const { return value_ ? text() : std::move(fallback); }
    /// Of a list, and of an object; none if it is absent.
    std::vector<JsonField> items() const;
    std::vector<JsonField> members() const;
    /// Fails on any other member, since a misspelt key would change a lesson without a word.
    void allow_only(const std::vector<std::string>& names) const;

    /// Runs `action`, and gives this place to any Error that it throws.
    template <class Action>
    auto locate_errors(Action action) const {
        try {
            return action();
        } catch (const Error& error) {
            fail(error.what());
        }
    }

private:
    JsonField child(std::string name, const Json* value) const;
    void expect(bool holds, std::string_view wanted) const;

    const JsonFile* file_;
    const Json* value_;
    std::string key_;
    std::string name_;
};

} // namespace feelbench

#include "core/io/json.h"

#include "core/io/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace feelbench {
namespace {

constexpr std::size_t depth_limit = 64;
constexpr std::size_t member_limit = 1000;
constexpr std::size_t key_length_limit = 1000;

/// Overwrites comments and trailing commas with spaces, so that every other character keeps its line.
std::string strict_json(std::string_view relaxed, bool& has_comments) {
    std::string text(relaxed);
    std::size_t comma = std::string::npos;
    char previous = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = std::string_view(text).substr(at);
        const char letter = rest[0];
        if (rest.starts_with("//") || rest.starts_with("/*")) {
            const std::string_view closer = rest[1] == '/' ? "\n" : "*/";
            const std::size_t found = rest.find(closer, 2);
            if (found == std::string_view::npos && closer != "\n")
                break;
            const std::size_t length = found == std::string_view::npos ? rest.size() : found + closer.size();
            std::replace_if(
                &text[at], &text[at] + length, [](char c) { return c != '\n'; }, ' ');
            at += length - 1;
            has_comments = true;
            continue;
        }
        if (letter == ' ' || letter == '\t' || letter == '\n')
            continue;
        if ((letter == '}' || letter == ']') && comma != std::string::npos)
            text[comma] = ' ';
        comma = letter == ',' && previous != '[' && previous != '{' ? at : std::string::npos;
        previous = letter;
        if (letter == '"')
            for (++at; at < text.size() && text[at] != '"'; ++at)
                at += text[at] == '\\' ? 1 : 0;
    }
    return text;
}

/// Hands characters to the parser and counts the lines that it has been given.
struct CountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    int* line;

    const char& operator*() const { return *at; }
    CountingIterator& operator++() {
        *line += *at++ == '\n' ? 1 : 0;
        return *this;
    }
    bool operator==(const CountingIterator& other) const { return at == other.at; }
};

/// Builds the tree from the parser's events, noting lines and holding the limits.
class TreeBuilder final : public Json::json_sax_t {
public:
    TreeBuilder(Json& root, const std::string& source, std::map<std::string, int, std::less<>>& lines)
        : root_(root), source_(source), lines_(lines) {}

    int line = 1;

    bool null() override { return add(nullptr) != nullptr; }
    bool boolean(bool value) override { return add(value) != nullptr; }
    bool number_integer(number_integer_t value) override { return add(value) != nullptr; }
    bool number_unsigned(number_unsigned_t value) override { return add(value) != nullptr; }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value) != nullptr; }
    bool string(string_t& value) override { return add(std::move(value)) != nullptr; }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
    bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        const Json& object = *open_.back().value;
        if (name.size() > key_length_limit)
            fail(fmt::format("a key is longer than the limit of {} characters", key_length_limit));
        if (object.size() >= member_limit)
            fail(fmt::format("an object has more than the limit of {} keys", member_limit));
        if (object.contains(name))
            fail(fmt::format("{}{} is given twice; keep one of them", open_.back().prefix, excerpt(name)));
        name_ = name;
        note_line(open_.back().prefix + name);
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& token, const Json::exception& error) override {
        // The library's message starts with a code and a position, and quotes a token that may be megabytes long.
        std::string_view cause = error.what();
        if (const auto dash = cause.find(" - "); dash != std::string_view::npos)
            cause.remove_prefix(dash + 3);
        else
            cause.remove_prefix(cause.find("] ") + 2);
        cause = cause.substr(0, std::min(cause.find("; last read"), cause.find(" parsing '")));
        const std::string_view tail =
            std::string_view(token).substr(token.size() - std::min<std::size_t>(token.size(), 30));
        const std::string after = name_.empty() ? "" : fmt::format(", after \"{}\"", excerpt(name_));
        const bool quotable = !tail.empty() && tail.find("<U+") == std::string_view::npos && (tail[0] & 0x80) == 0;
        fail(fmt::format("not valid JSON{}: {}{}", after, cause,
                         quotable ? fmt::format(" (at '{}')", excerpt(decode_text(trimmed(tail)))) : ""));
    }

private:
    struct Open {
        Json* value;
        std::string prefix;
    };

    [[noreturn]] void fail(std::string_view cause) const {
        throw Error(fmt::format("{}, line {}: {}", source_, line, cause));
    }

    void note_line(const std::string& path) {
        // Past these, a message falls back on the line of an enclosing value.
        if (lines_.size() < 200'000 && path.size() < 200)
            lines_.emplace(path, line);
    }

    Json* add(Json value) {
        if (open_.empty())
            return &(root_ = std::move(value));
        Json& parent = *open_.back().value;
        return &(parent.is_array() ? parent.emplace_back(std::move(value)) : parent[name_] = std::move(value));
    }

    bool open(Json container) {
        if (open_.size() >= depth_limit)
            fail(fmt::format("nested deeper than the limit of {}", depth_limit));
        std::string prefix;
        if (!open_.empty()) {
            const Open& parent = open_.back();
            prefix = parent.prefix.substr(0, 200) +
                     (parent.value->is_array() ? std::to_string(parent.value->size()) : name_);
            note_line(prefix);
            prefix += '.';
        }
        open_.push_back({add(std::move(container)), std::move(prefix)});
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    Json& root_;
    const std::string& source_;
    std::map<std::string, int, std::less<>>& lines_;
    std::vector<Open> open_;
    std::string name_;
};

std::string scalar_text(const Json& value) {
    if (value.is_number_float() && std::isfinite(value.get<double>()))
        return fmt::format("{}", value.get<double>() + 0.0);
    return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void append_json(std::string& text, const Json& value, std::size_t indent) {
    if (!value.is_structured() || value.empty()) {
        text += scalar_text(value);
        return;
    }
    const bool one_line = value.is_array() && std::all_of(value.begin(), value.end(), std::mem_fn(&Json::is_number));
    text += value.is_array() ? '[' : '{';
    for (auto item = value.begin(); item != value.end(); ++item) {
        if (item != value.begin())
            text += one_line ? ", " : ",";
        if (!one_line)
            text.append("\n").append(indent + 2, ' ');
        if (value.is_object())
            text += scalar_text(item.key()) + ": ";
        append_json(text, *item, indent + 2);
    }
    if (!one_line)
        text.append("\n").append(indent, ' ');
    text += value.is_array() ? ']' : '}';
}

} // namespace

JsonFile::JsonFile(std::string_view text, std::string source)
    : root_(std::make_shared<Json>()), source_(std::move(source)) {
    if (text.size() > json_limit_mb << 20U)
        throw Error(fmt::format("{}: larger than the limit of {} MB", source_, json_limit_mb));
    const std::string strict = strict_json(text, has_comments_);
    if (trimmed(strict).empty())
        throw Error(fmt::format("{}, line 1: the file is empty", source_));
    TreeBuilder builder(*root_, source_, lines_);
    Json::sax_parse(CountingIterator{strict.data(), &builder.line},
                    CountingIterator{strict.data() + strict.size(), &builder.line}, &builder);
}

JsonFile JsonFile::read(const Path& file) {
    return {read_text(file, json_limit_mb), to_text(file)};
}

std::string JsonFile::place(std::string_view key) const {
    for (std::string_view known = key; !known.empty();) {
        if (const auto found = lines_.find(known); found != lines_.end())
            return fmt::format("{}, line {}: {}", source_, found->second, excerpt(key));
        const auto dot = known.rfind('.');
        known = known.substr(0, dot == std::string_view::npos ? 0 : dot);
    }
    return key.empty() ? source_ : fmt::format("{}: {}", source_, excerpt(key));
}

void JsonFile::fail(std::string_view key, std::string_view cause) const {
    throw Error(fmt::format("{}: {}", place(key), cause));
}

std::string JsonFile::format() const {
    const auto found = root_->find("format");
    return found != root_->end() && found->is_string() ? found->get<std::string>() : "";
}

void JsonFile::require_format(std::string_view wanted, int newest) const {
    if (!root_->is_object())
        fail("", fmt::format("expected an object in braces, but the file holds {}", describe_json(*root_)));
    if (!root_->contains("format"))
        fail("format", fmt::format(R"(missing; this file should have "format": "{}")", wanted));
    if (format() != wanted)
        fail("format", fmt::format(R"(expected "{}", but it is {})", wanted, describe_json(root_->at("format"))));
    const Json version = root_->value("version", Json(1));
    if (!version.is_number() || version < 1 || version != std::floor(version.get<double>()))
        fail("version", fmt::format("expected a whole number from 1, but it is {}", describe_json(version)));
    if (version > newest)
        fail("version", fmt::format("the file is version {}, and this Feelbench reads up to version {}; open it with a "
                                    "newer Feelbench",
                                    scalar_text(version), newest));
}

std::string json_text(const Json& value) {
    std::string text;
    append_json(text, value, 0);
    return text + '\n';
}

std::string describe_json(const Json& value) {
    if (value.is_string())
        return fmt::format("the text \"{}\"", excerpt(value.get_ref<const std::string&>()));
    if (value.is_structured())
        return value.is_array() ? "a list" : "an object";
    return scalar_text(value);
}

} // namespace feelbench

#include "core/kernel/params/json_document.h"

#include "core/kernel/params/json_library.h"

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
        if (letter == ' ' || letter == '\t' || letter == '\n' || letter == '\r')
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

/// Builds the tree from the parser's events, noting lines and holding the limits. False stops the parser.
class TreeBuilder final : public Json::json_sax_t {
public:
    TreeBuilder(Json& root, std::map<std::string, int, std::less<>>& lines) : root_(root), lines_(lines) {}

    int line = 1;
    Failure failure;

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
            return fail("a key is longer than the limit of ", key_length_limit, " characters");
        if (object.size() >= member_limit)
            return fail("an object has more than the limit of ", member_limit, " keys");
        if (object.contains(name))
            return fail(open_.back().prefix, excerpt(name), " is given twice; keep one of them");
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
        // The token may start or end inside a letter of several bytes.
        const bool quotable =
            !tail.empty() && tail.find("<U+") == std::string_view::npos && ((tail.front() | tail.back()) & 0x80) == 0;
        return fail("not valid JSON", name_.empty() ? "" : message(", after \"", excerpt(name_), "\""), ": ", cause,
                    quotable ? message(" (at '", excerpt(trimmed(tail)), "')") : "");
    }

private:
    struct Open {
        Json* value;
        std::string prefix;
    };

    template <class... Parts>
    bool fail(const Parts&... cause) {
        failure = message("line ", line, ": ", cause...);
        return false;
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
            return fail("nested deeper than the limit of ", depth_limit);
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
    std::map<std::string, int, std::less<>>& lines_;
    std::vector<Open> open_;
    std::string name_;
};

} // namespace

Failure JsonDocument::parse(std::string_view text, std::string source) {
    *this = {};
    root_ = std::make_shared<Json>();
    source_ = std::move(source);
    if (text.size() > json_limit_mb << 20U)
        return message(source_, ": larger than the limit of ", json_limit_mb, " MB");
    const std::string strict = strict_json(text, has_comments_);
    if (trimmed(strict).empty())
        return message(source_, ", line 1: the file is empty");
    TreeBuilder builder(*root_, lines_);
    Json::sax_parse(CountingIterator{strict.data(), &builder.line},
                    CountingIterator{strict.data() + strict.size(), &builder.line}, &builder);
    return builder.failure ? Failure(message(source_, ", ", *builder.failure)) : std::nullopt;
}

std::string JsonDocument::place(std::string_view key) const {
    for (std::string_view known = key; !known.empty();) {
        if (const auto found = lines_.find(known); found != lines_.end())
            return message(source_, ", line ", found->second, ": ", excerpt(key));
        const auto dot = known.rfind('.');
        known = known.substr(0, dot == std::string_view::npos ? 0 : dot);
    }
    return key.empty() ? source_ : message(source_, ": ", excerpt(key));
}

std::string JsonDocument::format() const {
    const auto found = root_->find("format");
    return found != root_->end() && found->is_string() ? found->get<std::string>() : "";
}

Failure JsonDocument::check_format(std::string_view wanted, int newest) const {
    if (!root_->is_object())
        return complaint("", message("expected an object in braces, but the file holds ", describe_json(*root_)));
    if (!root_->contains("format"))
        return complaint("format", message(R"(missing; this file should have "format": ")", wanted, "\""));
    if (format() != wanted)
        return complaint("format", message("expected \"", wanted, "\", but it is ", describe_json((*root_)["format"])));
    const Json version = root_->value("version", Json(1));
    if (!version.is_number() || version < 1 || version != std::floor(version.get<double>()))
        return complaint("version", message("expected a whole number from 1, but it is ", describe_json(version)));
    if (version > newest)
        return complaint("version", message("the file is version ", describe_json(version),
                                            ", and this Feelbench reads up to version ", newest,
                                            "; open it with a newer Feelbench"));
    return std::nullopt;
}

std::string describe_json(const Json& value) {
    if (value.is_string())
        return message("the text \"", excerpt(value.get_ref<const std::string&>()), "\"");
    if (value.is_structured())
        return value.is_array() ? "a list" : "an object";
    return value.is_number_float() ? number_text(value.get<double>()) : value.dump();
}

} // namespace feelbench

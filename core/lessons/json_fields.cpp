#include "core/lessons/json_fields.h"

#include "core/io/text.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace feelbench {
namespace {

constexpr std::size_t most_items = 100;

} // namespace

JsonField::JsonField(const JsonFile& file) : file_(&file), value_(&file.root()) {}

JsonField JsonField::child(std::string name, const Json* value) const {
    JsonField field = *this;
    field.value_ = value;
    field.key_ = key_.empty() ? name : key_ + "." + name;
    field.name_ = std::move(name);
    return field;
}

void JsonField::expect(bool holds, std::string_view wanted) const {
    if (!value_)
        fail(fmt::format("missing; it should be {}", wanted));
    if (!holds)
        fail(fmt::format("expected {}, but it is {}", wanted, describe_json(*value_)));
}

JsonField JsonField::operator[](std::string_view name) const {
    expect(value_ && value_->is_object(), "an object in braces");
    const auto found = value_->find(std::string(name));
    return child(std::string(name), found == value_->end() ? nullptr : &*found);
}

bool JsonField::is_text() const {
    return value_ && value_->is_string();
}

bool JsonField::is_number() const {
    return value_ && value_->is_number();
}

bool JsonField::is_flag() const {
    return value_ && value_->is_boolean();
}

bool JsonField::is_list() const {
    return value_ && value_->is_array();
}

bool JsonField::flag() const {
    expect(is_flag(), "true or false");
    return value_->get<bool>();
}

std::string JsonField::text() const {
    expect(is_text(), "a text in quotes");
    return value_->get<std::string>();
}

double JsonField::number(Range valid) const {
    const double number = value_ && value_->is_number() ? value_->get<double>() : std::nan("");
    expect(number >= valid.min && number <= valid.max, fmt::format("a number from {} to {}", valid.min, valid.max));
    return number;
}

int JsonField::integer(Range valid) const {
    const double whole = number(valid);
    expect(whole == std::floor(whole), "a whole number");
    return static_cast<int>(whole);
}

Value JsonField::value() const {
    expect(value_ && !value_->is_null() && !value_->is_object(), "a parameter's value");
    if (value_->is_boolean())
        return value_->get<bool>();
    if (value_->is_number())
        return value_->get<double>();
    if (is_text())
        return text();
    Points points;
    for (const JsonField& point : items()) {
        const std::vector<JsonField> parts = point.items();
        point.expect(parts.size() == 2, "two numbers, [x, z]");
        points.emplace_back(parts[0].number(any_number), parts[1].number(any_number));
    }
    return points;
}

std::size_t JsonField::choice(std::span<const std::string> words) const {
    const std::string word = text();
    const auto found = std::ranges::find(words, word);
    if (found == words.end())
        fail(fmt::format("\"{}\" is not known here; the nearest is \"{}\"", excerpt(word), nearest_word(word, words)));
    return found - words.begin();
}

std::vector<JsonField> JsonField::items() const {
    std::vector<JsonField> fields;
    if (!value_)
        return fields;
    expect(value_->is_array(), "a list in square brackets");
    if (value_->size() > most_items)
        fail(fmt::format("more than the limit of {} items", most_items));
    for (const Json& item : *value_)
        fields.push_back(child(std::to_string(fields.size()), &item));
    return fields;
}

std::vector<JsonField> JsonField::members() const {
    std::vector<JsonField> fields;
    if (!value_)
        return fields;
    expect(value_->is_object(), "an object in braces");
    if (value_->size() > most_items)
        fail(fmt::format("more than the limit of {} keys", most_items));
    for (auto member = value_->begin(); member != value_->end(); ++member)
        fields.push_back(child(member.key(), &*member));
    return fields;
}

void JsonField::allow_only(const std::vector<std::string>& names) const {
    for (const JsonField& member : members())
        if (std::ranges::count(names, member.name()) == 0)
            member.fail(fmt::format("unknown key; did you mean {}?", nearest_word(member.name(), names)));
}

} // namespace feelbench

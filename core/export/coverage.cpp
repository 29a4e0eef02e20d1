#include "core/export/coverage.h"

#include "core/export/runtime_files.h"
#include "core/io/json.h"
#include "core/io/text.h"
#include "core/levels/level.h"

#include <nlohmann/json.hpp>

namespace feelbench {
namespace {

constexpr std::string_view lacks_it = "This target does not reproduce it.";
constexpr std::string_view lacks_the_choice = "This runtime does not have the choice, so it is given the default.";

/// Each feature that a level can have, and whether this one has it.
std::vector<std::pair<std::string, bool>> features_of(const Level& level) {
    const auto any_solid = [&](auto test) { return std::ranges::any_of(level.solids, test); };
    return {{"level.solids", !level.solids.empty()},
            {"level.meshes", any_solid([](const Solid& solid) { return solid.shape == Shape::mesh; })},
            {"level.moving_solids", any_solid(&Solid::moves)},
            {"level.labels", any_solid([](const Solid& solid) { return !solid.label.empty(); })},
            {"level.props", !level.props.empty()},
            {"level.volumes", !level.volumes.empty()}};
}

/// What "choices" calls a parameter.
std::string choices_key(std::string_view key) {
    return key.ends_with(".law") ? "law" : general_key(key);
}

bool names(const std::string& pattern, const std::string& key) {
    if (pattern.ends_with('*'))
        return key.starts_with(std::string_view(pattern).substr(0, pattern.size() - 1));
    return choices_key(key) == pattern || key == pattern || key == pattern + ".law" || key == pattern + ".amount";
}

} // namespace

std::string general_key(std::string_view key) {
    std::string general;
    for (std::size_t start = 0; start < key.size();) {
        const std::string_view part = key.substr(start, key.find('.', start) - start);
        general.append(start > 0 ? "." : "").append(part.find_first_not_of("0123456789") == part.npos ? "N" : part);
        start += part.size() + 1;
    }
    return general;
}

const Value& default_value(std::string_view key) {
    static const std::map<std::string, Value> defaults = [] {
        Preset preset = reference_preset();
        std::map<std::string, Value> values;
        for (const Param& param : parameters(preset).params)
            values[general_key(param.key)] = param.get();
        return values;
    }();
    return defaults.at(general_key(key));
}

bool Coverage::Rule::holds_for(const std::string& given) const {
    if (when == When::above)
        return parse_number(given) > parse_number(value);
    return when == When::always || (when == When::equal) == (given == value);
}

Coverage::Coverage(const JsonFile& json) {
    const auto add_rule = [&](const std::string& text, const std::string& reason, bool approximate) {
        const auto sign = text.find_first_of("!=>");
        Rule rule{.pattern = text.substr(0, sign), .reason = reason, .approximate = approximate};
        if (sign != std::string::npos) {
            rule.when = text[sign] == '!'   ? Rule::When::unequal
                        : text[sign] == '>' ? Rule::When::above
                                            : Rule::When::equal;
            rule.value = text.substr(text.find_first_of("=>") + 1);
        }
        rules_.push_back(std::move(rule));
    };
    try {
        if (json.root().contains("extends"))
            *this = of_runtime(json.root().at("extends").get<std::string>());
        everything_ = json.root().value("everything", everything_);
        reads_preset_ = json.root().value("reads_preset", reads_preset_);
        std::ranges::copy(json.root().value("handled", std::vector<std::string>{}), std::back_inserter(handled_));
        for (const auto& [key, names] : json.root().value("choices", decltype(choices_){}))
            choices_[key] = names;
        for (const std::string_view kind : {"unsupported", "approximate"}) {
            const Json reasons = json.root().value(std::string(kind), Json::object());
            for (const auto& [reason, keys] : reasons.items())
                for (const Json& key : keys)
                    add_rule(key.get<std::string>(), reason, kind == "approximate");
        }
    } catch (const Json::exception& error) {
        json.fail("", error.what());
    }
    if (std::ranges::any_of(handled_, [](const std::string& key) { return key.ends_with('*'); }))
        json.fail("handled", "name each key, without *");
}

Coverage Coverage::of_runtime(std::string_view runtime) {
    return Coverage(JsonFile::read(runtime_path(runtime) / "coverage.json"));
}

const Coverage::Rule* Coverage::rule_for(std::string_view key, const std::string& value) const {
    const std::string general = general_key(key);
    const auto rule =
        std::ranges::find_if(rules_, [&](const Rule& r) { return names(r.pattern, general) && r.holds_for(value); });
    return rule == rules_.end() ? nullptr : &*rule;
}

bool Coverage::has_caveat(std::string_view key, const std::string& value) const {
    return rule_for(key, value) != nullptr;
}

bool Coverage::handles(std::string_view key) const {
    const std::string general = general_key(key);
    return std::ranges::any_of(handled_, [&](const std::string& pattern) { return names(pattern, general); });
}

bool Coverage::declares(std::string_view key) const {
    const std::string general = general_key(key);
    // A rule against all values but one vouches for that one.
    return everything_ || handles(key) || std::ranges::any_of(rules_, [&](const Rule& r) {
               return r.when == Rule::When::unequal && names(r.pattern, general);
           });
}

std::span<const std::string> Coverage::choices(std::string_view key) const {
    const auto found = choices_.find(choices_key(key));
    return found == choices_.end() ? std::span<const std::string>() : found->second;
}

bool Coverage::lacks_choice(const Param& param) const {
    return param.kind == Param::Kind::choice && handles(param.key) &&
           std::ranges::count(choices(param.key), value_text(param.get())) == 0;
}

std::vector<ExportLimitation> Coverage::limitations(const Preset& preset, const Level* level) const {
    std::vector<ExportLimitation> found;
    const auto add = [&](const std::string& key, std::string_view reason, bool approximate) {
        auto same = std::ranges::find(found, reason, &ExportLimitation::reason);
        if (same == found.end())
            same = found.insert(same, {{}, std::string(reason), approximate});
        same->keys.push_back(key);
    };
    const auto judge = [&](const std::string& key, const std::string& value, bool is_default) {
        if (const Rule* rule = rule_for(key, value))
            add(key, rule->reason, rule->approximate);
        else if (!is_default && !declares(key))
            add(key, lacks_it, false);
    };
    Preset described = preset;
    for (const Param& param : parameters(described).params) {
        if (param.tab == "Modifiers" || param.tab == "Goals")
            continue;
        const std::string value = value_text(param.get());
        if (param.applies && lacks_choice(param) && !has_caveat(param.key, value))
            add(param.key, reads_preset_ ? lacks_the_choice : lacks_it, false);
        else if (param.applies)
            judge(param.key, value, param.get() == default_value(param.key));
    }
    if (!preset.modifiers.empty())
        judge("modifiers", "", false);
    if (level)
        for (const auto& [feature, present] : features_of(*level))
            if (present)
                judge(feature, "", false);
    return found;
}

Preset Coverage::loadable(Preset preset) const {
    for (const Param& param : parameters(preset).params)
        if (reads_preset_ && lacks_choice(param))
            set_param(param, default_value(param.key));
    return preset;
}

std::vector<std::string> Coverage::unknown() const {
    std::vector<std::string> existing{"modifiers"};
    Preset preset = reference_preset();
    for (const Param& param : parameters(preset).params) {
        existing.push_back(general_key(param.key));
        for (const std::string_view choice : param.choices)
            existing.push_back(choices_key(param.key) + "=" + std::string(choice));
    }
    for (const auto& [feature, present] : features_of({}))
        existing.push_back(feature);

    std::vector<std::string> patterns = handled_;
    for (const Rule& rule : rules_)
        patterns.push_back(rule.pattern);
    for (const auto& [key, choices] : choices_)
        for (const std::string& choice : choices)
            patterns.push_back(std::string(key).append("=").append(choice));
    std::erase_if(patterns, [&](const std::string& pattern) {
        return std::ranges::any_of(existing, [&](const std::string& key) { return names(pattern, key); });
    });
    return patterns;
}

} // namespace feelbench

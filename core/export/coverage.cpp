#include "core/export/coverage.h"

#include "core/export/runtime_files.h"
#include "core/io/json.h"
#include "core/io/text.h"
#include "core/world/level.h"

#include <nlohmann/json.hpp>

namespace feelbench {
namespace {

/// A parameter or a feature of the level, as rules see it.
struct Fact {
    std::string key;
    std::string value;
    bool applies = true;
};

std::vector<Fact> facts_of(Preset preset, const Level* level) {
    std::vector<Fact> facts;
    for (const Param& param : parameters(preset).params)
        facts.push_back({param.key, value_text(param.get()), param.applies});
    if (!level)
        return facts;
    const auto any_solid = [&](auto test) { return std::ranges::any_of(level->solids, test); };
    facts.push_back({"level.solids", "", !level->solids.empty()});
    facts.push_back({"level.meshes", "", any_solid([](const Solid& solid) { return solid.shape == Shape::mesh; })});
    facts.push_back({"level.moving_solids", "", any_solid(&Solid::moves)});
    facts.push_back({"level.labels", "", any_solid([](const Solid& solid) { return !solid.label.empty(); })});
    facts.push_back({"level.props", "", !level->props.empty()});
    return facts;
}

std::vector<std::string> every_key(bool carries_level) {
    const Level level;
    std::vector<std::string> keys;
    for (const Fact& fact : facts_of(reference_preset(), carries_level ? &level : nullptr))
        keys.push_back(general_key(fact.key));
    return keys;
}

bool names(const std::string& pattern, const std::string& key) {
    if (pattern.ends_with('*'))
        return key.starts_with(std::string_view(pattern).substr(0, pattern.size() - 1));
    return key == pattern || key == pattern + ".law" || key == pattern + ".amount";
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
        everything_ = json.root().value("everything", false);
        handled_ = json.root().value("handled", std::vector<std::string>{});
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

std::vector<Shortfall> Coverage::shortfalls(const Preset& preset, const Level* level) const {
    std::vector<Shortfall> found;
    for (const Fact& fact : facts_of(preset, level)) {
        const std::string key = general_key(fact.key);
        const auto rule = std::ranges::find_if(
            rules_, [&](const Rule& r) { return names(r.pattern, key) && r.holds_for(fact.value); });
        if (!fact.applies || rule == rules_.end())
            continue;
        auto same = std::ranges::find(found, rule->reason, &Shortfall::reason);
        if (same == found.end())
            same = found.insert(same, {{}, rule->reason, rule->approximate});
        same->keys.push_back(fact.key);
    }
    return found;
}

std::vector<std::string> Coverage::undeclared(bool carries_level) const {
    std::vector<std::string> keys = every_key(carries_level);
    std::erase_if(keys, [&](const std::string& key) {
        // A rule about one value says nothing of the others.
        const auto declares = [&](const Rule& r) {
            return (r.when == Rule::When::always || r.when == Rule::When::unequal) && names(r.pattern, key);
        };
        return everything_ || std::ranges::any_of(rules_, declares) ||
               std::ranges::any_of(handled_, [&](const std::string& pattern) { return names(pattern, key); });
    });
    return keys;
}

std::vector<std::string> Coverage::unknown() const {
    const std::vector<std::string> keys = every_key(true);
    std::vector<std::string> patterns = handled_;
    for (const Rule& rule : rules_)
        patterns.push_back(rule.pattern);
    std::erase_if(patterns, [&](const std::string& pattern) {
        return std::ranges::any_of(keys, [&](const std::string& key) { return names(pattern, key); });
    });
    return patterns;
}

} // namespace feelbench

#include "core/levels/level_file.h"

#include "core/assets/collision_mesh.h"
#include "core/assets/load_model.h"
#include "core/io/built_ins.h"
#include "core/io/text.h"
#include "core/levels/level_keys.h"
#include "core/levels/world.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <array>

namespace feelbench {
namespace {

using namespace level_keys;

constexpr int level_version = 1;
constexpr std::size_t most_level_warnings = 50;
constexpr std::array<std::string_view, 5> shape_names{"box", "cylinder", "ramp", "stairs", "mesh"};

std::span<const std::string_view> names_of(Shape /*shape*/) {
    return shape_names;
}

std::span<const std::string_view> names_of(VolumeKind /*kind*/) {
    return volume_kind_names;
}

template <class Choice>
concept Named = requires(Choice choice) {
    names_of(choice);
};

/// Reads the keys of one object, and keeps those that nothing asked for.
class LevelReader {
public:
    LevelReader(const JsonFile& json, const Path& folder, Warnings& warnings)
        : json_(json), folder_(folder), warnings_(warnings),
          object_(json.root()), known_{"format", "version", "$schema"} {
        if (object_.contains("$schema"))
            unknown_["$schema"] = object_["$schema"];
    }

    void read_all(auto& owner) {
        visit_keys(*this, owner);
        keep_unknown();
        if constexpr (requires { owner.extras; })
            owner.extras = unknown_.empty() ? "" : unknown_.dump();
    }

    void value(const char* name, auto& field, auto /*saved*/, auto... range) {
        if (const Json* found = claim(name))
            read(*found, prefix_ + name, field, range...);
    }

    void group(const char* name, auto& field, auto /*saved*/) {
        const Json* found = claim(name);
        if (!found)
            return;
        LevelReader inner(*this, *found, prefix_ + name);
        inner.read_all(field);
        if (!inner.unknown_.empty())
            unknown_[name] = std::move(inner.unknown_);
    }

    template <class Item>
    void list(const char* name, std::vector<Item>& items, auto /*saved*/, std::size_t limit) {
        const Json* found = claim(name);
        if (!found)
            return;
        expect(found->is_array(), *found, name, "a list");
        if (found->size() > limit)
            json_.fail(name, fmt::format("more than the limit of {}", limit));
        for (const Json& item : *found) {
            const std::string key = fmt::format("{}.{}", name, items.size());
            if constexpr (std::is_same_v<Item, Vec3>)
                read(item, key, items.emplace_back(), any_number);
            else
                LevelReader(*this, item, key).read_all(items.emplace_back());
        }
    }

    void file(const char* name, std::string& field) {
        value(name, field, always);
        if (field.empty())
            json_.fail(prefix_ + name, "missing; a mesh needs the path of a 3D model, from the level's folder");
        std::ranges::replace(field, '\\', '/');
        std::error_code ignored;
        if (!std::filesystem::exists(folder_ / to_path(field), ignored))
            json_.fail(prefix_ + name, fmt::format("there is no file {}", to_text(folder_ / to_path(field))));
    }

    void color(const char* name, std::string& field) {
        value(name, field, unless_empty);
        expect(is_color_or_empty(field), field, prefix_ + name, R"(a colour such as "#5f9ea8")");
    }

private:
    LevelReader(const LevelReader& outer, const Json& object, const std::string& key)
        : json_(outer.json_), folder_(outer.folder_), warnings_(outer.warnings_), object_(object), prefix_(key + '.') {
        expect(object.is_object(), object, key, "an object in braces");
    }

    const Json* claim(const char* name) {
        known_.emplace_back(name);
        const auto found = object_.find(name);
        return found == object_.end() ? nullptr : &*found;
    }

    void keep_unknown() {
        for (const auto& [name, member] : object_.items()) {
            if (std::ranges::count(known_, name) > 0)
                continue;
            unknown_[name] = member;
            if (warnings_.size() < most_level_warnings)
                warnings_.push_back(fmt::format("{}: unknown key, kept but not used; did you mean {}?",
                                                json_.place(prefix_ + name), nearest_word(name, known_)));
        }
    }

    void expect(bool holds, const Json& found, std::string_view key, std::string_view wanted) const {
        if (!holds)
            json_.fail(key, fmt::format("expected {}, but it is {}", wanted, describe_json(found)));
    }

    void read(const Json& found, const std::string& key, double& field, NumberRange range) const {
        expect(found.is_number(), found, key, "a number");
        field = found.get<double>();
        expect(field > 0 || range.least <= 0, found, key, "a number above 0");
        if (!range.holds(field))
            json_.fail(key, fmt::format("{} is outside the limit of {} to {}", field, range.least, range.most));
    }

    void read(const Json& found, const std::string& key, int& field, NumberRange range) const {
        double number = 0;
        read(found, key, number, range);
        expect(number == std::floor(number), found, key, "a whole number");
        field = static_cast<int>(number);
    }

    void read(const Json& found, const std::string& key, Vec3& field, NumberRange range) const {
        expect(found.is_array(), found, key, "three numbers, [x, y, z]");
        if (found.size() != 3)
            json_.fail(key, fmt::format("expected three numbers, [x, y, z], but the list has {}", found.size()));
        for (int axis = 0; axis < 3; ++axis)
            read(found[axis], fmt::format("{}.{}", key, axis), field[axis], range);
    }

    void read(const Json& found, const std::string& key, bool& field) const {
        expect(found.is_boolean(), found, key, "true or false");
        field = found.get<bool>();
    }

    void read(const Json& found, const std::string& key, std::string& field) const {
        expect(found.is_string(), found, key, "text in quotes");
        field = found.get<std::string>();
    }

    template <Named Choice>
    void read(const Json& found, const std::string& key, Choice& field) const {
        const auto names = names_of(field);
        const auto name = std::ranges::find(names, found.is_string() ? lowered(trimmed(found.get<std::string>())) : "");
        expect(name != names.end(), found, key,
               message(joined(names.first(names.size() - 1), ", "), " or ", names.back()));
        field = static_cast<Choice>(name - names.begin());
    }

    const JsonFile& json_;
    const Path& folder_;
    Warnings& warnings_;
    const Json& object_;
    std::string prefix_;
    std::vector<std::string> known_;
    Json unknown_ = Json::object();
};

/// Adds the members of `kept` that `object` lacks. A solid whose shape was changed may now use one of its kept keys.
void add_kept_keys(Json& object, const Json& kept) {
    for (const auto& [name, member] : kept.items()) {
        if (!object.contains(name))
            object[name] = member;
        else if (object[name].is_object() && member.is_object())
            add_kept_keys(object[name], member);
    }
}

/// Writes the keys of one object.
struct LevelWriter {
    const Path& from;
    const Path& to;
    Json object = Json::object();

    Json written(auto owner) {
        visit_keys(*this, owner);
        if constexpr (requires { owner.extras; })
            if (!owner.extras.empty())
                add_kept_keys(object, Json::parse(owner.extras));
        return std::move(object);
    }

    Json json_of(const Vec3& v) const { return {v.x, v.y, v.z}; }
    Json json_of(const auto& field) const {
        if constexpr (Named<decltype(field)>)
            return names_of(field)[static_cast<std::size_t>(field)];
        else if constexpr (std::is_constructible_v<Json, decltype(field)>)
            return field;
        else
            return LevelWriter{from, to}.written(field);
    }

    void value(const char* name, const auto& field, auto is_saved, auto... /*range*/) {
        if (is_saved(field))
            object[name] = json_of(field);
    }
    void group(const char* name, const auto& field, auto is_saved) { value(name, field, is_saved); }
    void color(const char* name, const std::string& field) { value(name, field, unless_empty); }
    void file(const char* name, const std::string& field) { value(name, rebased(field, from, to), always); }

    void list(const char* name, const auto& items, auto is_saved, std::size_t /*limit*/) {
        if (!is_saved(items))
            return;
        Json& members = object[name] = Json::array();
        for (const auto& item : items)
            members.push_back(json_of(item));
    }
};

} // namespace

Level parse_level(const JsonFile& json, const Path& folder, Warnings& warnings) {
    json.require_format(level_format, level_version);
    Level level{.folder = folder};
    LevelReader(json, folder, warnings).read_all(level);
    if (const auto index = solid_of_too_many_steps(level))
        json.fail(
            fmt::format("solids.{}.steps", *index),
            fmt::format("with these, the level's stairs pass the limit of {} steps in all; use ramps for some of them",
                        total_step_limit));
    if (level.solids.empty())
        warnings.push_back(fmt::format("{}: the level has nothing to stand on", json.place("solids")));
    return level;
}

Level read_level(const Path& file, Warnings& warnings) {
    if (!is_model_file(file))
        return parse_level(JsonFile::read(file), file.parent_path(), warnings);
    if (const auto hint = level_unit_hint(file))
        warnings.push_back(*hint);
    return model_level(file);
}

Level model_level(const Path& file, double scale) {
    Level level{.name = to_text(file.stem()),
                .solids = {{.shape = Shape::mesh, .file = to_text(file.filename()), .scale = scale}},
                .folder = file.parent_path()};
    level.spawn.position = find_spawn(World(level));
    return level;
}

std::string level_text(const Level& level, const Path& folder) {
    const Json header = {{"format", level_format}, {"version", level_version}};
    return json_text(LevelWriter{level.folder, folder, header}.written(level));
}

} // namespace feelbench

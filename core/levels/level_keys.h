#pragma once

#include "core/io/text.h"
#include "core/levels/level.h"

// The keys of a level's file, and their limits.
namespace feelbench::level_keys {

struct NumberRange {
    double least;
    double most;

    bool holds(double number) const { return least <= number && number <= most; }
};

inline constexpr NumberRange any_number{-1e7, 1e7};
inline constexpr NumberRange above_zero{1e-6, 1e7};
inline constexpr NumberRange any_speed{-1000, 1000};
inline constexpr NumberRange step_count{1, 1000};
inline constexpr std::size_t solid_limit = 100'000;
/// Each step is a collider of its own, so a short file could otherwise ask for gigabytes.
inline constexpr int total_step_limit = 500'000;
inline constexpr std::size_t prop_limit = 1000;
inline constexpr std::size_t agent_spawn_limit = 200'000;

// Each says whether a value is saved. One that is left out reads as its default.
inline constexpr auto always = [](const auto& /*value*/) { return true; };
inline constexpr auto unless_empty = [](const auto& value) { return !value.empty(); };
constexpr auto unless(auto usual) {
    return [usual](const auto& value) { return value != usual; };
}

// Each object's keys are listed once, for a reader, a writer or a checker to visit.

void visit_keys(auto& keys, Spawn& spawn) {
    keys.value("position", spawn.position, always, any_number);
    keys.value("yaw", spawn.yaw, always, any_number);
}

void visit_keys(auto& keys, SolidMotion& motion) {
    keys.value("offset", motion.offset, always, any_number);
    keys.value("period", motion.period, always, above_zero);
    keys.value("spin", motion.spin, always, any_number);
}

void visit_keys(auto& keys, Solid& solid) {
    keys.value("shape", solid.shape, always);
    keys.value("center", solid.center, always, any_number);
    if (solid.shape == Shape::mesh) {
        keys.file("file", solid.file);
        keys.value("scale", solid.scale, unless(Solid{}.scale), above_zero);
    } else if (solid.shape == Shape::cylinder) {
        keys.value("radius", solid.radius, always, above_zero);
        keys.value("height", solid.height, always, above_zero);
    } else {
        keys.value("size", solid.size, always, above_zero);
    }
    if (solid.shape == Shape::stairs)
        keys.value("steps", solid.steps, always, step_count);
    keys.value("rotation", solid.rotation, unless(Vec3(0)), any_number);
    keys.value("ground", solid.ground, unless(Solid{}.ground));
    keys.group("motion", solid.motion, unless(SolidMotion{}));
    keys.value("label", solid.label, unless_empty);
    keys.color("color", solid.color);
}

void visit_keys(auto& keys, Prop& prop) {
    keys.value("center", prop.center, always, any_number);
    keys.value("size", prop.size, always, above_zero);
    keys.value("rotation", prop.rotation, unless(Vec3(0)), any_number);
    keys.value("mass", prop.mass, always, above_zero);
}

void visit_keys(auto& keys, Volume& volume) {
    keys.value("name", volume.name, always);
    keys.value("kind", volume.kind, always);
    keys.value("center", volume.center, always, any_number);
    keys.value("size", volume.size, always, above_zero);
    keys.value("rotation", volume.rotation, unless(Vec3(0)), any_number);
    if (volume.kind == VolumeKind::pad)
        keys.value("launch", volume.launch, always, any_speed);
}

void visit_keys(auto& keys, Level& level) {
    keys.value("name", level.name, unless_empty);
    keys.group("spawn", level.spawn, always);
    keys.list("agent_spawns", level.agent_spawns, unless_empty, agent_spawn_limit);
    keys.list("solids", level.solids, always, solid_limit);
    keys.list("props", level.props, unless_empty, prop_limit);
    keys.list("volumes", level.volumes, unless_empty, volume_limit);
}

inline bool is_color_or_empty(const std::string& text) {
    return text.empty() || (text.size() == 7 && text[0] == '#' &&
                            lowered(text).find_first_not_of("0123456789abcdef", 1) == std::string::npos);
}

/// The solid with which the level's stairs pass their limit.
inline std::optional<std::size_t> solid_of_too_many_steps(const Level& level) {
    std::int64_t steps = 0;
    for (std::size_t index = 0; index < level.solids.size(); ++index) {
        steps += level.solids[index].shape == Shape::stairs ? level.solids[index].steps : 0;
        if (steps > total_step_limit)
            return index;
    }
    return std::nullopt;
}

} // namespace feelbench::level_keys

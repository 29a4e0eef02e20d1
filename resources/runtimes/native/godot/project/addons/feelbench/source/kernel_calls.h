#pragma once

#include <feelbench/kernel.h>

#include <cmath>
#include <string>
#include <variant>
#include <vector>

// The kernel's calls as methods, with no knowledge of Godot. Each takes the arguments of its fb_ function in order,
// with a struct spread out as its members, and gives an id, a flag, a text, bytes, or a struct as a list of numbers.
namespace feelbench_godot {

using Numbers = std::vector<double>;
struct Bytes {
    std::string data;
};
using Result = std::variant<bool, std::int64_t, std::string, Bytes, Numbers>;

/// One call. Its numbers and its texts are each read from the left, and one that is missing makes the kernel refuse.
struct Arguments {
    fb_world* world;
    Numbers numbers;
    std::vector<std::string> texts;
    bool failed = false;

    double number(std::size_t at) const { return at < numbers.size() ? numbers[at] : std::nan(""); }
    int32_t id(std::size_t at) const { return std::abs(number(at)) < 2e9 ? static_cast<int32_t>(number(at)) : -1; }
    uint32_t count(std::size_t at) const { return static_cast<uint32_t>(id(at)); }
    fb_vec3 vec(std::size_t at) const { return {number(at), number(at + 1), number(at + 2)}; }
    fb_pose pose(std::size_t at) const {
        return {vec(at), {number(at + 3), number(at + 4), number(at + 5), number(at + 6)}};
    }
    const char* text(std::size_t at) const { return at < texts.size() ? texts[at].c_str() : nullptr; }
    uint32_t items(std::size_t at, std::size_t bytes = 1) const {
        return at < texts.size() ? static_cast<uint32_t>(texts[at].size() / bytes) : 0;
    }
    template <class Item>
    std::vector<Item> array(std::size_t at) const {
        std::vector<Item> all(items(at, sizeof(Item)));
        if (!all.empty())
            texts[at].copy(reinterpret_cast<char*>(all.data()), all.size() * sizeof(Item));
        return all;
    }

    template <class Function, class... Values>
    bool call(Function function, Values... values) {
        failed = function(world, values...) != FB_OK;
        return !failed;
    }
    /// For a call that gives an id. It is 0 if the call failed.
    template <class Function, class... Values>
    std::int64_t make(Function function, Values... values) {
        fb_id made = 0;
        call(function, values..., &made);
        return made;
    }
    /// For a call that fills a struct. It is all zeros if the call failed.
    template <class Struct, class Function, class... Values>
    Struct read(Function function, Values... values) {
        Struct filled{};
        filled.size = sizeof filled;
        call(function, values..., &filled);
        return filled;
    }
};

inline void append(Numbers& to, double number) {
    to.push_back(number);
}

inline void append(Numbers& to, const fb_vec3& v) {
    to.insert(to.end(), {v.x, v.y, v.z});
}

template <class... Values>
Numbers spread(const Values&... values) {
    Numbers all;
    (append(all, values), ...);
    return all;
}

inline Numbers spread_contact(const fb_contact& hit) {
    return spread(hit.collider, hit.point, hit.normal);
}

inline Result read_character(Arguments& a) {
    const auto s = a.read<fb_character_state>(fb_character_read, a.id(0));
    return spread(s.position, s.velocity, s.yaw, s.radius, s.height, s.state, s.state_seconds, s.grounded, s.events,
                  s.contact_count, s.view_turn, s.lean, s.squash, s.model_yaw, s.invulnerable, s.landing_speed);
}

inline Result read_clips(Arguments& a) {
    Numbers all;
    for (int32_t role = 0; fb_name(FB_NAMES_ROLE, role); ++role) {
        const auto clip = a.read<fb_clip>(fb_character_clip, a.id(0), role);
        all.insert(all.end(), {clip.weight, clip.seconds, clip.metres});
    }
    return all;
}

inline Result read_agents(Arguments& a) {
    uint32_t count = 0;
    a.call(fb_crowd_count, a.id(0), &count);
    Numbers all;
    for (uint32_t index = 0; index < count; ++index) {
        const auto s = a.read<fb_agent>(fb_crowd_read, a.id(0), index);
        const Numbers one = spread(s.position, s.velocity, s.yaw, s.id, s.group, s.grounded, s.travelled);
        all.insert(all.end(), one.begin(), one.end());
    }
    return all;
}

inline Result save_state(Arguments& a) {
    uint32_t size = 0;
    if (!a.call(fb_save, a.id(0), nullptr, 0U, &size))
        return Bytes{};
    Bytes saved{std::string(size, '\0')};
    a.call(fb_save, a.id(0), saved.data.data(), size, &size);
    return saved;
}

struct Method {
    const char* name;
    Result (*run)(Arguments&);
    bool quiet = false; ///< its caller reports a failure, with the file's name
};

#define RETURNS(...) [](Arguments& a) -> Result { return __VA_ARGS__; }

// clang-format off
inline constexpr Method methods[] = {
    {"message", RETURNS(std::string(fb_message(a.world)))},
    {"name", [](Arguments& a) -> Result {
        const char* name = fb_name(a.id(0), a.id(1));
        return std::string(name ? name : "");
    }},
    {"world_step", RETURNS(a.call(fb_world_step, a.number(0)))},
    {"remove", RETURNS(a.call(fb_remove, a.id(0)))},
    {"save", save_state},
    {"restore", RETURNS(a.call(fb_restore, a.id(0), a.text(0), a.items(0)))},

    {"preset_load", RETURNS(a.make(fb_preset_load, a.text(0), a.items(0))), true},
    {"preset_set_number", RETURNS(a.call(fb_preset_set_number, a.id(0), a.text(0), a.number(1)))},
    {"preset_set_text", RETURNS(a.call(fb_preset_set_text, a.id(0), a.text(0), a.text(1)))},
    {"preset_get_number", [](Arguments& a) -> Result {
        double value = 0;
        a.call(fb_preset_get_number, a.id(0), a.text(0), &value);
        return spread(value);
    }},
    {"use_preset", RETURNS(a.call(fb_use_preset, a.id(0), a.id(1)))},

    {"shape_box", RETURNS(a.make(fb_shape_box, a.vec(0)))},
    {"shape_sphere", RETURNS(a.make(fb_shape_sphere, a.number(0)))},
    {"shape_capsule", RETURNS(a.make(fb_shape_capsule, a.number(0), a.number(1)))},
    {"shape_cylinder", RETURNS(a.make(fb_shape_cylinder, a.number(0), a.number(1)))},
    {"shape_hull", RETURNS(a.make(fb_shape_hull, a.array<float>(0).data(), a.items(0, 12))), true},
    {"shape_mesh", RETURNS(a.make(fb_shape_mesh, a.array<float>(0).data(), a.items(0, 12),
                                  a.array<uint32_t>(1).data(), a.items(1, 12)))},
    {"shape_height_field", RETURNS(a.make(fb_shape_height_field, a.array<float>(0).data(), a.count(0),
                                          a.id(0) > 0 ? a.items(0, 4) / a.count(0) : 0, a.number(1), a.number(2)))},
    {"collider_create", [](Arguments& a) -> Result {
        const fb_collider_def def{sizeof def, a.id(0), a.pose(1), a.count(8), {}, 0, 0};
        return a.make(fb_collider_create, &def);
    }},
    {"collider_move", RETURNS(a.call(fb_collider_move, a.id(0), a.pose(1)))},
    {"collider_teleport", RETURNS(a.call(fb_collider_teleport, a.id(0), a.pose(1)))},
    {"collider_convey", RETURNS(a.call(fb_collider_convey, a.id(0), a.vec(1)))},
    {"collider_read", [](Arguments& a) -> Result {
        fb_pose pose{};
        a.call(fb_collider_read, a.id(0), &pose);
        return spread(pose.position, pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w);
    }},
    {"volume_create", [](Arguments& a) -> Result {
        const fb_volume_def def{sizeof def, a.id(0), a.text(0), a.pose(1), a.vec(8), a.vec(11)};
        return a.make(fb_volume_create, &def);
    }},
    {"cast", RETURNS(spread_contact(a.read<fb_contact>(fb_cast, a.vec(0), a.vec(3), a.number(6))))},
    {"level_load", [](Arguments& a) -> Result {
        const auto s = a.read<fb_level>(fb_level_load, a.text(0), a.items(0), a.id(0));
        return a.failed ? Numbers() : spread(s.spawn, s.yaw, s.kill_height, s.first_collider, s.collider_count, s.crowd,
                                             s.volume_count);
    }, true},

    {"character_create", RETURNS(a.make(fb_character_create, a.id(0), a.vec(1), a.number(4)))},
    {"character_step", [](Arguments& a) -> Result {
        const fb_input input{sizeof input, a.count(1), a.number(2), a.number(3), a.id(4), a.number(5)};
        return a.call(fb_character_step, a.id(0), &input);
    }},
    {"character_impulse", RETURNS(a.call(fb_character_impulse, a.id(0), a.vec(1)))},
    {"character_launch", RETURNS(a.call(fb_character_launch, a.id(0), a.vec(1)))},
    {"character_teleport", RETURNS(a.call(fb_character_teleport, a.id(0), a.vec(1), a.number(4)))},
    {"character_face", RETURNS(a.call(fb_character_face, a.id(0), a.number(1)))},
    {"character_hold_modifier", RETURNS(a.call(fb_character_hold_modifier, a.id(0), a.text(0), a.id(1)))},
    {"character_read", read_character},
    {"character_contact", RETURNS(spread_contact(a.read<fb_contact>(fb_character_contact, a.id(0), a.count(1))))},
    {"character_clips", read_clips},

    {"camera_create", RETURNS(a.make(fb_camera_create, a.id(0), a.id(1)))},
    {"camera_stick", RETURNS(a.call(fb_camera_stick, a.id(0), a.number(1), a.number(2)))},
    {"camera_look", RETURNS(a.call(fb_camera_look, a.id(0), a.number(1), a.number(2), a.number(3)))},
    {"camera_step", RETURNS(a.call(fb_camera_step, a.id(0)))},
    {"camera_point", RETURNS(a.call(fb_camera_point, a.id(0), a.number(1), a.number(2)))},
    {"camera_shake", RETURNS(a.call(fb_camera_shake, a.id(0), a.number(1)))},
    {"camera_offer_target", RETURNS(a.call(fb_camera_offer_target, a.id(0), a.id(1), a.vec(2)))},
    {"camera_follow", RETURNS(a.call(fb_camera_follow, a.id(0), a.id(1)))},
    {"camera_read", [](Arguments& a) -> Result {
        const auto s = a.read<fb_view>(fb_camera_read, a.id(0));
        return spread(s.eye, s.yaw, s.pitch, s.fov, s.distance, s.opacity, s.occluder, s.target);
    }},

    {"crowd_create", [](Arguments& a) -> Result {
        const fb_crowd_def def{sizeof def, a.id(0), a.vec(1), a.number(4), a.number(5)};
        return a.make(fb_crowd_create, &def);
    }},
    {"crowd_load_navigation", RETURNS(a.call(fb_crowd_load_navigation, a.id(0), a.text(0), a.items(0)))},
    {"crowd_step", [](Arguments& a) -> Result {
        const fb_targets targets{sizeof targets, a.id(1), a.id(2), a.vec(3), a.vec(6)};
        return a.call(fb_crowd_step, a.id(0), &targets);
    }},
    {"crowd_add", RETURNS(a.make(fb_crowd_add, a.id(0), a.id(1), a.vec(2), a.number(5)))},
    {"crowd_remove", RETURNS(a.call(fb_crowd_remove, a.id(0), a.id(1)))},
    {"crowd_read", read_agents},
};
// clang-format on

#undef RETURNS

} // namespace feelbench_godot

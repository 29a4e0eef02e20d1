#pragma once

#include <array>
#include <string_view>

namespace feelbench {

/// What a clip is for. `sneak` is walking while crouched, and `tread` is floating in one place.
enum class Role {
    idle,
    walk,
    run,
    back,
    jump,
    fall,
    land,
    crouch,
    sneak,
    dash,
    hang,
    mantle,
    wall_slide,
    wall_run,
    glide,
    skid,
    ground_slide,
    tread,
    swim,
    climb
};

inline constexpr auto all_roles = [] {
    std::array<Role, static_cast<std::size_t>(Role::climb) + 1> roles{};
    for (std::size_t index = 0; index < roles.size(); ++index)
        roles[index] = static_cast<Role>(index);
    return roles;
}();

/// One value for each role.
template <class T>
struct PerRole {
    std::array<T, all_roles.size()> values{};

    constexpr T& operator[](Role role) { return values[static_cast<std::size_t>(role)]; }
    constexpr const T& operator[](Role role) const { return values[static_cast<std::size_t>(role)]; }
    bool operator==(const PerRole&) const = default;
};

inline constexpr PerRole<std::string_view> role_names{
    {"idle", "walk",   "run",        "back",     "jump",  "fall", "land",         "crouch", "sneak", "dash",
     "hang", "mantle", "wall_slide", "wall_run", "glide", "skid", "ground_slide", "tread",  "swim",  "climb"}};
inline constexpr PerRole<std::string_view> role_labels{
    {"Idle", "Walk",   "Run",        "Back",     "Jump",  "Fall", "Land",         "Crouch",      "Sneak", "Dash",
     "Hang", "Mantle", "Wall slide", "Wall run", "Glide", "Skid", "Ground slide", "Tread water", "Swim",  "Climb"}};

/// A gait is a cycle of steps, whose playback can follow speed and be kept in phase with the others.
constexpr bool is_gait(Role role) {
    return role == Role::walk || role == Role::run || role == Role::back || role == Role::sneak;
}

} // namespace feelbench

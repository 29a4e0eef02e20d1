#include "core/animation/animated_model.h"

#include <algorithm>

namespace feelbench {
namespace {

bool is_among(Role role, std::initializer_list<Role> roles) {
    return std::ranges::count(roles, role) > 0;
}

/// Its limbs go round and round.
bool is_cycle(Role role) {
    return is_gait(role) || is_among(role, {Role::wall_run, Role::swim, Role::climb});
}

ClipAnalysis::Use use_for(Role owner) {
    using enum ClipAnalysis::Use;
    if (is_cycle(owner))
        return cycle;
    if (owner == Role::mantle)
        return onto_a_ledge;
    return is_among(owner, {Role::jump, Role::fall, Role::wall_slide}) ? in_the_air : on_the_spot;
}

/// Packs differ on where the origin is for a body with no ground under it: at the feet, the ledge or the surface.
/// This is where its top belongs, as a share of its height.
std::optional<float> top_for(Role owner) {
    switch (owner) {
    case Role::hang:
        return 1.07F;
    case Role::glide:
    case Role::tread:
        return 0.92F;
    case Role::swim:
        return 0.85F;
    default:
        return std::nullopt;
    }
}

glm::vec2 nearest_axis(const glm::vec2& direction) {
    return std::abs(direction.x) > std::abs(direction.y) ? glm::vec2(std::copysign(1.0F, direction.x), 0)
                                                         : glm::vec2(0, std::copysign(1.0F, direction.y));
}

/// Suits a clip to its role, which may not be the one that it was made for.
void choose_playback(Role role, RolePlayback& playback) {
    const Role owner = playback.assigned.owner;
    const bool in_the_air = is_among(role, {Role::jump, Role::fall, Role::mantle, Role::glide});
    playback.reversed = role == Role::back && owner != Role::back;
    if (is_gait(owner) && !is_cycle(role) && role != Role::dash) {
        // A full stride passes for a leap, and the moment that the feet pass each other for standing.
        const float cycle = playback.stride.phase + (in_the_air ? 1 : 1.25F);
        playback.from = playback.to = (cycle - std::floor(cycle)) / static_cast<float>(playback.stride.cycles);
    } else if (owner == Role::jump) {
        playback.to = playback.analysis.apex();
        playback.from = is_among(role, {Role::jump, Role::mantle}) ? playback.analysis.take_off() : playback.to;
        playback.loops = false;
    } else if (owner == Role::climb && is_among(role, {Role::hang, Role::wall_slide})) {
        playback.to = playback.from;
    } else if (const auto drop = owner == Role::ground_slide ? playback.analysis.drop() : std::nullopt) {
        std::tie(playback.from, playback.to) = *drop; // the slide lasts as long as the simulation says
        playback.loops = false;
    } else {
        playback.loops = !is_among(owner, {Role::land, Role::mantle, Role::skid}) &&
                         (playback.analysis.loops() || owner == Role::idle || is_cycle(owner));
    }
}

} // namespace

AnimatedModel::AnimatedModel(std::shared_ptr<const Model> character, std::vector<Clip> all_clips,
                             const PerRole<std::string>& chosen)
    : model(std::move(character)), clips(std::move(all_clips)) {
    const PerRole<RoleClip> assigned = assign_clips(clips, chosen, warnings);
    for (const Role role : all_roles)
        roles[role].assigned = assigned[role];

    Pose stand = rest_pose(*model);
    if (assigned[Role::idle].owner == Role::idle)
        sample_clip(clip_of(Role::idle), 0, stand);
    const ProbeVertices probes(*model, stand);
    if (probes.soles.empty() || !std::isfinite(glm::length(probes.standing.size())))
        throw Error("its pose puts it at no finite place");
    standing = probes.standing;
    soles = probes.soles.size();

    for (const Role role : all_roles) {
        if (assigned[role].owner != role)
            continue;
        roles[role].analysis = ClipAnalysis(*model, clip_of(role), probes, use_for(role));
        if (const auto top = assigned[role].clip >= 0 ? top_for(role) : std::nullopt)
            roles[role].analysis.bring_top_to(standing.low.y + *top * standing.size().y);
    }
    for (const Role role : {Role::run, Role::walk})
        if (const auto found =
                assigned[role].owner == role ? roles[role].analysis.stride(forward).forward : std::nullopt)
            forward = nearest_axis(*found);
    for (const Role role : all_roles) {
        RolePlayback& playback = roles[role];
        playback.analysis = roles[playback.assigned.owner].analysis;
        if (is_gait(playback.assigned.owner))
            playback.stride = playback.analysis.stride(forward);
        choose_playback(role, playback);
    }
}

const Clip& AnimatedModel::clip_of(Role role) const {
    static const Clip none;
    return roles[role].assigned.clip < 0 ? none : clips[roles[role].assigned.clip];
}

} // namespace feelbench

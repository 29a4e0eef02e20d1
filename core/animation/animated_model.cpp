#include "core/animation/animated_model.h"

namespace feelbench {
namespace {

ClipAnalysis::Use use_for(Role owner) {
    if (is_gait(owner))
        return ClipAnalysis::Use::cycle;
    return owner == Role::jump || owner == Role::fall ? ClipAnalysis::Use::in_the_air : ClipAnalysis::Use::on_the_spot;
}

glm::vec2 nearest_axis(const glm::vec2& direction) {
    return std::abs(direction.x) > std::abs(direction.y) ? glm::vec2(std::copysign(1.0F, direction.x), 0)
                                                         : glm::vec2(0, std::copysign(1.0F, direction.y));
}

/// Suits a clip to its role, which may not be the one that it was made for.
void choose_playback(Role role, RolePlayback& playback) {
    const Role owner = playback.assigned.owner;
    const bool in_the_air = role == Role::jump || role == Role::fall;
    playback.reversed = role == Role::back && owner != Role::back;
    if (is_gait(owner) && !is_gait(role) && role != Role::dash) {
        // A full stride passes for a leap, and the moment that the feet pass each other for standing.
        const float cycle = playback.stride.phase + (in_the_air ? 1 : 1.25F);
        playback.from = playback.to = (cycle - std::floor(cycle)) / static_cast<float>(playback.stride.cycles);
    } else if (owner == Role::jump) {
        playback.to = playback.analysis.apex();
        playback.from = role == Role::jump ? playback.analysis.take_off() : playback.to;
        playback.loops = false;
    } else {
        playback.loops = owner != Role::land && (playback.analysis.loops() || owner == Role::idle || is_gait(owner));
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

    for (const Role role : all_roles)
        if (assigned[role].owner == role)
            roles[role].analysis = ClipAnalysis(*model, clip_of(role), probes, use_for(role));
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

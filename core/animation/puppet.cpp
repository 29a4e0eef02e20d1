#include "core/animation/puppet.h"

namespace feelbench {
namespace {

ClipStudy::Use use_for(Role owner) {
    if (is_gait(owner))
        return ClipStudy::Use::cycle;
    return owner == Role::jump || owner == Role::fall ? ClipStudy::Use::in_the_air : ClipStudy::Use::on_the_spot;
}

glm::vec2 nearest_axis(const glm::vec2& direction) {
    return std::abs(direction.x) > std::abs(direction.y) ? glm::vec2(std::copysign(1.0F, direction.x), 0)
                                                         : glm::vec2(0, std::copysign(1.0F, direction.y));
}

/// Suits a clip to its role, which may not be the one that it was made for.
void choose_playing(Role role, Part& part) {
    const Role owner = part.casting.owner;
    const bool in_the_air = role == Role::jump || role == Role::fall;
    part.reversed = role == Role::back && owner != Role::back;
    if (is_gait(owner) && !is_gait(role) && role != Role::dash) {
        // A full stride passes for a leap, and the moment that the feet pass each other for standing.
        const float cycle = part.stride.lead + (in_the_air ? 1 : 1.25F);
        part.from = part.to = (cycle - std::floor(cycle)) / static_cast<float>(part.stride.cycles);
    } else if (owner == Role::jump) {
        part.to = part.study.apex();
        part.from = role == Role::jump ? part.study.take_off() : part.to;
        part.loops = false;
    } else {
        part.loops = owner != Role::land && (part.study.loops() || owner == Role::idle || is_gait(owner));
    }
}

} // namespace

Puppet::Puppet(std::shared_ptr<const Model> worn, std::vector<Clip> all_clips, const PerRole<std::string>& chosen)
    : model(std::move(worn)), clips(std::move(all_clips)) {
    const PerRole<Casting> cast = cast_roles(clips, chosen, warnings);
    for (const Role role : all_roles)
        parts[role].casting = cast[role];

    Pose stand = rest_pose(*model);
    if (cast[Role::idle].owner == Role::idle)
        sample_clip(clip_of(Role::idle), 0, stand);
    const Probes probes(*model, stand);
    if (probes.soles.empty() || !std::isfinite(glm::length(probes.standing.size())))
        throw Error("its pose puts it at no finite place");
    standing = probes.standing;
    soles = probes.soles.size();

    for (const Role role : all_roles)
        if (cast[role].owner == role)
            parts[role].study = ClipStudy(*model, clip_of(role), probes, use_for(role));
    for (const Role role : {Role::run, Role::walk})
        if (const auto found = cast[role].owner == role ? parts[role].study.stride(forward).forward : std::nullopt)
            forward = nearest_axis(*found);
    for (const Role role : all_roles) {
        Part& part = parts[role];
        part.study = parts[part.casting.owner].study;
        if (is_gait(part.casting.owner))
            part.stride = part.study.stride(forward);
        choose_playing(role, part);
    }
}

const Clip& Puppet::clip_of(Role role) const {
    static const Clip none;
    return parts[role].casting.clip < 0 ? none : clips[parts[role].casting.clip];
}

} // namespace feelbench

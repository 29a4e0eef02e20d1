#include "core/assets/retarget.h"

#include "core/assets/bone_map.h"
#include "core/assets/pose.h"

#include <fmt/format.h>

#include <set>

namespace feelbench {
namespace {

constexpr std::size_t most_retargeted_keys = 20'000;

/// Every time at which the clip has a key, thinned evenly if there are too many.
std::vector<float> key_times(const Clip& clip) {
    std::set<float> all{0};
    for (const Track& track : clip.tracks) {
        const auto add = [&](const auto& keys) {
            for (const auto& key : keys)
                all.insert(key.time);
        };
        add(track.translation);
        add(track.rotation);
        add(track.scale);
    }
    std::vector<float> times;
    std::size_t left = all.size();
    for (const float time : all)
        if (--left % (all.size() / most_retargeted_keys + 1) == 0)
            times.push_back(time);
    return times;
}

/// The source skeleton at one moment.
struct SourceFrame {
    Pose pose;
    std::vector<glm::mat4> matrices;
    std::vector<glm::quat> rotations;

    SourceFrame(const Model& model, const Clip& clip, float time) : pose(rest_pose(model)) {
        sample_clip(clip, time, pose);
        matrices = node_matrices(model, pose);
        rotations = node_rotations(model, pose);
    }

    /// Where a bone is in the space of its mapped parent.
    glm::vec3 offset_of(const MappedBone& bone, const BoneMap& map) const {
        return glm::inverse(matrices[map.bones[bone.parent].source]) * matrices[bone.source][3];
    }
};

/// Which bones take their place from the source: the top ones, and those that its clips slide, such as hips under a
/// root. The others only turn, and keep the target's own lengths.
std::vector<bool> sliding_bones(const Model& source, const BoneMap& map) {
    std::vector<bool> slides;
    slides.reserve(map.bones.size());
    std::vector<bool> may_slide;
    for (const MappedBone& bone : map.bones) {
        // A fingertip stays on a finger that the source lacks, and a foot on its leg though the source moves it by
        // itself, as an IK target.
        const bool is_tip = std::ranges::count(map.bones, std::ssize(slides), &MappedBone::parent) == 0;
        may_slide.push_back(bone.unmapped_parent >= 0 ? !is_tip : !(bone.rejoined && bone.joined_to_body));
        slides.push_back(bone.parent < 0 && may_slide.back());
    }
    const SourceFrame rest(source, {}, 0);
    for (const Clip& clip : source.clips)
        for (const float time : key_times(clip)) {
            const SourceFrame frame(source, clip, time);
            for (std::size_t index = 0; index < slides.size(); ++index)
                if (!slides[index] && may_slide[index]) {
                    const glm::vec3 at_rest = rest.offset_of(map.bones[index], map);
                    slides[index] = glm::distance(frame.offset_of(map.bones[index], map), at_rest) >
                                    0.01F * glm::length(at_rest) + 1e-5F;
                }
        }
    return slides;
}

/// How much the source has stretched a bone, along the target bone's axes.
glm::vec3 stretch_of(const MappedBone& bone, const Model& source, const SourceFrame& frame) {
    const glm::vec3 stretch = frame.pose[bone.source].scale / source.nodes[bone.source].rest.scale;
    const glm::mat3 axes = glm::mat3_cast(bone.axes);
    return std::isfinite(glm::length(stretch)) ? stretch * glm::matrixCompMult(axes, axes) : glm::vec3(1);
}

/// Works in the models' spaces, so it does not matter which nodes hold either skeleton, or how they are turned.
Clip retargeted(const Clip& original, const Model& source, const Model& target, const BoneMap& map,
                const std::vector<bool>& slides) {
    Clip clip{original.name, original.seconds};
    for (const MappedBone& bone : map.bones)
        clip.tracks.push_back({bone.target});
    std::vector<glm::mat4> matrices(target.nodes.size());
    std::vector<glm::quat> rotations(target.nodes.size());
    for (const float time : key_times(original)) {
        const SourceFrame frame(source, original, time);
        std::size_t next = 0;
        for (std::uint32_t node = 0; node < target.nodes.size(); ++node) {
            const int parent = target.nodes[node].parent;
            const glm::mat4 parent_matrix = parent < 0 ? glm::mat4(1) : matrices[parent];
            const glm::quat parent_rotation = parent < 0 ? glm::quat(1, 0, 0, 0) : rotations[parent];
            Transform local = target.nodes[node].rest;
            if (next < map.bones.size() && map.bones[next].target == node) {
                const MappedBone& bone = map.bones[next];
                Track& track = clip.tracks[next];
                local.rotation = glm::normalize(glm::inverse(parent_rotation) * map.rotation *
                                                frame.rotations[bone.source] * bone.axes);
                local.scale *= stretch_of(bone, source, frame);
                track.rotation.push_back({time, local.rotation});
                track.scale.push_back({time, local.scale});
                if (slides[next++]) {
                    const auto place_of = [&](const MappedBone& some) {
                        return map.rotation * glm::vec3(frame.matrices[some.source][3]) * map.scale + map.offset;
                    };
                    glm::vec3 place = place_of(bone);
                    if (bone.parent >= 0)
                        place +=
                            glm::vec3(matrices[map.bones[bone.parent].target][3]) - place_of(map.bones[bone.parent]);
                    // Under a parent that is scaled to nothing, any place will do.
                    if (const glm::vec3 within = glm::inverse(parent_matrix) * glm::vec4(place, 1);
                        std::isfinite(glm::length(within)))
                        local.translation = within;
                    track.translation.push_back({time, local.translation});
                }
            }
            matrices[node] = parent_matrix * to_matrix(local);
            rotations[node] = parent_rotation * local.rotation;
        }
    }
    return clip;
}

} // namespace

std::vector<Clip> retargeted_clips(const Model& source, const Model& target) {
    const BoneMap map(source, target);
    // A node counts if it is a mapped bone or carries one.
    std::vector<bool> counts(source.nodes.size());
    for (const MappedBone& bone : map.bones)
        for (int node = static_cast<int>(bone.source); node >= 0; node = source.nodes[node].parent)
            counts[node] = true;
    std::vector<const Clip*> fitting;
    for (const Clip& clip : source.clips)
        // A third, since a model without fingers lacks over half of a full skeleton's bones.
        if (const auto shared =
                std::ranges::count_if(clip.tracks, [&](const Track& track) { return counts[track.node]; });
            shared > 0 && shared * 3 >= std::ssize(clip.tracks))
            fitting.push_back(&clip);
    if (fitting.empty())
        throw Error("its clips are for another skeleton: the model has few bones with the names that they move");
    const std::size_t moved =
        std::ranges::max(fitting, {}, [](const Clip* clip) { return clip->tracks.size(); })->tracks.size();
    if (map.bones.size() * 3 < std::min(map.body_bones, moved))
        throw Error(
            fmt::format("its clips are for another skeleton: they have a name for only {} of the model's {} bones",
                        map.bones.size(), target.bones));
    const std::size_t rejoined = std::ranges::count(map.bones, true, &MappedBone::rejoined);
    if (rejoined * 3 > map.bones.size())
        throw Error(fmt::format("its clips are for another skeleton: of the {} bones that share a name with the "
                                "model's, {} hang from another parent",
                                map.bones.size(), rejoined));

    const std::vector<bool> slides = sliding_bones(source, map);
    // Such a limb would go where the source has it, and leave behind the part of the body that it hangs from.
    for (std::size_t index = 0; index < slides.size(); ++index)
        if (const MappedBone& bone = map.bones[index]; slides[index] && bone.unmapped_parent >= 0)
            throw Error(fmt::format("its clips are for another skeleton: they move the model's {}, but have no bone "
                                    "named {}, which that hangs from, so the body would come apart",
                                    excerpt(target.nodes[bone.target].name),
                                    excerpt(target.nodes[bone.unmapped_parent].name)));
    std::vector<Clip> clips;
    clips.reserve(fitting.size());
    for (const Clip* clip : fitting)
        clips.push_back(retargeted(*clip, source, target, map, slides));
    return clips;
}

} // namespace feelbench

#include "core/assets/bone_map.h"

#include "core/assets/pose.h"
#include "core/io/text.h"

#include <map>
#include <utility>

namespace feelbench {
namespace {

/// Bones that point the same way to within this many degrees are in the same pose.
constexpr float same_pose_degrees = 2;
/// Two characters on one kind of rig have bones that differ by less than this, in their parents' axes.
constexpr float same_rig_degrees = 30;
/// A pose seldom twists many bones further than this. Another convention for their axes does.
constexpr float posed_twist_degrees = 60;
/// A skeleton that is further from the other than this share of its longest chain has its origin somewhere else.
constexpr float moved_origin_share = 0.5F;

std::string bare_name(std::string_view name) {
    std::string bare = lowered(name.substr(name.find_last_of(":|") + 1));
    // Some exporters drop the colon of Mixamo's prefix, or write an underscore for it.
    if (bare.starts_with("mixamorig"))
        bare.erase(0, bare.find_first_not_of("0123456789_", 9));
    return bare;
}

/// The nodes that move some of the model, less those that only hold the whole skeleton, such as Blender's armature.
std::vector<bool> skeleton_nodes(const Model& model) {
    std::vector<std::size_t> joints_within(model.nodes.size());
    for (const Joint& joint : model.joints)
        ++joints_within[joint.node];
    std::vector<bool> in_skeleton(model.nodes.size());
    for (std::size_t node = model.nodes.size(); node-- > 1;) {
        in_skeleton[node] = joints_within[node] > 0;
        joints_within[model.nodes[node].parent] += joints_within[node];
    }
    for (std::size_t node = 1; node < model.nodes.size(); ++node)
        if (joints_within[node] == model.joints.size())
            in_skeleton[model.nodes[node].parent] = false;
    return in_skeleton;
}

/// The bones that some vertex mainly follows, or that carry a rigid part. Roots and IK targets are not among them.
std::vector<bool> body_nodes(const Model& model) {
    const std::vector<bool> in_skeleton = skeleton_nodes(model);
    std::vector<bool> in_body(model.nodes.size());
    for (const Mesh& mesh : model.meshes)
        for (const Vertex& vertex : mesh.vertices) {
            int heaviest = 0;
            for (int slot = 1; slot < 4; ++slot)
                heaviest = vertex.weights[slot] > vertex.weights[heaviest] ? slot : heaviest;
            const std::uint32_t node = model.joints[vertex.joints[heaviest]].node;
            const std::uint32_t bone = model.nodes[node].has_mesh ? std::max(model.nodes[node].parent, 0) : node;
            in_body[bone] = in_skeleton[bone];
        }
    return in_body;
}

/// For each node, the mapped bone that it is or else the nearest one above it, or -1.
std::vector<int> nearest_bones(const Model& model, const std::vector<MappedBone>& bones,
                               std::uint32_t MappedBone::*side) {
    std::vector<int> nearest(model.nodes.size(), -1);
    for (int bone = 0; bone < std::ssize(bones); ++bone)
        nearest[bones[bone].*side] = bone;
    for (std::size_t node = 1; node < nearest.size(); ++node)
        if (nearest[node] < 0)
            nearest[node] = nearest[model.nodes[node].parent];
    return nearest;
}

std::vector<MappedBone> match_names(const Model& source, const Model& target) {
    std::map<std::string, std::uint32_t> by_name; // of nodes that share a name, the one without a mesh
    for (std::uint32_t node = 1; node < source.nodes.size(); ++node)
        if (const auto [known, is_new] = by_name.emplace(bare_name(source.nodes[node].name), node);
            !source.nodes[node].has_mesh && source.nodes[known->second].has_mesh)
            known->second = node;
    by_name.erase("");
    const std::vector<bool> in_skeleton = skeleton_nodes(target);
    std::vector<MappedBone> bones;
    for (std::uint32_t node = 1; node < target.nodes.size(); ++node)
        if (const auto found = by_name.find(bare_name(target.nodes[node].name));
            in_skeleton[node] && found != by_name.end()) {
            bones.push_back({found->second, node});
            by_name.erase(found);
        }
    return bones;
}

/// A skeleton in the pose that its skin was bound in, as far as the file tells: a file may be saved in mid stride.
struct ReferencePose {
    std::vector<glm::mat4> matrices;
    std::vector<glm::quat> rotations;

    explicit ReferencePose(const Model& model) {
        std::map<int, glm::mat4> inverse_binds;
        for (const Joint& joint : model.joints)
            if (!model.nodes[joint.node].has_mesh && glm::determinant(joint.inverse_bind) != 0)
                inverse_binds.emplace(joint.node, joint.inverse_bind);
        Pose pose = rest_pose(model);
        for (const auto& [node, inverse_bind] : inverse_binds)
            if (const auto parent = inverse_binds.find(model.nodes[node].parent); parent != inverse_binds.end()) {
                const Transform bound = to_transform(parent->second * glm::inverse(inverse_bind));
                // A bone of another length was bound to another mesh, or not at all.
                if (glm::distance(bound.translation, pose[node].translation) <= 0.05F * glm::length(bound.translation))
                    pose[node].rotation = bound.rotation;
            }
        matrices = node_matrices(model, pose);
        rotations = node_rotations(model, pose);
    }

    glm::vec3 position(std::uint32_t node) const { return matrices[node][3]; }
};

/// From a mapped bone to one of its children, in each model's space.
struct Limb {
    int bone;
    glm::vec3 source;
    glm::vec3 target;
    float target_end_height;
};

float degrees_between(const glm::vec3& a, const glm::vec3& b) {
    return glm::degrees(std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b)));
}

/// Of the 24 rotations that take axes to axes, the one that best lays the source's limbs along the target's. A limb
/// counts by how much of the skeleton its bone carries, since a pose moves the trunk far less than the fingers.
glm::quat best_axis_rotation(const std::vector<Limb>& limbs, const std::vector<MappedBone>& bones) {
    std::vector<float> carried(bones.size());
    for (std::size_t bone = bones.size(); bone-- > 0;)
        if (bones[bone].parent >= 0)
            carried[bones[bone].parent] += carried[bone] + 1;
    const auto misfit = [&](const glm::quat& rotation) {
        float sum = 0;
        for (const Limb& limb : limbs)
            sum += carried[limb.bone] * carried[limb.bone] *
                   (1.01F - glm::dot(rotation * glm::normalize(limb.source), glm::normalize(limb.target)));
        return sum;
    };
    const auto quarters = [](int count, const glm::vec3& axis) {
        return glm::angleAxis(glm::half_pi<float>() * static_cast<float>(count), axis);
    };
    glm::quat best(1, 0, 0, 0);
    float to_beat = misfit(best) / 3; // a smaller gain may be only a pose
    for (int tilt = 0; tilt < 6; ++tilt)
        for (int yaw = 0; yaw < 4; ++yaw) {
            const glm::quat rotation =
                quarters(yaw, {0, 1, 0}) * (tilt < 4 ? quarters(tilt, {1, 0, 0}) : quarters(2 * tilt - 7, {0, 0, 1}));
            if (const float score = misfit(rotation); score < 0.99F * to_beat) {
                to_beat = score;
                best = rotation;
            }
        }
    return best;
}

/// `rotation`, turned as little as will lay the target's limbs along the source's.
glm::quat aimed(glm::quat rotation, const std::vector<Limb>& limbs) {
    for (int round = 0; round < 32; ++round) {
        glm::vec3 torque(0);
        float agreement = 0;
        for (const Limb& limb : limbs) {
            const glm::vec3 from = rotation * glm::normalize(limb.target);
            torque += glm::cross(from, glm::normalize(limb.source));
            agreement += glm::dot(from, glm::normalize(limb.source));
        }
        if (glm::length(torque) < 1e-6F)
            break;
        rotation = glm::angleAxis(std::atan2(glm::length(torque), agreement), glm::normalize(torque)) * rotation;
    }
    return rotation;
}

/// Compares the legs, so that the feet reach the ground: the limbs that point down, in the lower half of the target.
/// A skeleton without any is compared by its median limb.
float length_ratio(const std::vector<Limb>& limbs) {
    if (limbs.empty())
        return 1;
    const auto [lowest, highest] = std::ranges::minmax(limbs, {}, &Limb::target_end_height);
    glm::vec2 legs(0);
    std::vector<float> ratios;
    for (const Limb& limb : limbs) {
        const glm::vec2 lengths(glm::length(limb.target), glm::length(limb.source));
        ratios.push_back(lengths.x / lengths.y);
        if (limb.target.y < -0.7F * lengths.x &&
            2 * limb.target_end_height < lowest.target_end_height + highest.target_end_height)
            legs += lengths;
    }
    std::ranges::sort(ratios);
    return legs.y > 0 ? legs.x / legs.y : ratios[ratios.size() / 2];
}

/// Bends the target into the source's reference pose, an A into a T say, and compares each bone's axes there.
/// `limbs` have the source's already turned into the target's space.
void find_axes(const ReferencePose& source, const ReferencePose& target, const std::vector<Limb>& limbs, BoneMap& map) {
    std::vector<std::vector<Limb>> limbs_from(map.bones.size());
    bool same_pose = true;
    std::size_t unlike = 0;
    for (const Limb& limb : limbs) {
        limbs_from[limb.bone].push_back(limb);
        const MappedBone& bone = map.bones[limb.bone];
        same_pose = same_pose && degrees_between(limb.source, limb.target) < same_pose_degrees;
        unlike += degrees_between(glm::inverse(map.rotation * source.rotations[bone.source]) * limb.source,
                                  glm::inverse(target.rotations[bone.target]) * limb.target) > same_rig_degrees;
    }
    std::vector<glm::quat> bends;
    for (MappedBone& bone : map.bones) {
        bends.push_back(aimed(bone.parent < 0 ? glm::quat(1, 0, 0, 0) : bends[bone.parent], limbs_from[bends.size()]));
        bone.axes = glm::normalize(glm::inverse(map.rotation * source.rotations[bone.source]) * bends.back() *
                                   target.rotations[bone.target]);
        unlike += std::abs(bone.axes.w) < std::cos(glm::radians(posed_twist_degrees / 2));
    }
    // Directions say nothing of twist. So where the poses differ and the axes look alike, they are taken to be so.
    if (!same_pose && unlike * 5 <= map.bones.size())
        for (MappedBone& bone : map.bones)
            bone.axes = {1, 0, 0, 0};
}

glm::vec3 origin_offset(const ReferencePose& source, const ReferencePose& target, const BoneMap& map) {
    glm::vec3 mean(0);
    glm::vec2 lowest(std::numeric_limits<float>::max()); // of the target, and of the source
    std::vector<float> chains;                           // from the top bone to each
    for (const MappedBone& bone : map.bones) {
        const glm::vec3 to = target.position(bone.target);
        const glm::vec3 from = map.rotation * source.position(bone.source) * map.scale;
        mean += (to - from) / static_cast<float>(map.bones.size());
        lowest = glm::min(lowest, glm::vec2(to.y, from.y));
        chains.push_back(bone.parent < 0
                             ? 0
                             : chains[bone.parent] + glm::distance(to, target.position(map.bones[bone.parent].target)));
    }
    const glm::vec3 offset(mean.x, lowest.x - lowest.y, mean.z);
    // A jump moves the feet and a crouch moves the middle, but only another origin moves both.
    const float moved = std::min(glm::length(offset), glm::length(mean));
    return !chains.empty() && moved > moved_origin_share * std::ranges::max(chains) ? offset : glm::vec3(0);
}

} // namespace

std::vector<glm::quat> node_rotations(const Model& model, const std::vector<Transform>& pose) {
    std::vector<glm::quat> rotations;
    for (std::size_t node = 0; node < pose.size(); ++node) {
        const int parent = model.nodes[node].parent;
        rotations.push_back(parent < 0 ? pose[node].rotation : rotations[parent] * pose[node].rotation);
    }
    return rotations;
}

BoneMap::BoneMap(const Model& source, const Model& target) : bones(match_names(source, target)) {
    const std::vector<int> in_source = nearest_bones(source, bones, &MappedBone::source);
    const std::vector<int> in_target = nearest_bones(target, bones, &MappedBone::target);
    const ReferencePose from(source);
    const ReferencePose to(target);
    std::vector<Limb> limbs;
    const std::vector<bool> in_body = body_nodes(target);
    body_bones = std::ranges::count(in_body, true);
    for (MappedBone& bone : bones) {
        int above = target.nodes[bone.target].parent;
        bone.parent = in_target[above];
        bone.rejoined = bone.parent != in_source[source.nodes[bone.source].parent];
        while (above >= 0 && !in_body[above])
            above = target.nodes[above].parent;
        bone.joined_to_body = above >= 0;
        if (above >= 0 && (in_target[above] < 0 || std::cmp_not_equal(bones[in_target[above]].target, above)))
            bone.unmapped_parent = above;
        if (bone.parent < 0)
            continue;
        const Limb limb{bone.parent, from.position(bone.source) - from.position(bones[bone.parent].source),
                        to.position(bone.target) - to.position(bones[bone.parent].target), to.position(bone.target).y};
        if (glm::length(limb.source) > 1e-5F && glm::length(limb.target) > 1e-5F)
            limbs.push_back(limb);
    }
    rotation = best_axis_rotation(limbs, bones);
    for (Limb& limb : limbs)
        limb.source = rotation * limb.source;
    scale = length_ratio(limbs);
    offset = origin_offset(from, to, *this);
    find_axes(from, to, limbs, *this);
}

} // namespace feelbench

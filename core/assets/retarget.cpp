#include "core/assets/retarget.h"

#include "core/io/text.h"

#include <algorithm>
#include <map>

namespace feelbench {
namespace {

std::string bare_name(std::string_view name) {
    std::string bare = lowered(name.substr(name.find_last_of(":|") + 1));
    // Some exporters drop the colon of Mixamo's prefix, or write an underscore for it.
    if (bare.starts_with("mixamorig"))
        bare.erase(0, bare.find_first_not_of("0123456789_", 9));
    return bare;
}

/// For each node of `source`, its namesake in `target`, or 0. Of nodes that share a name, the one without a mesh.
std::vector<std::uint32_t> namesakes(const Model& source, const Model& target) {
    std::map<std::string, std::uint32_t> by_name;
    for (std::uint32_t node = 1; node < target.nodes.size(); ++node)
        if (const auto [known, is_new] = by_name.emplace(bare_name(target.nodes[node].name), node);
            !target.nodes[node].has_mesh && target.nodes[known->second].has_mesh)
            known->second = node;
    by_name.erase("");
    std::vector<std::uint32_t> found;
    for (const Node& node : source.nodes) {
        const auto namesake = by_name.find(bare_name(node.name));
        found.push_back(namesake == by_name.end() ? 0 : namesake->second);
    }
    return found;
}

/// How much longer the target's bones are. The median, since a file may be saved with its hips anywhere.
float length_ratio(const Model& source, const Model& target, const std::vector<std::uint32_t>& namesake) {
    std::vector<float> ratios;
    for (std::size_t node = 0; node < namesake.size(); ++node) {
        const float from = glm::length(source.nodes[node].rest.translation);
        const float to = glm::length(target.nodes[namesake[node]].rest.translation);
        if (namesake[node] != 0 && from > 1e-6F && to > 1e-6F)
            ratios.push_back(to / from);
    }
    std::ranges::sort(ratios);
    return ratios.empty() ? 1 : ratios[ratios.size() / 2];
}

} // namespace

std::vector<Clip> retargeted_clips(const Model& source, const Model& target) {
    const std::vector<std::uint32_t> namesake = namesakes(source, target);
    const float ratio = length_ratio(source, target, namesake);
    std::vector<Clip> clips;
    for (const Clip& original : source.clips) {
        Clip clip{original.name, original.seconds};
        for (Track track : original.tracks) {
            track.node = namesake[track.node];
            for (Key<glm::vec3>& key : track.translation)
                key.value *= ratio;
            if (track.node != 0)
                clip.tracks.push_back(std::move(track));
        }
        // A third, since a model without fingers lacks over half of a full skeleton's bones.
        if (!clip.tracks.empty() && clip.tracks.size() * 3 >= original.tracks.size())
            clips.push_back(std::move(clip));
    }
    return clips;
}

} // namespace feelbench

#include "core/assets/import/gltf_parts.h"
#include "core/assets/import/readers.h"

namespace feelbench {
namespace {

/// A cubic span becomes straight pieces at this rate, within these counts.
constexpr float cubic_pieces_a_second = 120;
constexpr float fewest_cubic_pieces = 4;
constexpr float most_cubic_pieces = 64;

void set_value(glm::vec3& value, const float* xyz) {
    value = {xyz[0], xyz[1], xyz[2]};
}
void set_value(glm::quat& value, const float* xyzw) {
    value = {xyzw[3], xyzw[0], xyzw[1], xyzw[2]};
}

template <class T>
T hermite(const T& from, const T& from_tangent, const T& to, const T& to_tangent, float t) {
    const float eased = t * t * (3 - 2 * t);
    return from * (1 - eased) + to * eased + from_tangent * (t * (1 - t) * (1 - t)) + to_tangent * (t * t * (t - 1));
}

template <class T>
void read_sampler(GltfFile& file, const GltfJson& sampler, std::vector<Key<T>>& keys) {
    const std::string interpolation = sampler.value("interpolation", "LINEAR");
    // A cubic key is three values: the tangent before it, itself, and the tangent after it.
    const bool cubic = interpolation == "CUBICSPLINE";
    const std::vector<float> times = file.accessor<float>(sampler.at("input"), 1);
    const std::vector<float> numbers = file.accessor<float>(sampler.at("output"), T::length());
    std::vector<T> values(times.size() * (cubic ? 3 : 1));
    if (numbers.size() < values.size() * T::length())
        file.fail_at("accessors", sampler.at("output"), "has fewer values than its clip has keys");
    for (std::size_t index = 0; index < values.size(); ++index)
        set_value(values[index], &numbers[index * T::length()]);

    keys.clear();
    for (std::size_t key = 0; key < times.size(); ++key) {
        keys.push_back({times[key], values[cubic ? 3 * key + 1 : key]});
        const float span = key + 1 < times.size() ? times[key + 1] - times[key] : 0;
        if (!(span > 0))
            continue;
        if (interpolation == "STEP")
            keys.push_back({std::nextafter(times[key + 1], times[key]), values[key]});
        if (!cubic)
            continue;
        const T* around = &values[3 * key + 1];
        const auto pieces =
            static_cast<int>(std::clamp(span * cubic_pieces_a_second, fewest_cubic_pieces, most_cubic_pieces));
        for (int piece = 1; piece < pieces; ++piece) {
            const float t = static_cast<float>(piece) / static_cast<float>(pieces);
            keys.push_back(
                {times[key] + t * span, hermite(around[0], around[1] * span, around[3], around[2] * span, t)});
        }
    }
}

} // namespace

Clip read_clip(GltfFile& file, std::size_t animation, std::span<const std::uint32_t> nodes) {
    const GltfJson& source = file.item("animations", animation);
    Clip clip{source.value("name", "")};
    std::map<std::uint32_t, Track> tracks;
    for (const GltfJson& channel : member(source, "channels")) {
        const GltfJson& sampler = source.at("samplers").at(channel.at("sampler").get<std::size_t>());
        for (const float time : file.accessor<float>(sampler.at("input"), 1))
            clip.seconds = std::isfinite(time) ? std::max(clip.seconds, time) : clip.seconds;
        const GltfJson& target = channel.at("target");
        const std::string path = target.at("path");
        if (path == "weights") {
            file.files().warn(morph_warning);
            continue;
        }
        if (!target.contains("node") || (path != "translation" && path != "rotation" && path != "scale")) {
            file.files().warn("its clips change more than where nodes are, and that is not shown");
            continue;
        }
        const std::size_t node = target["node"];
        if (node >= nodes.size())
            file.fail_at("animations", animation, "moves a node that is not in the file");
        if (nodes[node] == 0)
            continue;
        Track& track = tracks.try_emplace(nodes[node], Track{nodes[node]}).first->second;
        if (path == "rotation")
            read_sampler(file, sampler, track.rotation);
        else
            read_sampler(file, sampler, path == "scale" ? track.scale : track.translation);
    }
    for (auto& [node, track] : tracks)
        clip.tracks.push_back(std::move(track));
    return clip;
}

} // namespace feelbench

#include "core/animation/clip_analysis.h"

#include <algorithm>
#include <complex>
#include <numbers>

namespace feelbench {
namespace {

constexpr int intervals = 96;
constexpr std::size_t most_soles = 32;
constexpr std::size_t most_body_probes = 96;
constexpr float full_turn = 2 * std::numbers::pi_v<float>;

glm::vec2 on_ground(const glm::vec3& v) {
    return {v.x, v.z};
}

glm::vec3 centre_of(std::span<const Vertex> vertices, std::span<const glm::mat4> palette) {
    glm::vec3 sum(0);
    for (const Vertex& vertex : vertices)
        sum += skinned_position(vertex, palette);
    return sum / static_cast<float>(std::max<std::size_t>(vertices.size(), 1));
}

/// Up to `most` of the vertices, each the furthest from those before it, so that heels and toes are among them.
std::vector<Vertex> farthest_points(const std::vector<const Vertex*>& all, std::span<const glm::mat4> palette,
                                    std::size_t most) {
    struct Candidate {
        const Vertex* vertex;
        glm::vec3 at;
        float gap;
    };
    std::vector<Candidate> candidates;
    for (std::size_t index = 0; index < all.size(); index += all.size() / 4000 + 1)
        candidates.push_back({all[index], skinned_position(*all[index], palette), std::numeric_limits<float>::max()});
    std::vector<Vertex> chosen;
    while (chosen.size() < std::min(most, candidates.size())) {
        const Candidate next = *std::ranges::max_element(candidates, {}, &Candidate::gap);
        if (!(next.gap > 0))
            break;
        chosen.push_back(*next.vertex);
        for (Candidate& other : candidates)
            other.gap = std::min(other.gap, glm::distance(other.at, next.at));
    }
    return chosen;
}

std::uint32_t main_node(const Model& model, const Vertex& vertex) {
    return model.joints[vertex.joints[0]].node;
}

/// Of the vertices near the ground, leaves out those that hang from the upper body, such as a weapon or a cape. The
/// hips are where the bones of all of them meet, and the upper body starts at a chest: a node with several children
/// that is steeply above the hips. An animal on all fours has none.
std::vector<const Vertex*> on_legs(const Model& model, const Pose& stand, std::vector<const Vertex*> low,
                                   float height) {
    std::vector<std::size_t> low_within(model.nodes.size());
    for (const Vertex* vertex : low)
        ++low_within[main_node(model, *vertex)];
    std::size_t hips = model.nodes.size() - 1;
    for (; hips > 0 && low_within[hips] < low.size(); --hips)
        low_within[model.nodes[hips].parent] += low_within[hips];

    const std::vector<glm::mat4> matrices = node_matrices(model, stand);
    std::vector<int> children(model.nodes.size());
    for (const Node& node : std::span(model.nodes).subspan(1))
        ++children[node.parent];
    std::vector<bool> upper(model.nodes.size());
    for (std::size_t node = hips + 1; node < upper.size(); ++node) {
        const glm::vec3 rise = matrices[node][3] - matrices[hips][3];
        const bool is_chest = children[node] > 1 && rise.y > std::max(glm::length(on_ground(rise)), 0.1F * height);
        upper[node] = is_chest || upper[model.nodes[node].parent];
    }
    const auto is_upper = [&](const Vertex* vertex) { return upper[main_node(model, *vertex)]; };
    if (!std::ranges::all_of(low, is_upper))
        std::erase_if(low, is_upper);
    return low;
}

template <class Samples, class Read>
glm::vec3 read_between(const Samples& samples, float share, Read read) {
    const float place = std::clamp(share, 0.0F, 1.0F) * intervals;
    const int first = std::min(static_cast<int>(place), intervals - 1);
    return glm::mix(read(samples[first]), read(samples[first + 1]), place - static_cast<float>(first));
}

} // namespace

ProbeVertices::ProbeVertices(const Model& model, const Pose& stand) : standing(model_bounds(model, stand)) {
    const std::vector<glm::mat4> palette = joint_palette(model, stand);
    std::vector<const Vertex*> all;
    for (const Mesh& mesh : model.meshes)
        for (const Vertex& vertex : mesh.vertices)
            all.push_back(&vertex);
    const auto height_of = [&](const Vertex* vertex) { return skinned_position(*vertex, palette).y; };
    const auto lowest_of = [&](std::vector<const Vertex*> vertices, float share) {
        const float top = standing.low.y + share * standing.size().y;
        std::erase_if(vertices, [&](const Vertex* vertex) { return !(height_of(vertex) <= top); });
        return vertices;
    };
    const std::vector<const Vertex*> legs = on_legs(model, stand, lowest_of(all, 0.3F), standing.size().y);
    if (!legs.empty())
        standing.low.y = height_of(std::ranges::min(legs, {}, height_of));
    soles = farthest_points(lowest_of(legs, 0.03F), palette, most_soles);
    body = farthest_points(all, palette, most_body_probes);
    centre = centre_of(body, palette);
}

ClipAnalysis::ClipAnalysis(const Model& model, const Clip& clip, const ProbeVertices& probes, Use use)
    : samples_(intervals + 1), seconds_(clip.seconds), height_(probes.standing.size().y) {
    Pose pose = rest_pose(model);
    std::vector<glm::mat4> first;
    std::vector<glm::mat4> palette;
    for (int index = 0; index <= intervals; ++index) {
        sample_clip(clip, clip.seconds * static_cast<float>(index) / intervals, pose);
        palette = joint_palette(model, pose);
        if (index == 0)
            first = palette;
        Sample& sample = samples_[index];
        for (const Vertex& vertex : probes.soles)
            sample.soles.push_back(skinned_position(vertex, palette));
        sample.centre = centre_of(probes.body, palette);
        sample.top = std::numeric_limits<float>::lowest();
        for (const Vertex& vertex : probes.body)
            sample.top = std::max(sample.top, skinned_position(vertex, palette).y);
        sample.lowest =
            std::ranges::min_element(sample.soles, {}, [](const glm::vec3& at) { return at.y; }) - sample.soles.begin();
    }
    const glm::vec3 drift = samples_.back().centre - samples_.front().centre;
    loops_ = std::ranges::all_of(probes.body, [&](const Vertex& vertex) {
        return glm::distance(skinned_position(vertex, first) + drift, skinned_position(vertex, palette)) <
               0.1F * height_;
    });
    if (use == Use::in_the_air)
        find_take_off_and_apex(probes);
    remove_root_motion(probes, use);
    floor_ = std::numeric_limits<float>::max();
    for (const Sample& sample : samples_)
        floor_ = std::min(floor_, sample.soles[sample.lowest].y + sample.offset.y);
    // A toe that dips under the ground for a moment must not make the rest of the step look airborne.
    floor_ = std::max(floor_, probes.standing.low.y);
}

void ClipAnalysis::find_take_off_and_apex(const ProbeVertices& probes) {
    const auto flying = [&](const Sample& sample) {
        return sample.soles[sample.lowest].y > probes.standing.low.y + 0.03F * height_;
    };
    const auto share_at = [&](auto sample) { return static_cast<float>(sample - samples_.begin()) / intervals; };
    const auto first = std::ranges::find_if(samples_, flying);
    if (first == samples_.end())
        return;
    take_off_ = share_at(first);
    if (!flying(samples_.back()))
        apex_ = share_at(std::ranges::max_element(first, samples_.end(), {},
                                                  [](const Sample& sample) { return sample.soles[sample.lowest].y; }));
}

void ClipAnalysis::remove_root_motion(const ProbeVertices& probes, Use use) {
    const glm::vec3 start = samples_.front().centre;
    const glm::vec3 drift = samples_.back().centre - start;
    const bool travels = glm::length(on_ground(drift)) > 0.05F * height_;
    root_speed_ = travels && seconds_ > 0 ? glm::length(on_ground(drift)) / seconds_ : 0;
    const bool rises = std::abs(drift.y) > 0.2F * height_;
    const bool strays = std::ranges::any_of(samples_, [&](const Sample& sample) {
        return glm::length(on_ground(sample.centre - probes.centre)) > 0.25F * height_;
    });
    const bool starts_away = glm::length(on_ground(start - probes.centre)) > 0.25F * height_;
    const glm::vec3 level(1, 0, 1);
    for (int index = 0; index <= intervals; ++index) {
        Sample& sample = samples_[index];
        if (use == Use::cycle && (travels || rises))
            sample.offset = -drift * (static_cast<float>(index) / intervals);
        if (use == Use::cycle && starts_away)
            sample.offset += (probes.centre - start) * level;
        if (use != Use::cycle && strays)
            sample.offset = (probes.centre - sample.centre) * level;
        if (use == Use::onto_a_ledge && rises)
            sample.offset = probes.centre - sample.centre;
        if (use == Use::in_the_air) {
            const float rise =
                std::min(sample.centre.y - probes.centre.y, sample.soles[sample.lowest].y - probes.standing.low.y);
            sample.offset.y = -std::max(rise, 0.0F);
        }
    }
}

void ClipAnalysis::bring_top_to(float height) {
    float gap = height;
    for (const Sample& sample : samples_)
        gap -= (sample.top + sample.offset.y) / static_cast<float>(samples_.size());
    if (std::abs(gap) > 0.04F * height_)
        for (Sample& sample : samples_)
            sample.offset.y += gap;
}

std::optional<std::pair<float, float>> ClipAnalysis::drop() const {
    const auto lowest = std::ranges::min_element(samples_, {}, &Sample::top);
    const float depth = samples_.front().top - lowest->top;
    if (!(depth > 0.2F * height_))
        return std::nullopt;
    const auto halfway =
        std::ranges::find_if(samples_, [&](const Sample& sample) { return sample.top <= lowest->top + depth / 2; });
    return std::pair(static_cast<float>(halfway - samples_.begin()) / intervals,
                     static_cast<float>(lowest - samples_.begin()) / intervals);
}

glm::vec3 ClipAnalysis::root_offset(float share) const {
    return read_between(samples_, share, [](const Sample& sample) { return sample.offset; });
}

glm::vec3 ClipAnalysis::sole(std::size_t probe, float share) const {
    return read_between(samples_, share, [&](const Sample& sample) { return sample.soles[probe] + sample.offset; });
}

std::vector<glm::vec2> ClipAnalysis::planted_velocities() const {
    std::vector<glm::vec2> velocities;
    // Hand-made clips seldom hold a foot level, so the band is widened until a fair part of the cycle is within it.
    for (float band = contact_share; velocities.size() < intervals / 4 && band < 1; band *= 2) {
        velocities.clear();
        for (int index = 0; index < intervals; ++index) {
            const Sample& now = samples_[index];
            const Sample& next = samples_[index + 1];
            const glm::vec3 at = now.soles[now.lowest] + now.offset;
            if (at.y <= floor_ + band * height_)
                velocities.push_back(on_ground(next.soles[now.lowest] + next.offset - at) * (intervals / seconds_));
        }
    }
    return velocities;
}

Stride ClipAnalysis::stride(const glm::vec2& forward) const {
    Stride stride{.speed = root_speed_};
    std::vector<glm::vec2> velocities = seconds_ > 0 ? planted_velocities() : std::vector<glm::vec2>();
    if (velocities.empty())
        return stride;
    glm::vec2 sum(0);
    float total = 0;
    for (const glm::vec2& velocity : velocities) {
        sum += velocity;
        total += glm::length(velocity);
    }
    const auto middle = velocities.begin() + std::ssize(velocities) / 2;
    std::ranges::nth_element(velocities, middle, {}, [](const glm::vec2& v) { return glm::length(v); });
    if (glm::length(*middle) < 0.1F * height_)
        return stride;
    stride.speed = glm::length(*middle);
    if (glm::length(sum) > 0.7F * total)
        stride.forward = -glm::normalize(sum);
    find_cycles(forward, stride);
    return stride;
}

/// The strongest of the first harmonics of the left foot's swing gives the number of cycles, and its phase the phase.
void ClipAnalysis::find_cycles(const glm::vec2& forward, Stride& stride) const {
    const glm::vec2 left(forward.y, -forward.x);
    std::vector<float> leftness(samples_.front().soles.size());
    for (const Sample& sample : samples_)
        for (std::size_t probe = 0; probe < leftness.size(); ++probe)
            leftness[probe] += glm::dot(on_ground(sample.soles[probe]), left);
    const auto foot = static_cast<std::size_t>(std::ranges::max_element(leftness) - leftness.begin());
    float strongest = 0;
    for (int cycles = 1; cycles <= 6; ++cycles) {
        std::complex<float> harmonic;
        for (int index = 0; index < intervals; ++index) {
            const float share = static_cast<float>(index) / intervals;
            harmonic += glm::dot(on_ground(sole(foot, share)), forward) *
                        std::polar(1.0F, full_turn * static_cast<float>(cycles) * share);
        }
        if (std::abs(harmonic) > strongest) {
            strongest = std::abs(harmonic);
            stride.cycles = cycles;
            stride.phase = std::arg(harmonic) / full_turn;
        }
    }
}

} // namespace feelbench

#pragma once

#include "core/assets/pose.h"

#include <optional>

// What a clip does, found by following a few of the model's vertices through it. No bone's name is relied on, so it
// works for any skeleton, and for none. Lengths are in the model's own space.
namespace feelbench {

/// The vertices that stand for a model.
struct ProbeVertices {
    std::vector<Vertex> soles; ///< on the ground when it stands
    std::vector<Vertex> body;  ///< spread over all of it
    ModelBounds standing;      ///< from the soles up
    glm::vec3 centre{0};       ///< of `body`, standing

    ProbeVertices(const Model& model, const Pose& stand);
};

/// A cycle of steps.
struct Stride {
    float speed = 0;                  ///< of the ground under a planted foot; 0 if no foot pushes
    std::optional<glm::vec2> forward; ///< (x, z), if the feet agree on it
    int cycles = 1;                   ///< how many the clip holds
    float phase = 0;                  ///< the share of a cycle at which the left foot is furthest forward
};

class ClipAnalysis {
public:
    /// How the root motion is taken out: evenly over a cycle, which keeps its sway, or moment by moment. In the air
    /// the clip's own rise goes too, since the simulation supplies it, as it does the whole way onto a ledge.
    enum class Use { cycle, on_the_spot, in_the_air, onto_a_ledge };

    ClipAnalysis() = default;
    ClipAnalysis(const Model& model, const Clip& clip, const ProbeVertices& probes, Use use);

    /// Raises or lowers the clip so that its top is at about `height`, unless it is near that already.
    void bring_top_to(float height);

    /// What to add to the whole model, at a share of the clip, to keep it on the spot.
    glm::vec3 root_offset(float share) const;
    glm::vec3 sole(std::size_t probe, float share) const;
    /// The lowest that a sole ever is, but not under the ground.
    float floor() const { return floor_; }
    /// Whether it ends as it begins.
    bool loops() const { return loops_; }
    /// The shares of the clip at which it leaves the ground and is highest; 0 and 1 if it is not a whole leap.
    float take_off() const { return take_off_; }
    float apex() const { return apex_; }
    /// The shares of the clip at which it is halfway down and lowest, if it starts upright and then drops.
    std::optional<std::pair<float, float>> drop() const;
    /// `forward` (x, z) is the way that the model faces.
    Stride stride(const glm::vec2& forward) const;

private:
    struct Sample {
        std::vector<glm::vec3> soles;
        glm::vec3 centre{0};
        glm::vec3 offset{0};
        float top = 0;
        std::size_t lowest = 0;
    };

    void find_take_off_and_apex(const ProbeVertices& probes);
    void remove_root_motion(const ProbeVertices& probes, Use use);
    std::vector<glm::vec2> planted_velocities() const;
    void find_cycles(const glm::vec2& forward, Stride& stride) const;

    std::vector<Sample> samples_;
    float seconds_ = 0;
    float height_ = 0;
    float floor_ = 0;
    float root_speed_ = 0;
    float take_off_ = 0;
    float apex_ = 1;
    bool loops_ = true;
};

/// A sole within this share of the model's height from the floor is on it.
inline constexpr float contact_share = 0.012F;

} // namespace feelbench

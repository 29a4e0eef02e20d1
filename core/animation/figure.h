#pragma once

#include "core/animation/animated_model.h"
#include "core/kernel/animation/animation.h"

namespace feelbench {

/// How a model sits on a body.
struct FigureFit {
    double height = 1.8;     ///< metres
    double crouch_share = 1; ///< of that height; a model with no crouching clip is pressed down to it
    double facing = 0;       ///< degrees to the left
    double radius = 0.35;    ///< from the body's axis to a wall that it touches

    bool operator==(const FigureFit&) const = default;
};

/// An animated model fitted to a body. It turns an AnimationState into a pose. Immutable, and cheap to copy.
class Figure {
public:
    Figure(std::shared_ptr<const AnimatedModel> animated, const FigureFit& fit);

    const AnimatedModel& animated() const { return *animated_; }
    const std::shared_ptr<const AnimatedModel>& shared_animated() const { return animated_; }
    const Model& model() const { return *animated_->model; }
    const FigureFit& fit() const { return fit_; }

    /// How far through its clip a role is, from 0 to 1.
    float clip_share(const AnimationState& state, Role role) const;
    Pose pose(const AnimationState& state) const;
    /// From the model's space to the world's axes, with the body's feet at the origin.
    glm::mat4 placement(const AnimationState& state, double yaw) const;

    /// The speed at which a gait's feet hold the ground when its clip plays at its own pace. Nothing if they never
    /// push on it.
    std::optional<double> no_slide_speed(Role role) const;
    /// That speed, or a typical one. A role's clock counts its metres against it.
    double clip_speed(Role role) const;
    /// How fast the best-planted point of the soles moves over the ground, in m/s; 0 while none touches it.
    double foot_sliding(const AnimationState& state, double yaw) const;

private:
    double cycles_played(const AnimationState& state, Role role) const;

    std::shared_ptr<const AnimatedModel> animated_;
    FigureFit fit_;
    double scale_; ///< from the model's units to metres
};

} // namespace feelbench

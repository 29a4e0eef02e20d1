#pragma once

#include "core/kernel/animation/role.h"
#include "core/kernel/math/smoothing.h"

#include <string>
#include <vector>

// Each field is explained by its row, in animation_params.cpp.
namespace feelbench {

class Rows;

/// What the character looks like.
struct ModelParams {
    std::string file = "mannequin";
    double scale = 1;
    double facing = 0;
    std::string clip_files;
    PerRole<std::string> roles;

    std::vector<std::string> clip_file_list() const;
    void set_clip_file_list(const std::vector<std::string>& files);
    bool operator==(const ModelParams&) const = default;
};

enum class AnimationStyle { cross_fade, blend };
enum class BlendSource { speed, input };

/// How its clips are played. None of it changes how the character moves.
struct AnimationParams {
    AnimationStyle style = AnimationStyle::blend;
    double fade_time = 0.2;
    double air_fade_time = 0.12;
    BlendSource blend_source = BlendSource::speed;
    double walk_at = 1.5;
    double run_at = 4;
    Smoothing damping{Law::spring, 0.1};
    bool drop_on_release = false;
    double playback_rate = 1;
    double follow_speed = 1;
    bool turn_to_travel = true;
    double lean = 0;
    double squash = 0;

    bool operator==(const AnimationParams&) const = default;
};

void describe(const Rows& rows, ModelParams& params);
/// `strafes` is whether the controls let the body move sideways.
void describe(const Rows& rows, AnimationParams& params, bool strafes);

} // namespace feelbench

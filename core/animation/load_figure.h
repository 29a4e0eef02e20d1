#pragma once

#include "core/animation/figure.h"
#include "core/assets/load_model.h"
#include "core/io/built_ins.h"
#include "core/kernel/moves/moves.h"

namespace feelbench {

inline constexpr BuiltIns built_in_models{"model", "resources/models", ".glb"};

/// Loads the model that `params` name from `folder`, with the clips of its further files. Throws if the model cannot be
/// read or has no triangles; a clip file that cannot be used is one of its warnings.
std::shared_ptr<const AnimatedModel> load_animated_model(const ModelParams& params, const Path& folder,
                                                         const LoadProgress& progress = {});

struct OpenedModel {
    ModelParams params;
    std::shared_ptr<const AnimatedModel> animated;
};

/// What `params` become when files are opened together. Unless `clips_only`, the one with the most triangles replaces
/// the model; the others add their clips. Throws if any of them cannot be used.
OpenedModel with_files(ModelParams params, const Path& folder, const std::vector<Path>& files, bool clips_only,
                       const LoadProgress& progress = {});

/// The speed to offer for a gait: Figure::no_slide_speed() at the playback rate, to the centimetre.
std::optional<double> no_slide_speed(const Figure& figure, const AnimationParams& params, Role role);

/// Whether both load the same model and clips, and differ at most in the fit.
bool same_model_and_clips(const ModelParams& a, const ModelParams& b);

FigureFit fit_to(const BodyParams& body, const ModelParams& params);

} // namespace feelbench

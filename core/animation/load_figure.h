#pragma once

#include "core/animation/figure.h"
#include "core/assets/load_model.h"
#include "core/io/built_ins.h"
#include "core/motion/motion_params.h"

namespace feelbench {

inline constexpr BuiltIns built_in_models{"model", "resources/models", ".glb"};

/// Loads the model that `params` name from `folder`, with the clips of its further files. Throws if the model cannot be
/// read or has no triangles; a clip file that cannot be used is one of the puppet's warnings.
std::shared_ptr<const Puppet> load_puppet(const ModelParams& params, const Path& folder,
                                          const LoadProgress& progress = {});

/// Whether both load the same puppet, and differ at most in its fit.
bool same_puppet(const ModelParams& a, const ModelParams& b);

FigureFit fit_to(const BodyParams& body, const ModelParams& params);

} // namespace feelbench

#pragma once

#include "core/assets/model.h"

#include <array>
#include <chrono>
#include <functional>
#include <memory>
#include <string_view>

namespace feelbench {

inline constexpr std::array<std::string_view, 5> model_extensions{".gltf", ".glb", ".fbx", ".dae", ".obj"};

/// Whether the file's extension is one of `model_extensions`, in any case.
bool is_model_file(const Path& file);

/// Told the share done, from 0 to 1, many times a second and on the loading thread. Returns false to cancel.
using LoadProgress = std::function<bool(double done)>;

class LoadCancelled : public Error {
public:
    using Error::Error;
};

/// Reads a model, or returns the one read before if neither the file nor those it refers to have changed.
/// Safe on any thread. A file of clips alone is a model with no meshes. Throws Error, naming the file.
std::shared_ptr<const Model> load_model(const Path& file, const LoadProgress& progress = {});

/// The program that reads models, so that a file which crashes or hangs the reader costs only that process.
struct ImportProgram {
    Path file;
    std::chrono::milliseconds timeout; ///< how long it may stay silent

    static ImportProgram installed();
    Model import(const Path& model_file, const LoadProgress& progress = {}) const;
};

} // namespace feelbench

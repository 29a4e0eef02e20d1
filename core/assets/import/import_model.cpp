#include "core/assets/import/import_model.h"

#include "core/assets/import/gltf_repair.h"
#include "core/assets/import/scene_reader.h"
#include "core/io/text.h"

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <assimp/ProgressHandler.hpp>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <fmt/format.h>

namespace feelbench {
namespace {

class ProgressRelay : public Assimp::ProgressHandler {
public:
    explicit ProgressRelay(const std::function<void(float)>& progress) : progress_(progress) {}

    bool Update(float done) override {
        if (done >= reported_ + 0.01F) {
            reported_ = done;
            progress_(0.1F + 0.75F * std::min(done, 1.0F));
        }
        return true;
    }

private:
    const std::function<void(float)>& progress_;
    float reported_ = 0;
};

} // namespace

Model import_model(const Path& file, const std::function<void(float)>& progress) {
    ModelFiles files(file);
    const std::string extension = lowered(to_text(file.extension()));
    const bool is_gltf = extension == ".gltf" || extension == ".glb";
    if (is_gltf)
        repair_gltf(files);
    else
        files.read_main(extension);
    progress(0.1F);

    Assimp::Importer importer;
    importer.SetIOHandler(files.io_system().release());
    importer.SetProgressHandler(new ProgressRelay(progress));
    // Helper nodes for pivots differ from file to file, which would keep clips from moving between them.
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    // Not JoinIdenticalVertices, which ignores weights and tears skins, nor LimitBoneWeights, which drops bones.
    const aiScene* scene = importer.ReadFile(files.main_name(), aiProcess_Triangulate | aiProcess_TransformUVCoords);
    if (!scene || !scene->mRootNode)
        files.fail(fmt::format("cannot be read as a model: {}", trimmed(importer.GetErrorString())));

    SceneReader reader(*scene, files, is_gltf);
    Model model = reader.read();
    if (model.meshes.empty() && model.clips.empty())
        files.fail("has no triangles and no clips");
    model.sources = files.sources();
    model.warnings = files.warnings();
    progress(0.95F);
    return model;
}

} // namespace feelbench

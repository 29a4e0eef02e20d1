#include "core/assets/import/scene_reader.h"
#include "core/io/text.h"

#include <assimp/GltfMaterial.h>
#include <fmt/format.h>

namespace feelbench {

Material SceneReader::read_material(const aiMaterial& source) {
    Material material;
    aiString text;
    const bool textured = source.GetTexture(aiTextureType_BASE_COLOR, 0, &text) == aiReturn_SUCCESS ||
                          source.GetTexture(aiTextureType_DIFFUSE, 0, &text) == aiReturn_SUCCESS;
    if (textured) {
        const auto [known, is_new] = textures_by_reference_.emplace(text.C_Str(), -1);
        if (is_new)
            known->second = read_texture(known->first);
        material.texture = known->second;
    }

    // In glTF the colour tints the texture. In the other formats the texture replaces it, and it is often left black.
    aiColor4D colour(0.8F, 0.8F, 0.8F, 1);
    if (is_gltf_ || !textured)
        source.Get(AI_MATKEY_COLOR_DIFFUSE, colour);
    if (const glm::vec3 rgb(colour.r, colour.g, colour.b); is_finite(rgb) && (is_gltf_ || material.texture < 0))
        material.colour = {glm::clamp(rgb, 0.0F, 1.0F), 1};

    material.cut_out =
        is_gltf_ ? source.Get(AI_MATKEY_GLTF_ALPHAMODE, text) == aiReturn_SUCCESS && text != aiString("OPAQUE")
                 : source.GetTextureCount(aiTextureType_OPACITY) > 0;
    return material;
}

int SceneReader::read_texture(const std::string& reference) {
    std::optional<std::string> bytes;
    const aiTexture* embedded = scene_.GetEmbeddedTexture(reference.c_str());
    if (embedded && embedded->mHeight == 0) // which means an image file of mWidth bytes
        bytes.emplace(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth);
    else
        bytes = files_.read_referenced(reference);
    const std::string name = decode_text(percent_decoded(reference.substr(reference.find_last_of("/\\") + 1)));
    if (!bytes) {
        files_.warn(fmt::format("the texture {} is missing, so a plain colour is shown; put it beside the model",
                                excerpt(name)));
        return -1;
    }
    model_.textures.push_back({name, std::move(*bytes)});
    return static_cast<int>(model_.textures.size() - 1);
}

} // namespace feelbench

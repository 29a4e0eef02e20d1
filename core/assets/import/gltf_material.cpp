#include "core/assets/import/gltf_parts.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

/// A material's member for its base colour. The older, specular workflow calls that its diffuse colour.
const GltfJson& base_colour_member(const GltfFile& file, int index, const std::string& suffix) {
    static const GltfJson default_material;
    const GltfJson& material = index < 0 ? default_material : file.item("materials", index);
    const GltfJson& specular = extension(material, "KHR_materials_pbrSpecularGlossiness");
    return specular.is_null() ? member(member(material, "pbrMetallicRoughness"), "baseColor" + suffix)
                              : member(specular, "diffuse" + suffix);
}

/// An extension offers its own image, with or without a PNG or JPEG one to fall back on.
const GltfJson& image_of(const GltfJson& texture) {
    if (texture.contains("source"))
        return texture["source"];
    if (const GltfJson& webp = extension(texture, "EXT_texture_webp"); !webp.is_null())
        return member(webp, "source");
    for (const GltfJson& offer : member(texture, "extensions"))
        if (offer.contains("source"))
            return offer["source"];
    return member(texture, "source");
}

int read_image(GltfFile& file, std::size_t index, ModelBuilder& builder) {
    const GltfJson& image = file.item("images", index);
    const std::string uri = image.value("uri", "");
    if (!uri.empty() && !uri.starts_with("data:"))
        return builder.add_texture(referenced_name(uri), file.read_uri(uri));
    // An embedded image is named like a file, by its media type: "image/png" or "image/vnd-ms.dds".
    const std::string type = image.value("mimeType", uri.substr(0, uri.find_first_of(";,")));
    const std::string name = fmt::format("{}.{}", image.value("name", fmt::format("image{}", index)),
                                         type.substr(type.find_last_of("/.") + 1));
    return builder.add_texture(name, uri.empty() ? std::string(file.view(image.at("bufferView"))) : file.read_uri(uri));
}

} // namespace

const GltfJson& base_texture(const GltfFile& file, int material) {
    return base_colour_member(file, material, "Texture");
}

Material read_material(GltfFile& file, int material, ModelBuilder& builder, std::map<std::size_t, int>& textures) {
    Material result{.cut_out =
                        material >= 0 && file.item("materials", material).value("alphaMode", "OPAQUE") != "OPAQUE"};
    if (const GltfJson& colour = base_colour_member(file, material, "Factor"); !colour.is_null())
        result.colour = {colour.at(0).get<float>(), colour.at(1).get<float>(), colour.at(2).get<float>(), 1};
    const GltfJson& reference = base_texture(file, material);
    if (reference.is_null())
        return result;
    if (const GltfJson& image = image_of(file.item("textures", reference.at("index"))); !image.is_null()) {
        const auto [known, is_new] = textures.emplace(image.get<std::size_t>(), -1);
        if (is_new)
            known->second = read_image(file, known->first, builder);
        result.texture = known->second;
    }
    return result;
}

} // namespace feelbench

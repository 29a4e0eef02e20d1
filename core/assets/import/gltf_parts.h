#pragma once

#include "core/assets/import/gltf_file.h"
#include "core/assets/import/model_builder.h"

// The parts of a glTF file that gltf_reader.cpp puts together.
namespace feelbench {

// gltf_primitive.cpp

/// Found without reading any buffer. Points and lines have none.
double count_triangles(const GltfFile& file, const GltfJson& primitive);

/// With the texture coordinates that its base colour texture uses, already transformed.
Primitive read_primitive(GltfFile& file, const GltfJson& primitive);

// gltf_material.cpp

/// The material's reference to its base colour texture, or null. A material of -1 is the default one.
const GltfJson& base_texture(const GltfFile& file, int material);

/// `textures` remembers where in the model each image that has been read is.
Material read_material(GltfFile& file, int material, ModelBuilder& builder, std::map<std::size_t, int>& textures);

// gltf_clip.cpp

/// `nodes` gives the model's node for each of the file's. Stepped and cubic keys become linear ones.
Clip read_clip(GltfFile& file, std::size_t animation, std::span<const std::uint32_t> nodes);

} // namespace feelbench

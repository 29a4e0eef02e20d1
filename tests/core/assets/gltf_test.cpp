#include "tests/core/assets/import_fixture.h"

#include <fmt/ranges.h>

#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <meshoptimizer.h>

namespace feelbench {
namespace {

class Gltf : public Import {
protected:
    /// Leaves one triangle with no skin, on one node with the given members.
    void make_rigid(std::string_view node_members = "") {
        arm.parts.erase("skins");
        arm.attributes = {{"POSITION", arm.attributes["POSITION"]}};
        arm.parts["nodes"] = fmt::format(R"([{{{} "mesh": 0}}])", node_members);
        arm.parts["scenes"] = R"([{"nodes": [0]}])";
    }

    void add_texture(std::string_view texture, std::string_view image, std::string_view use = "") {
        arm.parts["materials"] =
            fmt::format(R"([{{"pbrMetallicRoughness": {{"baseColorTexture": {{{} "index": 0}}}}}}])", use);
        arm.parts["textures"] = fmt::format("[{}]", texture);
        arm.parts["images"] = fmt::format("[{}]", image);
    }

    /// Each under a new name, since the cache may not see a rewrite within one tick of the file system's clock.
    Path write() { return arm.write(folder, fmt::format("arm{}", ++written_)); }

    static std::vector<glm::vec3> corners_of(const Model& model) {
        std::vector<glm::vec3> corners;
        for (const std::uint32_t index : model.meshes.at(0).indices)
            corners.push_back(glm::round(rest_vertices(model, model.meshes[0])[index].position * 1024.0F) / 1024.0F);
        return corners;
    }

private:
    int written_ = 0;
};

using V = glm::vec3;

TEST_F(Gltf, TransformsQuantisedTextureCoordinatesOfTheSetInUse) {
    arm.attributes["TEXCOORD_0"] = arm.add<float>({9, 9, 9, 9, 9, 9}, "VEC2");
    arm.attributes["TEXCOORD_1"] = arm.add<std::uint8_t>({0, 0, 51, 0, 0, 51}, "VEC2", R"(, "normalized": true)");
    add_texture(R"({"source": 0})", R"({"uri": "data:image/png;base64,AAAA"})",
                R"("extensions": {"KHR_texture_transform": {"texCoord": 1, "offset": [0.1, 0.7], "scale": [2, 3],
                                                            "rotation": 1.5707963}},)");
    const auto model = load();
    const std::array expected{glm::vec2(0.1, 0.7), glm::vec2(0.1, 0.7 - 0.2 * 2), glm::vec2(0.1 + 0.2 * 3, 0.7)};
    for (int corner = 0; corner < 3; ++corner)
        EXPECT_LT(glm::distance(model->meshes.at(0).vertices[corner].uv, expected[corner]), 1e-5) << corner;
}

TEST_F(Gltf, TakesMissingInverseBindMatricesAsIdentities) {
    arm.parts["skins"] = R"([{"joints": [1, 2]}])";
    EXPECT_THAT(corners_of(*load()), ElementsAre(V(0), V(1, 1.5, 0), V(0, 3, 0)));
}

TEST_F(Gltf, BindsOneMeshToEachOfItsSkins) {
    arm.parts["skins"] = R"([{"joints": [2, 2]}, {"joints": [3, 3]}])";
    arm.parts["nodes"] = R"([{"mesh": 0, "skin": 0}, {"mesh": 0, "skin": 1}, {}, {"translation": [5, 0, 0]}])";
    EXPECT_THAT(corners_of(*load()), ElementsAre(V(0), V(1, 1, 0), V(0, 2, 0), V(5, 0, 0), V(6, 1, 0), V(5, 2, 0)));
}

TEST_F(Gltf, PlacesInstancesWithinTheirNodeAndKeepsMirroredOnesFacingOut) {
    const int places = arm.add<float>({0, 0, 1, 4, 0, 0}, "VEC3");
    const int turns = arm.add<std::int8_t>({0, 0, 127, 0, 0, 0, 0, 127}, "VEC4", R"(, "normalized": true)");
    const int scales = arm.add<float>({1, 1, 1, -2, 1, 1}, "VEC3");
    make_rigid(fmt::format(R"("translation": [0, 10, 0], "extensions": {{"EXT_mesh_gpu_instancing": {{"attributes":
                              {{"TRANSLATION": {}, "ROTATION": {}, "SCALE": {}}}}}}},)",
                           places, turns, scales));
    EXPECT_THAT(corners_of(*load()),
                ElementsAre(V(0, 10, 1), V(-1, 9, 1), V(0, 8, 1), V(2, 11, 0), V(4, 10, 0), V(4, 12, 0)));
    arm.accessors[turns] = R"({"componentType": 5126, "count": 10000001, "type": "VEC4"})";
    EXPECT_THAT(refusal(write()), HasSubstr("limit of 10 million"));
}

TEST_F(Gltf, HoldsSteppedKeysAndCurvesCubicOnes) {
    make_rigid();
    arm.add_clip("stepped", 0, "translation", {0, 1, 2}, {0, 0, 0, 0, 1, 0, 0, 5, 0}, "STEP");
    // The height is t³ - t, whose slope is -1 at the start and 11 at the end.
    arm.add_clip("cubic", 0, "translation", {0, 2}, {9, 9, 9, 0, 0, 0, 0, -1, 0, 0, 11, 0, 0, 6, 0, 9, 9, 9},
                 "CUBICSPLINE");
    const auto model = load();
    for (const float time : {0.0F, 0.3F, 0.9999F, 1.0F, 1.7F, 2.0F}) {
        Pose pose = rest_pose(*model);
        sample_clip(model->clips.at(0), time, pose);
        EXPECT_EQ(pose.at(1).translation.y, time < 1 ? 0 : time < 2 ? 1 : 5) << time;
        sample_clip(model->clips.at(1), time, pose);
        EXPECT_NEAR(pose[1].translation.y, time * time * time - time, 2e-3) << time;
    }
}

TEST_F(Gltf, ReadsSparseAccessorsStripsAndFans) {
    make_rigid();
    const int places = arm.add_view({"\1\2\3", 3});
    const std::array<std::int16_t, 9> values{1, 0, 0, 0, 1, 0, 1, 1, 0};
    arm.attributes["POSITION"] = arm.add_accessor(fmt::format(
        R"("componentType": 5122, "count": 4, "type": "VEC3", "sparse": {{"count": 3,
           "indices": {{"bufferView": {}, "componentType": 5121}}, "values": {{"bufferView": {}}}}})",
        places, arm.add_view({reinterpret_cast<const char*>(values.data()), sizeof values})));
    arm.primitive = R"("mode": 5,)";
    EXPECT_THAT(corners_of(*load_model(write())),
                ElementsAre(V(0), V(1, 0, 0), V(0, 1, 0), V(1, 0, 0), V(1, 1, 0), V(0, 1, 0)));
    arm.primitive = fmt::format(R"("mode": 6, "indices": {},)", arm.add<std::uint8_t>({0, 1, 3, 2}, "SCALAR"));
    EXPECT_THAT(corners_of(*load_model(write())),
                ElementsAre(V(0), V(1, 0, 0), V(1, 1, 0), V(0), V(1, 1, 0), V(0, 1, 0)));
}

TEST_F(Gltf, DecompressesMeshopt) {
    std::array<unsigned char, 1024> packed{};
    // Its view points at a buffer with no data, as gltfpack writes it.
    const auto add_packed = [&](std::size_t size, int stride, std::string_view settings, std::string_view accessor) {
        const int view = arm.add_view({reinterpret_cast<const char*>(packed.data()), size});
        arm.views[view].pop_back();
        arm.views[view] = fmt::format(R"({{"buffer": 1, "byteLength": {}, "extensions": {{"EXT_meshopt_compression":
                                         {}, "count": 3, "byteStride": {}, {}}}}}}})",
                                      3 * stride, arm.views[view], stride, settings);
        return arm.add_accessor(fmt::format(R"("bufferView": {}, "count": 3, {})", view, accessor));
    };
    const std::array<float, 9> positions{0, 2, 0, 0, 0, 0, 1, 1, 0};
    std::array<std::uint32_t, 9> filtered{};
    // The top byte is the exponent, here -2, and the rest is the mantissa.
    std::ranges::transform(positions, filtered.begin(),
                           [](float value) { return 0xFE000000U | static_cast<std::uint32_t>(4 * value); });
    make_rigid();
    arm.attributes["POSITION"] =
        add_packed(meshopt_encodeVertexBuffer(packed.data(), packed.size(), filtered.data(), 3, 12), 12,
                   R"("mode": "ATTRIBUTES", "filter": "EXPONENTIAL")", R"("componentType": 5126, "type": "VEC3")");
    const std::array<unsigned, 3> indices{0, 1, 2};
    arm.primitive = fmt::format(R"("indices": {},)",
                                add_packed(meshopt_encodeIndexBuffer(packed.data(), packed.size(), indices.data(), 3),
                                           2, R"("mode": "TRIANGLES")", R"("componentType": 5123, "type": "SCALAR")"));
    arm.parts["extensionsRequired"] = R"(["EXT_meshopt_compression"])";
    const auto model = load_model(folder.write("packed.glb", arm.glb()));
    EXPECT_THAT(corners_of(*model), ElementsAre(V(0, 2, 0), V(0), V(1, 1, 0)));
    EXPECT_THAT(model->warnings, IsEmpty());

    std::ranges::fill(arm.bytes, '\7');
    EXPECT_THAT(refusal(write()), HasSubstr("meshopt data that cannot be decompressed"));
}

TEST_F(Gltf, DecompressesASkinnedDracoMeshWithTangents) {
    draco::TriangleSoupMeshBuilder soup;
    soup.Start(1);
    std::vector<std::string> ids;
    const auto add = [&]<class T>(const char* name, int type, bool normalised, const std::vector<T>& values) {
        const auto width = static_cast<std::int8_t>(values.size() / 3);
        const int id =
            soup.AddAttribute(ids.empty() ? draco::GeometryAttribute::POSITION : draco::GeometryAttribute::GENERIC,
                              width, sizeof(T) == 1 ? draco::DT_UINT8 : draco::DT_FLOAT32);
        soup.SetAttributeValuesForFace(id, draco::FaceIndex(0), values.data(), &values[width], &values[2 * width]);
        ids.push_back(fmt::format(R"("{}": {})", name, id));
        arm.attributes[name] = arm.add_accessor(fmt::format(
            R"("componentType": {}, "normalized": {}, "count": 3, "type": "VEC{}")", type, normalised, int{width}));
    };
    add("POSITION", 5126, false, std::vector<float>{0, 0, 0, 1, 1, 0, 0, 2, 0});
    add("TANGENT", 5126, false, std::vector<float>{1, 0, 0, 1, 1, 0, 0, 1, 1, 0, 0, 1});
    add("COLOR_0", 5121, true, std::vector<std::uint8_t>(9, 51));
    add("JOINTS_0", 5121, false, std::vector<std::uint8_t>{0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0});
    add("WEIGHTS_0", 5126, false, std::vector<float>{1, 0, 0, 0, 0.5, 0.5, 0, 0, 1, 0, 0, 0});
    draco::Encoder encoder;
    encoder.SetEncodingMethod(draco::MESH_SEQUENTIAL_ENCODING);
    draco::EncoderBuffer packed;
    ASSERT_TRUE(encoder.EncodeMeshToBuffer(*soup.Finalize(), &packed).ok());
    arm.primitive = fmt::format(
        R"("indices": {}, "extensions": {{"KHR_draco_mesh_compression": {{"bufferView": {}, "attributes": {{{}}}}}}},)",
        arm.add_accessor(R"("componentType": 5123, "count": 3, "type": "SCALAR")"),
        arm.add_view({packed.data(), packed.size()}), fmt::join(ids, ","));
    arm.add_bend("bend");
    const auto model = load();
    expect_bend(*model, model->clips.at(0));
    EXPECT_EQ(model->meshes[0].vertices[0].colour, glm::u8vec4(51, 51, 51, 255));
}

TEST_F(Gltf, TakesAWebPTextureAndWarnsOfOneThatCannotBeShown) {
    add_texture(R"({"extensions": {"EXT_texture_webp": {"source": 0}}})",
                R"({"uri": "data:image/webp;base64,d2VicA=="})");
    arm.parts["extensionsRequired"] = R"(["EXT_texture_webp"])";
    EXPECT_EQ(load()->textures.at(0).bytes, "webp");
    EXPECT_THAT(load()->warnings, IsEmpty());

    arm.parts.erase("extensionsRequired");
    add_texture(R"({"extensions": {"KHR_texture_basisu": {"source": 0}}})",
                R"({"name": "skin", "bufferView": 0, "mimeType": "image/ktx2"})");
    EXPECT_THAT(load_model(write())->warnings,
                ElementsAre(AllOf(HasSubstr("skin.ktx2"), HasSubstr("cannot be shown"))));
}

TEST_F(Gltf, WarnsOfWhatIsRequiredOrAnimatedButNotShown) {
    arm.parts["extensionsUsed"] = R"(["KHR_materials_sheen", "ACME_fur"])";
    arm.parts["extensionsRequired"] = R"(["ACME_fur"])";
    arm.add_clip("smile", 0, "weights", {0, 1}, {0, 0, 0, 1, 1, 1});
    EXPECT_THAT(load()->warnings, ElementsAre(HasSubstr("ACME_fur"), HasSubstr("morph targets")));
    arm.views[0] = R"({"buffer": 1, "byteLength": 36})";
    EXPECT_THAT(refusal(write()), HasSubstr("requires ACME_fur"));
}

TEST_F(Gltf, NamesThePlaceOfAFault) {
    const TinyGltf sound = arm;
    const auto refusal_after = [&](std::string& text, const char* broken) {
        text = broken;
        std::string message = refusal(write());
        arm = sound;
        return message;
    };
    EXPECT_THAT(refusal_after(arm.views[0], R"({"buffer": 0, "byteLength": 35})"), HasSubstr("accessors[0]"));
    EXPECT_THAT(refusal_after(arm.views[1], R"({"buffer": 0, "byteLength": 9999})"), HasSubstr("bufferViews[1]"));
    EXPECT_THAT(refusal_after(arm.views[2], R"({"buffer": 0})"), HasSubstr("bufferViews/2"));
    EXPECT_THAT(refusal_after(arm.parts["nodes"], R"([{"children": [1]}, {"children": [0]}])"), HasSubstr("loop"));
    EXPECT_THAT(refusal_after(arm.parts["skins"], R"([{"joints": [1, 7]}])"), HasSubstr("skins[0]"));
    EXPECT_THAT(refusal_after(arm.parts["skins"], R"([{"joints": [1]}])"), HasSubstr("bone that its skin lacks"));
}

} // namespace
} // namespace feelbench

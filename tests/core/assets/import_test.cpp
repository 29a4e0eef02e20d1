#include "core/animation/load_figure.h"
#include "core/assets/collision_mesh.h"
#include "core/assets/skin_pieces.h"
#include "core/io/text.h"
#include "tests/core/assets/import_fixture.h"

#if !defined(_WIN32)
#include <sys/wait.h>
#endif

namespace feelbench {
namespace {

TEST_F(Import, SkinsATinyRigAsWorkedOut) {
    arm.add_bend("bend");
    for (const auto& model : {load(), load_model(folder.write("ARM.GLB", arm.glb()))}) {
        EXPECT_EQ(model->bones, 2U);
        EXPECT_FLOAT_EQ(model_height(*model), 2);
        EXPECT_FLOAT_EQ(model->clips.at(0).seconds, 2);
        EXPECT_EQ(model->materials.at(0).colour, glm::vec4(0.25, 0.5, 0.75, 1));
        expect_bend(*model, model->clips[0]);
    }
}

TEST_F(Import, RenormalisesWeights) {
    arm.attributes["WEIGHTS_0"] = arm.add<float>({0.7F, 0, 0, 0, 0.2F, 0.2F, 0, 0, 3, 0, 0, 0}, "VEC4");
    arm.add_bend("bend");
    expect_bend(*load(), load()->clips.at(0));
}

TEST_F(Import, DecodesQuantisedPositionsAndIntegerWeights) {
    arm.parts["extensionsRequired"] = arm.parts["extensionsUsed"] = R"(["KHR_mesh_quantization"])";
    arm.attributes["POSITION"] = arm.add<std::int16_t>({0, 0, 0, 1, 1, 0, 0, 2, 0}, "VEC3");
    arm.attributes["WEIGHTS_0"] =
        arm.add<std::uint8_t>({255, 0, 0, 0, 127, 127, 0, 0, 255, 0, 0, 0}, "VEC4", R"(, "normalized": true)");
    arm.add_bend("bend");
    expect_bend(*load(), load()->clips.at(0));
}

TEST_F(Import, TellsApartNodesOfOneName) {
    arm.parts["nodes"] = R"([{"name": "elbow", "mesh": 0, "skin": 0}, {"name": "elbow", "children": [2]},
                             {"name": "elbow", "translation": [0, 1, 0]}])";
    arm.add_bend("bend");
    expect_bend(*load(), load()->clips.at(0));
}

TEST_F(Import, KeepsApartVerticesThatDifferOnlyInWeights) {
    arm.attributes["POSITION"] = arm.add<float>({0, 2, 0, 1, 1, 0, 0, 2, 0}, "VEC3");
    arm.add_bend("bend");
    expect_corners(*load(), load()->clips.at(0), 2, {glm::vec3(0, 2, 0), {0.5, 1.5, 0}, {-1, 1, 0}});
}

TEST_F(Import, AnimatesNodesWithoutBones) {
    arm.parts.erase("skins");
    arm.attributes = {{"POSITION", arm.attributes["POSITION"]}};
    arm.parts["nodes"] = R"([{"name": "base"}, {"children": [2]}, {"mesh": 0, "translation": [0, 1, 0]}])";
    arm.add_bend("bend");
    EXPECT_EQ(load()->bones, 0U);
    expect_corners(*load(), load()->clips.at(0), 2, {glm::vec3(0, 1, 0), {-1, 2, 0}, {-2, 1, 0}});
}

TEST_F(Import, TakesClipsWithNoLengthOrTheSameName) {
    arm.add_clip("hold", 1, "translation", {0}, {3, 0, 0});
    arm.add_bend("hold");
    const auto model = load();
    EXPECT_EQ(model->clips.at(0).seconds, 0);
    EXPECT_EQ(model->clips.at(1).name, "hold 2");
    expect_corners(*model, model->clips[0], 1, {glm::vec3(3, 0, 0), {4, 1, 0}, {3, 2, 0}});
}

TEST_F(Import, DecodesPercentSignsInNames) {
    arm.uri = "bras%20%C3%A9.bin";
    EXPECT_EQ(load_model(arm.write(folder, "bras é"))->triangles(), 1U);
}

TEST_F(Import, WarnsOfAMissingTextureAndTakesItOnceItIsThere) {
    arm.attributes["TEXCOORD_0"] = arm.add<float>({0, 0, 1, 0.25F, 0, 1}, "VEC2");
    arm.parts["materials"] = R"([{"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}])";
    arm.parts["textures"] = R"([{"source": 0}])";
    arm.parts["images"] = R"([{"uri": "C:\\art\\My%20Skin.PNG"}])";
    const Path file = arm.write(folder);
    EXPECT_THAT(load_model(file)->warnings, ElementsAre(AllOf(HasSubstr("arm.gltf"), HasSubstr("My Skin.PNG"))));
    EXPECT_EQ(load_model(file), load_model(file));

    folder.write("my skin.png", "pixels");
    const auto model = load_model(file);
    EXPECT_THAT(model->warnings, IsEmpty());
    EXPECT_EQ(model->textures.at(model->materials.at(0).texture).bytes, "pixels");
    EXPECT_EQ(model->meshes[0].vertices[1].uv, glm::vec2(1, 0.25));

    arm.parts["images"] = R"([{"uri": "data:image/png;base64,aW5zaWRl"}])";
    EXPECT_EQ(load_model(arm.write(folder, "embedded"))->textures.at(0).bytes, "inside");
}

TEST_F(Import, ReadsObjWithItsColours) {
    folder.write("slab.mtl", "newmtl red\r\nKd 1 0 0\r\n");
    const Path file = folder.write("slab.obj", "\xEF\xBB\xBFmtllib slab.mtl\r\nusemtl red\r\nv 0 0 0\r\nv 0 0 2\r\n"
                                               "v 2 0 2\r\nv 2 0 0\r\nf 1 2 3 4");
    const auto model = load_model(file);
    EXPECT_EQ(model->materials.at(0).colour, glm::vec4(1, 0, 0, 1));
    EXPECT_EQ(model->meshes.at(0).vertices[0].normal, glm::vec3(0, 1, 0));
    EXPECT_EQ(load_triangles(file).indices.size(), 6U);
}

TEST_F(Import, WarnsOfAMissingMaterialFile) {
    const auto model = load_model(folder.write("a.obj", "mtllib b.mtl\nusemtl c\nv 0 0 0\nv 0 1 0\nv 1 0 0\nf 1 2 3"));
    EXPECT_EQ(model->triangles(), 1U);
    EXPECT_THAT(model->warnings, ElementsAre(HasSubstr("b.mtl")));
}

TEST_F(Import, ConvertsFbxFromItsUnitAndZUp) {
    const std::string text = R"(; FBX 7.4.0 project file
FBXHeaderExtension: { FBXVersion: 7400
}
GlobalSettings: { Properties70: {
    P: "UpAxis", "int", "Integer", "",2
    P: "FrontAxis", "int", "Integer", "",1
    P: "FrontAxisSign", "int", "Integer", "",-1
    P: "CoordAxis", "int", "Integer", "",0
    P: "UnitScaleFactor", "double", "Number", "",UNIT
} }
Objects: {
    Geometry: 1, "Geometry::sail", "Mesh" {
        Vertices: *9 { a: 0,0,0,50,0,0,0,-20,180 }
        PolygonVertexIndex: *3 { a: 0,1,-3 }
    }
    Model: 2, "Model::sail", "Mesh" { Version: 232
    }
}
Connections: {
    C: "OO",2,0
    C: "OO",1,2
}
)";
    for (const float centimetres : {1.0F, 2.54F, 100.0F}) {
        const std::string unit = fmt::format("{}", centimetres);
        const auto model =
            load_model(folder.write(unit + ".fbx", std::string(text).replace(text.find("UNIT"), 4, unit)));
        expect_corners(*model, {}, 0,
                       {glm::vec3(0), glm::vec3(0.5, 0, 0) * centimetres, glm::vec3(0, 1.8, 0.2) * centimetres});
    }
}

TEST_F(Import, ConvertsColladaFromInchesAndZUp) {
    const auto model = load_model(folder.write("sail.dae", R"(<?xml version="1.0"?><COLLADA version="1.4.1">
<asset><unit meter="0.0254"/><up_axis>Z_UP</up_axis></asset>
<library_geometries><geometry id="g"><mesh>
  <source id="p"><float_array id="a" count="9">0 0 0 10 0 0 0 0 100</float_array><technique_common>
    <accessor source="#a" count="3" stride="3"><param name="X"/><param name="Y"/><param name="Z"/></accessor>
  </technique_common></source>
  <vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
  <triangles count="1"><input semantic="VERTEX" source="#v" offset="0"/><p>0 1 2</p></triangles>
</mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node id="n"><instance_geometry url="#g"/></node></visual_scene>
</library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>)"));
    expect_corners(*model, {}, 0, {glm::vec3(0), {0.254, 0, 0}, {0, 2.54, 0}});
}

TEST_F(Import, NamesTheFileAndTheCauseOfARefusal) {
    const std::string whole = arm.glb();
    for (const std::size_t kept : {std::size_t{0}, std::size_t{11}, whole.size() / 2, whole.size() - 1})
        EXPECT_THAT(refusal(folder.write(fmt::format("cut{}.glb", kept), whole.substr(0, kept))), HasSubstr("cut"));
    for (const char* name : {"words.fbx", "words.dae", "words.obj", "words.gltf", "words.blend"})
        EXPECT_THAT(refusal(folder.write(name, "not a model at all")), HasSubstr(name));
    EXPECT_THAT(refusal(folder / "gone.glb"), HasSubstr("gone.glb"));

    TinyGltf lost = arm;
    lost.uri = "elsewhere.bin";
    EXPECT_THAT(refusal(lost.write(folder, "lost")), AllOf(HasSubstr("lost.gltf"), HasSubstr("elsewhere.bin")));
    arm.attributes["POSITION"] = arm.add<float>({0, 0, 0, 1, std::nanf(""), 0, 0, 2, 0}, "VEC3");
    EXPECT_THAT(refusal(arm.write(folder)), HasSubstr("no finite place"));
}

TEST_F(Import, RefusesWhatPassesALimit) {
    const Path huge = folder.write("huge.obj", "");
    std::filesystem::resize_file(huge, (model_limit_mb << 20U) + 1);
    EXPECT_THAT(refusal(huge), AllOf(HasSubstr("huge.obj"), HasSubstr("limit of 1 GB")));

    arm.accessors[0] = R"({"componentType": 5126, "count": 30000003, "type": "VEC3"})";
    EXPECT_THAT(refusal(arm.write(folder)), AllOf(HasSubstr("arm.gltf"), HasSubstr("limit of 10 million")));

    std::string fans = "v 0 0 0\nv 1 0 0\nv 0 1 0\n";
    std::string fan = "f";
    for (int corner = 0; corner < 1002; ++corner)
        fan += " 1";
    for (int face = 0; face <= 10'000; ++face)
        fans.append(fan).append("\n");
    EXPECT_THAT(refusal(folder.write("fans.obj", fans)), HasSubstr("limit of 10 million"));
}

TEST_F(Import, StopsWhenCancelled) {
    const Path file = arm.write(folder);
    EXPECT_THROW(load_model(file, [](double) { return false; }), LoadCancelled);
    EXPECT_EQ(load_model(file)->triangles(), 1U);
}

#if !defined(_WIN32)
TEST_F(Import, SurvivesAReaderThatCrashesHangsOrBabbles) {
    const auto outcome = [&](const std::string& script, std::chrono::milliseconds timeout) {
        const Path reader = folder.write("reader", "#!/bin/sh\n" + script);
        std::filesystem::permissions(reader, std::filesystem::perms::owner_all);
        return error_from([&] { ImportProgram{reader, timeout}.import("hero.fbx"); });
    };
    using namespace std::chrono_literals;
    EXPECT_THAT(outcome("kill -KILL $$", 1min), AllOf(HasSubstr("hero.fbx"), HasSubstr("crashed")));
    EXPECT_THAT(outcome("exec sleep 600", 100ms), AllOf(HasSubstr("hero.fbx"), HasSubstr("time limit")));
    EXPECT_THAT(outcome("echo nonsense", 1min), AllOf(HasSubstr("hero.fbx"), HasSubstr("no sense")));
    EXPECT_EQ(waitpid(-1, nullptr, WNOHANG), -1) << "a reader is left running, or as a zombie";
    EXPECT_THAT(error_from([&] {
                    ImportProgram{folder / "gone", 1min}.import("hero.fbx");
                }),
                HasSubstr("gone: cannot be started"));
}
#endif

TEST(SkinPieces, KeepEveryTriangleOnItsJoints) {
    const auto model = load_model(built_in_models.file("mannequin"));
    const Mesh& mesh = model->meshes.at(0);
    Pose pose = rest_pose(*model);
    sample_clip(model->clips.at(2), 0.2F, pose);
    const std::vector<glm::mat4> palette = joint_palette(*model, pose);
    const auto add_corners = [](const Mesh& from, std::span<const glm::mat4> joints, auto& corners) {
        for (const std::uint32_t index : from.indices) {
            const glm::vec3 at = skinned_position(from.vertices[index], joints);
            corners.push_back({at.x, at.y, at.z});
        }
        std::ranges::sort(corners);
    };
    std::vector<std::array<float, 3>> whole;
    std::vector<std::array<float, 3>> pieced;
    add_corners(mesh, palette, whole);
    for (const SkinPiece& piece : skin_pieces(mesh, 12)) {
        EXPECT_LE(piece.joints.size(), 12U);
        std::vector<glm::mat4> joints(piece.joints.size());
        std::ranges::transform(piece.joints, joints.begin(), [&](auto joint) { return palette[joint]; });
        add_corners(piece.mesh, joints, pieced);
    }
    EXPECT_TRUE(whole == pieced);
}

} // namespace
} // namespace feelbench

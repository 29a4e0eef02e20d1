#include "core/animation/load_figure.h"
#include "core/assets/retarget.h"
#include "tests/core/assets/import_fixture.h"

#include <random>

namespace feelbench {
namespace {

TEST_F(Import, TakesClipsFromFurtherFilesInAnotherUnit) {
    const Path hero = arm.write(folder, "hero");
    TinyGltf clips;
    clips.parts["nodes"] = R"([{"name": "mixamorig:Shoulder", "children": [2]}, {"name": "spare"},
                               {"name": "mixamorig:Elbow", "translation": [0, 100, 0]}])";
    TinyGltf lift = clips;
    clips.add_bend("mixamo.com");
    lift.add_clip("Take 001", 2, "translation", {0, 1}, {0, 100, 0, 0, 150, 0});

    const auto [params, animated] =
        with_files({}, folder.path(), {clips.write(folder, "Fast Run"), hero, lift.write(folder, "Jump")}, false);
    EXPECT_EQ(params.file, "hero.gltf");
    EXPECT_THAT(params.clip_file_list(), ElementsAre("Fast Run.gltf", "Jump.gltf"));
    EXPECT_EQ(animated->clip_of(Role::run).name, "Fast Run");
    expect_bend(*animated->model, animated->clip_of(Role::run));
    expect_corners(*animated->model, animated->clip_of(Role::jump), 1, {glm::vec3(0), {1, 1.25, 0}, {0, 2.5, 0}});
}

TEST_F(Import, RefusesToAddClipsOfAnotherSkeletonButOnlyWarnsOfAStoredOne) {
    arm.add_bend("run");
    const Path clips = arm.write(folder);
    EXPECT_THAT(error_from([&] { with_files({}, folder.path(), {clips}, true); }), HasSubstr("another skeleton"));
    EXPECT_THAT(load_animated_model({.clip_files = "arm.gltf | gone.fbx"}, folder.path())->warnings,
                ElementsAre(HasSubstr("arm.gltf"), HasSubstr("gone.fbx")));
}

TEST_F(Import, PlaysAnFbxClipOnAGltfCharacter) {
    // As Blender exports a Mixamo character: under an armature that is turned and scaled, with bones in centimetres.
    arm.parts["nodes"] = R"([{"mesh": 0, "skin": 0},
        {"name": "mixamorig:Shoulder", "rotation": [-0.70710678, 0, 0, 0.70710678], "children": [2]},
        {"name": "mixamorig:Elbow", "translation": [0, 100, 0]},
        {"name": "Armature", "rotation": [0.70710678, 0, 0, 0.70710678], "scale": [0.01, 0.01, 0.01], "children": [1]}])";
    arm.parts["scenes"] = R"([{"nodes": [0, 3]}])";
    const int binds = arm.add<float>({100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 100, 0, 0, 0,    0, 1, //
                                      100, 0, 0, 0, 0, 100, 0, 0, 0, 0, 100, 0, 0, -100, 0, 1},
                                     "MAT4");
    arm.parts["skins"] = fmt::format(R"([{{"joints": [1, 2], "inverseBindMatrices": {}}}])", binds);
    const Path clip = folder.write("Running.fbx", R"(; FBX 7.4.0 project file
FBXHeaderExtension: { FBXVersion: 7400
}
GlobalSettings: { Properties70: {
    P: "UnitScaleFactor", "double", "Number", "",1
    P: "TimeMode", "enum", "", "",6
} }
Objects: {
    Model: 1, "Model::mixamorig:Shoulder", "LimbNode" { Version: 232
    }
    Model: 2, "Model::mixamorig:Elbow", "LimbNode" { Version: 232
        Properties70: { P: "Lcl Translation", "Lcl Translation", "", "A",0,100,0
        }
    }
    AnimationStack: 3, "AnimStack::mixamo.com", "" {
    }
    AnimationLayer: 4, "AnimLayer::Layer0", "" {
    }
    AnimationCurveNode: 5, "AnimCurveNode::R", "" {
    }
    AnimationCurve: 6, "AnimCurve::", "" {
        KeyTime: *2 { a: 0,92372316000 }
        KeyValueFloat: *2 { a: 0,90 }
    }
    AnimationCurveNode: 7, "AnimCurveNode::R", "" {
    }
    AnimationCurve: 8, "AnimCurve::", "" {
        KeyTime: *2 { a: 0,92372316000 }
        KeyValueFloat: *2 { a: 0,0 }
    }
}
Connections: {
    C: "OO",1,0
    C: "OO",2,1
    C: "OO",4,3
    C: "OO",5,4
    C: "OP",5,2, "Lcl Rotation"
    C: "OP",6,5, "d|Z"
    C: "OO",7,4
    C: "OP",7,1, "Lcl Rotation"
    C: "OP",8,7, "d|Z"
}
)");
    const auto animated = with_files({}, folder.path(), {arm.write(folder), clip}, false).animated;
    EXPECT_EQ(animated->clip_of(Role::run).name, "Running");
    expect_bend(*animated->model, animated->clip_of(Role::run));
}

/// The mannequin, and a copy to be changed into what another exporter might have written for it.
class Retarget : public ::testing::Test {
protected:
    Model source = *load_model(built_in_models.file("mannequin"));
    Model target = source;
    std::mt19937 random{7};

    static Node& node_named(Model& model, std::string_view name) {
        return model.nodes.at(std::ranges::find(model.nodes, name, &Node::name) - model.nodes.begin());
    }

    /// Gives each of the target's nodes other axes and another unit, and moves none of its vertices.
    void change_axes(float unit, const std::function<glm::quat(std::size_t node)>& axes_of) {
        std::vector<glm::mat4> matrices = node_matrices(target, rest_pose(target));
        std::vector<glm::mat4> changes;
        for (std::size_t node = 0; node < matrices.size(); ++node) {
            changes.push_back(to_matrix({.rotation = axes_of(node), .scale = glm::vec3(unit)}));
            matrices[node] *= changes.back();
            const int parent = target.nodes[node].parent;
            target.nodes[node].rest =
                to_transform(parent < 0 ? matrices[node] : glm::inverse(matrices[parent]) * matrices[node]);
        }
        for (Joint& joint : target.joints)
            joint.inverse_bind = glm::inverse(changes[joint.node]) * joint.inverse_bind;
    }

    void scramble_axes() {
        std::normal_distribution<float> any;
        change_axes(0.01F, [&](std::size_t) {
            return glm::normalize(glm::quat{any(random), any(random), any(random), any(random)});
        });
    }

    /// Makes the target's rest pose the one that its skin is bound in.
    void bind_at_rest() {
        for (Mesh& mesh : target.meshes)
            mesh.vertices = rest_vertices(target, mesh);
        const std::vector<glm::mat4> matrices = node_matrices(target, rest_pose(target));
        for (Joint& joint : target.joints)
            joint.inverse_bind = glm::inverse(matrices[joint.node]);
    }

    /// The furthest that any joint, or a point 10 cm from it, ever is from where `placement` takes the source's.
    float worst_error(const glm::mat4& placement = glm::mat4(1), float reach = 0.1F) const {
        const auto original = load_model(built_in_models.file("mannequin"));
        const std::vector<Clip> clips = retargeted_clips(source, target);
        EXPECT_EQ(clips.size(), source.clips.size());
        float worst = 0;
        for (std::size_t clip = 0; clip < clips.size(); ++clip)
            for (const float share : {0.0F, 0.31F, 0.77F}) {
                Pose wanted = rest_pose(*original);
                Pose got = rest_pose(target);
                sample_clip(original->clips[clip], share * clips[clip].seconds, wanted);
                sample_clip(clips[clip], share * clips[clip].seconds, got);
                const auto wanted_palette = joint_palette(*original, wanted);
                const auto got_palette = joint_palette(target, got);
                for (std::size_t joint = 0; joint < target.joints.size(); ++joint) {
                    const auto point = [&](const Model& model) {
                        return glm::inverse(model.joints[joint].inverse_bind)[3] + glm::vec4(glm::vec3(reach), 0);
                    };
                    worst = std::max(worst, glm::distance(placement * wanted_palette[joint] * point(*original),
                                                          got_palette[joint] * point(target)));
                }
            }
        return worst;
    }
};

TEST_F(Retarget, AllowsForAnyBoneAxesAndUnit) {
    scramble_axes();
    EXPECT_LT(worst_error(), 1e-3);
}

TEST_F(Retarget, AllowsForASmallRollOfEachBone) {
    change_axes(1, [](std::size_t) { return glm::angleAxis(0.3F, glm::vec3(0, 1, 0)); });
    EXPECT_LT(worst_error(), 1e-3);
}

TEST_F(Retarget, KeepsTheCharactersSizeFacingAndPlace) {
    target.nodes[0].rest = {{3, -2, 0}, glm::angleAxis(glm::pi<float>(), glm::vec3(0, 1, 0)), glm::vec3(2.5)};
    const glm::mat4 placement = to_matrix(target.nodes[0].rest);
    scramble_axes();
    EXPECT_LT(worst_error(placement), 2e-3);
}

TEST_F(Retarget, StandsUpAClipThatLiesOnItsBack) {
    source.nodes[0].rest.rotation = glm::angleAxis(glm::half_pi<float>(), glm::vec3(1, 0, 0));
    EXPECT_LT(worst_error(), 1e-3);
}

TEST_F(Retarget, AllowsForAnotherRestPose) {
    node_named(target, "left_arm").rest.rotation *= glm::angleAxis(1.0F, glm::vec3(0, 0, 1));
    node_named(target, "right_arm").rest.rotation *= glm::angleAxis(-1.0F, glm::vec3(0, 0, 1));
    bind_at_rest();
    scramble_axes();
    EXPECT_LT(worst_error(glm::mat4(1), 0), 5e-3);
}

TEST_F(Retarget, TakesAFileWithNoSkinThatWasSavedInMidStride) {
    Pose stride = rest_pose(source);
    const Clip& run = *std::ranges::find(source.clips, "run", &Clip::name);
    sample_clip(run, 0.1F, stride);
    for (Clip& clip : source.clips)
        for (std::uint32_t node = 0; node < stride.size(); ++node) {
            const Transform& rest = source.nodes[node].rest;
            clip.tracks.insert(clip.tracks.begin(), {node, {{0, rest.translation}}, {{0, rest.rotation}}});
        }
    for (std::size_t node = 0; node < stride.size(); ++node)
        source.nodes[node].rest = stride[node];
    source.joints.clear();
    EXPECT_LT(worst_error(), 1e-3);

    // And a character that was saved in mid leap, turned aside.
    Pose leap = rest_pose(target);
    sample_clip(*std::ranges::find(target.clips, "jump", &Clip::name), 0.3F, leap);
    for (std::size_t node = 0; node < leap.size(); ++node)
        target.nodes[node].rest = leap[node];
    node_named(target, "hips").rest.rotation *= glm::angleAxis(0.9F, glm::vec3(0, 1, 0));
    EXPECT_LT(worst_error(), 1e-3);
}

TEST_F(Retarget, KeepsTheCharactersOwnBoneLengthsAndItsFeetOnTheGround) {
    const float standing = model_bounds(source, rest_pose(source)).low.y;
    for (const char* name : {"left_shin", "right_shin", "left_foot", "right_foot"})
        node_named(target, name).rest.translation *= 0.6F;
    node_named(target, "hips").rest.translation.y -= model_bounds(target, rest_pose(target)).low.y - standing;
    const std::vector<Clip> clips = retargeted_clips(source, target);
    Pose pose = rest_pose(target);
    sample_clip(*std::ranges::find(clips, "idle", &Clip::name), 0, pose);
    const Node& shin = node_named(target, "left_shin");
    EXPECT_EQ(pose[&shin - target.nodes.data()].translation, shin.rest.translation);
    EXPECT_NEAR(model_bounds(target, pose).low.y, standing, 0.03);
}

TEST_F(Retarget, RefusesToPullALimbFromABoneThatHasNoMatch) {
    for (const std::string limb : {"left_shin", "left_arm"}) {
        Model other = source;
        Node& parent = other.nodes[node_named(other, limb).parent];
        const std::string name = std::exchange(parent.name, "something else");
        EXPECT_THAT(error_from([&] { retargeted_clips(other, target); }), HasSubstr("no bone named " + name)) << limb;
    }
    node_named(source, "hips").name = "pelvis";
    EXPECT_THAT(error_from([&] { retargeted_clips(source, target); }), HasSubstr("no bone named hips"));
}

TEST_F(Retarget, RefusesASkeletonThatSharesOnlyItsExtremities) {
    for (Node& node : source.nodes)
        if (node.name != "head" && !node.name.ends_with("_foot"))
            node.name += " of another";
    EXPECT_THAT(error_from([&] { retargeted_clips(source, target); }), HasSubstr("only 3 of the model's"));
}

TEST_F(Retarget, OnlyTurnsAFootThatHangsElsewhereAndAToeWhoseFootHasNoMatch) {
    node_named(source, "left_foot").parent = node_named(source, "left_arm").parent;
    node_named(source, "right_foot").name = "ankle";
    for (const Clip& clip : retargeted_clips(source, target))
        for (const char* name : {"left_foot", "right_toes"}) {
            const auto foot = static_cast<std::uint32_t>(&node_named(target, name) - target.nodes.data());
            EXPECT_TRUE(std::ranges::find(clip.tracks, foot, &Track::node)->translation.empty()) << clip.name << name;
        }
}

TEST_F(Retarget, RefusesTheSameNamesJoinedAnotherWay) {
    for (Node& node : std::span(source.nodes).subspan(1))
        node.parent = 0;
    EXPECT_THAT(error_from([&] { retargeted_clips(source, target); }), HasSubstr("another parent"));
}

} // namespace
} // namespace feelbench

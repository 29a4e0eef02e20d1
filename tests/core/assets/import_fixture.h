#pragma once

#include "core/assets/load_model.h"
#include "core/assets/pose.h"
#include "tests/core/assets/tiny_gltf.h"

#include <gmock/gmock.h>

namespace feelbench {

using ::testing::AllOf;
using ::testing::ElementsAre;
using testing::error_from;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::TinyGltf;

class Import : public ::testing::Test {
protected:
    testing::TempFolder folder;
    TinyGltf arm;

    std::shared_ptr<const Model> load() const { return load_model(arm.write(folder)); }
    static std::string refusal(const Path& file) {
        return error_from([&] { load_model(file); });
    }
};

/// The corners of the first triangle, at a time in a clip.
inline void expect_corners(const Model& model, const Clip& clip, float time, const std::array<glm::vec3, 3>& expected) {
    Pose pose = rest_pose(model);
    sample_clip(clip, time, pose);
    const Mesh& mesh = model.meshes.at(0);
    for (int corner = 0; corner < 3; ++corner) {
        const glm::vec3 at = skinned_position(mesh.vertices[mesh.indices[corner]], joint_palette(model, pose));
        EXPECT_LT(glm::distance(at, expected[corner]), 1e-4F)
            << fmt::format("corner {} at {} s is at {} {} {}", corner, time, at.x, at.y, at.z);
    }
}

/// The arm with its elbow, at (0, 1), bent. The corner (1, 1) follows each bone by half.
inline void expect_bend(const Model& model, const Clip& clip) {
    for (const float time : {0.0F, 0.5F, 1.0F, 2.0F, 9.0F}) {
        const float angle = glm::radians(45 * std::min(time, 2.0F));
        const glm::vec3 with_forearm(std::cos(angle), 1 + std::sin(angle), 0);
        expect_corners(model, clip, time,
                       {glm::vec3(0), (glm::vec3(1, 1, 0) + with_forearm) / 2.0F,
                        glm::vec3(-std::sin(angle), 1 + std::cos(angle), 0)});
    }
}

} // namespace feelbench

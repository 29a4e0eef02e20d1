#pragma once

#include "core/io/built_ins.h"
#include "core/io/text.h"
#include "core/kernel/api/feelbench/kernel.h"
#include "core/kernel/math/vectors.h"

#include <gtest/gtest.h>

namespace feelbench::testing {

inline Vec3 vector_of(const fb_vec3& v) {
    return {v.x, v.y, v.z};
}

/// A game that knows only the C interface. It starts with no level.
class CGame : public ::testing::Test {
protected:
    ~CGame() override { fb_world_destroy(world); }

    void ok(fb_result result) const { ASSERT_EQ(result, FB_OK) << fb_message(world); }

    fb_id load_text(const std::string& text) const {
        fb_id preset = 0;
        ok(fb_preset_load(world, text.data(), static_cast<uint32_t>(text.size()), &preset));
        return preset;
    }
    fb_id load(std::string_view name) const { return load_text(read_text(built_in_presets.file(name), 1)); }

    fb_id add_box(fb_vec3 size, fb_collider_def def) const {
        fb_id collider = 0;
        def.size = sizeof def;
        ok(fb_shape_box(world, size, &def.shape));
        ok(fb_collider_create(world, &def, &collider));
        return collider;
    }
    fb_id add_floor() const { return add_box({200, 1, 200}, {.pose = {{0, -0.5, 0}}}); }
    fb_id add_character(fb_id preset, fb_vec3 feet = {}) const {
        fb_id character = 0;
        ok(fb_character_create(world, preset, feet, 0, &character));
        return character;
    }
    fb_id add_camera(fb_id preset, fb_id character) const {
        fb_id camera = 0;
        ok(fb_camera_create(world, preset, character, &camera));
        return camera;
    }
    fb_id add_crowd(fb_id preset) const {
        const fb_crowd_def def{.size = sizeof def, .preset = preset};
        fb_id crowd = 0;
        ok(fb_crowd_create(world, &def, &crowd));
        return crowd;
    }

    fb_character_state read(fb_id character) const {
        fb_character_state state{sizeof state};
        ok(fb_character_read(world, character, &state));
        return state;
    }
    fb_view view_of(fb_id camera) const {
        fb_view view{sizeof view};
        ok(fb_camera_read(world, camera, &view));
        return view;
    }
    std::vector<fb_agent> agents_of(fb_id crowd) const {
        uint32_t count = 0;
        ok(fb_crowd_count(world, crowd, &count));
        std::vector<fb_agent> agents(count, {sizeof(fb_agent)});
        for (uint32_t index = 0; index < count; ++index)
            ok(fb_crowd_read(world, crowd, index, &agents[index]));
        return agents;
    }

    /// Steps the world and one character, and returns its state.
    fb_character_state play(fb_id character, int ticks, fb_input input = {}, double dt = 1.0 / 60) const {
        input.size = sizeof input;
        for (int tick = 0; tick < ticks; ++tick) {
            ok(fb_world_step(world, dt));
            ok(fb_character_step(world, character, &input));
        }
        return read(character);
    }

    fb_world* world = fb_world_create();
};

} // namespace feelbench::testing

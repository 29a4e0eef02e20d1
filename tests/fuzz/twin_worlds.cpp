#include "tests/fuzz/twin_worlds.h"

#include "core/io/text.h"

#include <cmath>

namespace feelbench::fuzz {
namespace {

/// Every number that a game can read from a world.
class Readings {
public:
    Readings(fb_world* world, const Things& things) {
        for (const Ids* ids : {&things.colliders, &things.movables})
            for (const fb_id id : *ids)
                if (fb_pose pose; fb_collider_read(world, id, &pose) == FB_OK)
                    add(pose.position, pose.rotation.x, pose.rotation.y, pose.rotation.z, pose.rotation.w);
        for (const fb_id id : things.characters)
            if (fb_character_state s{sizeof s}; fb_character_read(world, id, &s) == FB_OK)
                add_character(world, id, s);
        for (const fb_id id : things.cameras)
            if (fb_view v{sizeof v}; fb_camera_read(world, id, &v) == FB_OK)
                add(v.eye, v.yaw, v.pitch, v.fov, v.distance, v.opacity, v.occluder, v.target, v.target_point);
        fb_agent a{sizeof a};
        for (const fb_id id : things.crowds)
            for (std::uint32_t index = 0; fb_crowd_read(world, id, index, &a) == FB_OK; ++index)
                add(a.id, a.group, a.grounded, a.position, a.velocity, a.yaw, a.travelled);
    }

    bool operator==(const Readings&) const = default;

private:
    void add_character(fb_world* world, fb_id id, const fb_character_state& s) {
        add(s.events, s.position, s.velocity, s.yaw, s.radius, s.height, s.state_seconds, s.state, s.grounded,
            s.view_turn, s.lean, s.squash, s.model_yaw, s.invulnerable, s.landing_speed);
        require(fb_name(FB_NAMES_STATE, s.state) != nullptr, "a state has a name");
        for (std::uint32_t index = 0; index < s.contact_count; ++index) {
            fb_contact contact{sizeof contact};
            require(fb_character_contact(world, id, index, &contact) == FB_OK, "each contact can be read");
            add(contact.collider, contact.point, contact.normal);
        }
        double weights = 0;
        for (std::int32_t role = 0; fb_name(FB_NAMES_ROLE, role); ++role) {
            fb_clip clip{sizeof clip};
            require(fb_character_clip(world, id, role, &clip) == FB_OK, "each role can be read");
            add(clip.weight, clip.seconds, clip.metres);
            weights += clip.weight;
        }
        require(std::abs(weights - 1) < 1e-6, "the weights of all roles add up to 1");
    }

    template <class... Values>
    void add(const Values&... values) {
        (add_one(values), ...);
    }
    void add_one(const fb_vec3& v) { add(v.x, v.y, v.z); }
    void add_one(double number) {
        require_finite({number});
        numbers_.push_back(number);
    }

    std::vector<double> numbers_;
};

} // namespace

void require_finite(std::initializer_list<double> numbers) {
    for (const double number : numbers)
        require(std::isfinite(number), "what was accepted gives finite numbers");
}

void TwinWorlds::require_message(std::string_view name, fb_result result) const {
    const std::string message = fb_message(tried_.get());
    require(result >= FB_OK && result <= FB_ERROR_STATE, "a result is one of those listed");
    require(result == FB_OK || (message.starts_with(name) && message.size() > name.size() + 2),
            "a call that fails leaves a message");
    if (result != FB_OK)
        require_text("\n" + message, "fb_message()");
}

void TwinWorlds::require_same(const Things& things) const {
    require(Readings(tried_.get(), things) == Readings(twin_.get(), things),
            "neither a call that fails nor a rollback leaves a trace");
}

void TwinWorlds::require_repeats(const Things& things, void (*play)(fb_world*, const Things&)) const {
    fb_world* world = tried_.get();
    const std::string state = saved(0);
    const auto played = [&] {
        play(world, things);
        Readings readings(world, things);
        require(fb_restore(world, 0, state.data(), state.size()) == FB_OK, "what was saved is restored");
        return readings;
    };
    const Readings first = played();
    require(played() == first, "stepping after a restore gives what it gave after the save");
}

std::string TwinWorlds::saved(fb_id id) const {
    std::uint32_t size = 0;
    if (fb_save(tried_.get(), id, nullptr, 0, &size) != FB_OK)
        return {};
    std::string state(size, 0);
    require(fb_save(tried_.get(), id, state.data(), size, &size) == FB_OK && size == state.size(),
            "a save takes the bytes that it asked for");
    return state;
}

} // namespace feelbench::fuzz

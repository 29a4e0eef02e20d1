#pragma once

#include "core/kernel/api/feelbench/kernel.h"
#include "core/kernel/player.h"
#include "core/kernel/steering/crowd_step.h"

#include <cstring>

// What the C interface's ids stand for, and the checks that all its calls share.
namespace feelbench::api {

struct PresetObject {
    static constexpr std::string_view noun = "preset";
    std::shared_ptr<PresetData> data;
};

struct ShapeObject {
    static constexpr std::string_view noun = "shape";
    CollisionShape shape;
};

struct ColliderObject {
    static constexpr std::string_view noun = "collider";
};

struct VolumeObject {
    static constexpr std::string_view noun = "volume";
};

struct CharacterObject {
    static constexpr std::string_view noun = "character";
    std::shared_ptr<const PresetData> preset;
    struct State {
        Character character;
        AnimationState animation;
    } state;
};

struct CameraObject {
    static constexpr std::string_view noun = "camera";
    std::shared_ptr<const PresetData> preset;
    fb_id character = 0;
    struct State {
        CameraState camera;
        Vec2 stick{0};
        bool looked = false; ///< since its last step
    } state;
    std::vector<LockTarget> targets; ///< offered since its last step

    void place(const CharacterObject& subject, const Scene& scene);
    void offer(const LockTarget& target) {
        // One that is never stepped must not grow for ever.
        if (targets.size() < 2 * std::size_t{agent_limit})
            targets.push_back(target);
    }
    void look(const Vec2& mouse, double zoom, double dt);
    /// One that was not told of the mouse this tick takes it to be at rest.
    void look_once(double dt) {
        if (!state.looked)
            look(Vec2(0), 0, dt);
    }
};

struct CrowdObject {
    static constexpr std::string_view noun = "crowd";
    std::shared_ptr<const PresetData> preset;
    Spawn spawn;
    double kill_height = 0;
    Crowd state;
    std::vector<steering::Disc> obstacles;
    std::optional<std::uint64_t> obstacles_revision; ///< of the level that they were found in
    paths::GroupNavigation navigation;
    steering::CrowdSnapshot snapshot;
};

/// The present tick.
struct Clock {
    double start = 0;
    double end = 0;
    double dt = 0; ///< 0 before the first
};

inline constexpr double length_limit = 1e7;
inline constexpr double speed_limit = 1000;
inline constexpr double angle_limit = 1e9;

inline Vec3 from_c(const fb_vec3& v) {
    return {v.x, v.y, v.z};
}

inline fb_vec3 to_c(const Vec3& v) {
    return {v.x, v.y, v.z};
}

} // namespace feelbench::api

struct fb_world {
    template <class Object>
    using Table = std::map<fb_id, Object>;

    std::tuple<Table<feelbench::api::PresetObject>, Table<feelbench::api::ShapeObject>,
               Table<feelbench::api::ColliderObject>, Table<feelbench::api::VolumeObject>,
               Table<feelbench::api::CharacterObject>, Table<feelbench::api::CameraObject>,
               Table<feelbench::api::CrowdObject>>
        tables;
    Table<feelbench::Placement> next_poses; ///< of each movable collider
    fb_id last_id = 0;
    feelbench::CollisionWorld colliders;
    std::uint64_t level_revision = 0;
    feelbench::api::Clock clock;
    feelbench::CrowdWorker worker;
    std::string message;
    std::string text; ///< the last that was read from a preset

    template <class Object>
    Table<Object>& all() {
        return std::get<Table<Object>>(tables);
    }
    template <class Object>
    Object* find(fb_id id) {
        const auto found = all<Object>().find(id);
        return found == all<Object>().end() ? nullptr : &found->second;
    }
    template <class Object>
    fb_id add(Object object) {
        all<Object>().emplace(++last_id, std::move(object));
        return last_id;
    }
    /// Ready for queries, as it stands when the present tick ends.
    feelbench::Scene scene() {
        colliders.reindex();
        return {colliders, clock.end};
    }
};

namespace feelbench::api {

/// A message may quote what a game passed. If that is not UTF-8, each byte that is not ASCII becomes a question mark.
std::string as_utf8(std::string text);

/// Checks the arguments of one call, and keeps the first fault. Nothing that it hands out is to be used if it failed.
class Call {
public:
    Call(fb_world* world, const char* name) : world_(world), name_(name), result_(world ? FB_OK : FB_ERROR_ARGUMENT) {}

    bool failed() const { return result_ != FB_OK; }
    fb_result result() const { return result_; }

    template <class... Parts>
    fb_result fail(fb_result result, const Parts&... cause) {
        if (!failed()) {
            result_ = result;
            world_->message = as_utf8(message(name_, ": ", cause...));
        }
        return result_;
    }

    template <class Object>
    Object* object(fb_id id) {
        Object* found = world_ ? world_->find<Object>(id) : nullptr;
        if (!found)
            fail(FB_ERROR_ID, "there is no ", Object::noun, " with the id ", id);
        return found;
    }
    /// An id of 0 gives null, and is no fault.
    template <class Object>
    Object* optional_object(fb_id id) {
        return id == 0 ? nullptr : object<Object>(id);
    }

    void pointer(const void* given, const char* what) {
        if (!given)
            fail(FB_ERROR_ARGUMENT, what, " is null");
    }
    double number(double value, const char* what, double least, double most) {
        if (!(value >= least && value <= most))
            fail(FB_ERROR_ARGUMENT, what, " is ", value, ", outside the limit of ", least, " to ", most);
        return value;
    }
    double number(double value, const char* what, double largest) { return number(value, what, -largest, largest); }
    Vec3 vector(const fb_vec3& v, const char* what, double largest = length_limit) {
        return {number(v.x, what, largest), number(v.y, what, largest), number(v.z, what, largest)};
    }
    void index(std::int64_t value, const char* what, std::size_t count) {
        if (value < 0 || value >= static_cast<std::int64_t>(count))
            fail(FB_ERROR_ARGUMENT, what, " is ", value, ", but there are ", count);
    }
    void tick_begun() {
        if (world_ && world_->clock.dt == 0)
            fail(FB_ERROR_STATE, "call fb_world_step() first, to begin a tick");
    }

    /// A caller's struct, which may be from an older header or a newer one.
    template <class Struct>
    Struct read(const Struct* given, const char* what) {
        Struct whole{};
        if (!has_size(given, what))
            return whole;
        std::memcpy(&whole, given, std::min<std::size_t>(given->size, sizeof whole));
        const auto* bytes = reinterpret_cast<const char*>(given);
        if (given->size > sizeof whole && std::any_of(bytes + sizeof whole, bytes + given->size, std::identity()))
            fail(FB_ERROR_ARGUMENT, what, " sets a member that is newer than this kernel");
        return whole;
    }
    template <class Struct>
    fb_result write(Struct whole, Struct* given, const char* what) {
        if (has_size(given, what) && !failed()) {
            whole.size = given->size;
            std::memcpy(given, &whole, std::min<std::size_t>(given->size, sizeof whole));
        }
        return result_;
    }

private:
    template <class Struct>
    bool has_size(const Struct* given, const char* what) {
        constexpr std::uint32_t most_likely = 4096;
        pointer(given, what);
        const bool sized = given && given->size >= 8 && given->size <= most_likely && given->size % 4 == 0;
        if (!sized)
            fail(FB_ERROR_ARGUMENT, "set the member `size` of ", what, " to the size of its struct");
        return sized;
    }

    fb_world* world_;
    const char* name_;
    fb_result result_;
};

} // namespace feelbench::api

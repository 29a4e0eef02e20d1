#include "core/kernel/api/handles.h"
#include "core/kernel/math/clock.h"
#include "core/kernel/params/json_library.h"

using namespace feelbench;
using namespace feelbench::api;

namespace {

/// A game's 0.02f is not quite a fiftieth, and is taken for one, so that it gives the tool's results.
double tick_rate_of(double seconds) {
    const double whole = std::round(1 / seconds);
    return std::abs(whole * seconds - 1) < 2e-7 ? whole : 1 / seconds;
}

/// The tables' names are literals, so they end with a zero.
template <class Rows, class Name>
const char* name_in(const Rows& rows, int32_t number, Name name) {
    return number >= 0 && number < std::ssize(rows) ? std::invoke(name, rows[number]).data() : nullptr;
}

} // namespace

std::string api::as_utf8(std::string text) {
    using Mending = nlohmann::ordered_json::error_handler_t;
    const auto mended = [&](Mending how) { return nlohmann::ordered_json(text).dump(-1, ' ', false, how); };
    const auto is_high = [](char byte) { return (byte & 0x80) != 0; };
    if (std::ranges::any_of(text, is_high) && mended(Mending::ignore) != mended(Mending::replace))
        std::ranges::replace_if(text, is_high, '?');
    return text;
}

int32_t fb_version() {
    return FB_VERSION;
}

fb_world* fb_world_create() {
    return new fb_world;
}

void fb_world_destroy(fb_world* world) {
    delete world;
}

fb_result fb_world_step(fb_world* world, double seconds) {
    Call call(world, __func__);
    const double rate = tick_rate_of(seconds);
    if (!(rate >= 10 && rate <= 1000))
        call.number(seconds, "seconds", 0.001, 0.1);
    if (call.failed())
        return call.result();
    Clock& clock = world->clock;
    clock = {clock.end, time_after(clock.end, rate), 1 / rate};
    for (const auto& [id, pose] : world->next_poses) {
        const Collider& collider = *world->colliders.collider(id);
        const bool jumps = glm::distance(pose.origin, collider.pose.origin) > speed_limit * clock.dt;
        if (pose != collider.pose && !jumps)
            world->colliders.place(id, pose, HostMove{collider.pose, clock.start, clock.end});
        else if (collider.last_move || jumps)
            world->colliders.place(id, pose, std::nullopt);
    }
    return FB_OK;
}

const char* fb_message(const fb_world* world) {
    return world ? world->message.c_str() : "the world is null";
}

fb_result fb_remove(fb_world* world, fb_id id) {
    Call call(world, __func__);
    if (call.failed())
        return call.result();
    if (world->find<ColliderObject>(id)) {
        world->level_revision += world->colliders.moving_collider(id) ? 0 : 1;
        world->colliders.remove(id);
        world->next_poses.erase(id);
    }
    if (world->find<VolumeObject>(id))
        world->colliders.remove_volume(id);
    const bool removed = std::apply([&](auto&... tables) { return (tables.erase(id) + ...) > 0; }, world->tables);
    return removed ? FB_OK : call.fail(FB_ERROR_ID, "there is nothing with the id ", id);
}

const char* fb_name(int32_t list, int32_t number) {
    switch (list) {
    case FB_NAMES_BUTTON:
        return name_in(buttons, number, &Button::name);
    case FB_NAMES_EVENT:
        return name_in(event_kinds, number, &EventKind::name);
    case FB_NAMES_STATE:
        return name_in(modes, number, &ModeRow::name);
    case FB_NAMES_ROLE:
        return name_in(role_names.values, number, std::identity());
    default:
        return nullptr;
    }
}

#include "core/kernel/api/handles.h"
#include "core/kernel/camera/look.h"

#include <utility>

using namespace feelbench;
using namespace feelbench::api;

void CameraObject::place(const CharacterObject& subject, const Scene& scene) {
    state = {start_following(*preset, {*subject.preset, subject.state.character}, scene)};
}

void CameraObject::look(const Vec2& mouse, double zoom, double dt) {
    steer_camera(*live_params(*preset, state.camera), {mouse, zoom, std::exchange(state.stick, Vec2(0))}, dt,
                 state.camera);
    state.looked = true;
}

fb_result fb_camera_create(fb_world* world, fb_id preset, fb_id character, fb_id* camera) {
    Call call(world, __func__);
    const auto* source = call.object<PresetObject>(preset);
    const auto* subject = call.object<CharacterObject>(character);
    call.pointer(camera, "camera");
    if (call.failed())
        return call.result();
    CameraObject made{source->data, character};
    made.place(*subject, world->scene());
    *camera = world->add(std::move(made));
    return FB_OK;
}

fb_result fb_camera_look(fb_world* world, fb_id camera, double look_x, double look_y, double zoom) {
    Call call(world, __func__);
    auto* object = call.object<CameraObject>(camera);
    const Vec2 look{call.number(look_x, "look_x", angle_limit), call.number(look_y, "look_y", angle_limit)};
    call.number(zoom, "zoom", angle_limit);
    call.tick_begun();
    if (!call.failed())
        object->look(look, zoom, world->clock.dt);
    return call.result();
}

fb_result fb_camera_step(fb_world* world, fb_id camera) {
    Call call(world, __func__);
    auto* object = call.object<CameraObject>(camera);
    const auto* subject = call.object<CharacterObject>(object ? object->character : 0);
    call.tick_begun();
    if (call.failed())
        return call.result();
    object->look_once(world->clock.dt);
    follow_character(*object->preset, {*subject->preset, subject->state.character}, world->scene(), world->clock.dt,
                     object->state.camera);
    object->state.looked = false;
    object->targets.clear();
    return FB_OK;
}

fb_result fb_camera_read(fb_world* world, fb_id camera, fb_view* view) {
    Call call(world, __func__);
    const auto* object = call.object<CameraObject>(camera);
    if (call.failed())
        return call.result();
    const View& seen = object->state.camera.view;
    return call.write({.eye = to_c(seen.eye),
                       .yaw = seen.yaw,
                       .pitch = seen.pitch,
                       .fov = seen.fov,
                       .distance = seen.distance,
                       .opacity = seen.opacity,
                       .occluder = std::max(seen.occluder, 0),
                       .target = object->state.camera.lock_on.target,
                       .target_point = to_c(object->state.camera.lock_on.point)},
                      view, "view");
}

fb_result fb_camera_stick(fb_world* world, fb_id camera, double x, double y) {
    constexpr double most_gain = 100;
    Call call(world, __func__);
    auto* object = call.object<CameraObject>(camera);
    const Vec2 stick{call.number(x, "x", most_gain), call.number(y, "y", most_gain)};
    if (!call.failed())
        object->state.stick = stick;
    return call.result();
}

fb_result fb_camera_point(fb_world* world, fb_id camera, double yaw, double pitch) {
    Call call(world, __func__);
    auto* object = call.object<CameraObject>(camera);
    call.number(yaw, "yaw", angle_limit);
    call.number(pitch, "pitch", 90);
    if (!call.failed())
        point_camera(*live_params(*object->preset, object->state.camera), yaw, pitch, object->state.camera);
    return call.result();
}

fb_result fb_camera_follow(fb_world* world, fb_id camera, fb_id character) {
    Call call(world, __func__);
    auto* object = call.object<CameraObject>(camera);
    call.object<CharacterObject>(character);
    if (!call.failed())
        object->character = character;
    return call.result();
}

fb_result fb_camera_offer_target(fb_world* world, fb_id camera, int32_t target, fb_vec3 feet) {
    Call call(world, __func__);
    auto* object = call.object<CameraObject>(camera);
    const Vec3 place = call.vector(feet, "feet");
    if (target == 0)
        call.fail(FB_ERROR_ARGUMENT, "target is 0, which stands for none");
    if (!call.failed())
        object->offer({target, place});
    return call.result();
}

fb_result fb_camera_shake(fb_world* world, fb_id camera, double degrees) {
    Call call(world, __func__);
    auto* object = call.object<CameraObject>(camera);
    call.number(degrees, "degrees", 0, 90);
    if (!call.failed())
        start_shake(live_params(*object->preset, object->state.camera)->shake, degrees, object->state.camera.shake);
    return call.result();
}

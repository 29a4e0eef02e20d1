#include "core/kernel/api/handles.h"

using namespace feelbench;
using namespace feelbench::api;

namespace {

Character placed_character(fb_world& world, const PresetData& preset, const Vec3& feet, double yaw) {
    return start_character(preset.character, world.scene(), feet, yaw, world.worker.nearby);
}

CameraObject::State placed_camera(fb_world& world, const PresetData& preset, const CharacterObject& subject) {
    return {start_following(preset.camera, subject.preset->character.body, subject.state.character, world.scene())};
}

fb_result push_character(Call call, fb_id id, const fb_vec3& velocity, void (*push)(Character&, const Vec3&)) {
    auto* object = call.object<CharacterObject>(id);
    const Vec3 checked = call.vector(velocity, "the velocity", speed_limit);
    if (!call.failed())
        push(object->state.character, checked);
    return call.result();
}

/// A camera that was not told of the mouse this tick takes it to be at rest.
void look_once(CameraObject& camera, double dt) {
    if (!camera.state.looked)
        steer_camera(camera.preset->camera, Vec2(0), 0, dt, camera.state.camera);
    camera.state.looked = true;
}

} // namespace

fb_result fb_character_create(fb_world* world, fb_id preset, fb_vec3 feet, double yaw, fb_id* character) {
    Call call(world, __func__);
    const auto* source = call.object<PresetObject>(preset);
    const Vec3 place = call.vector(feet, "feet");
    call.number(yaw, "yaw", angle_limit);
    call.pointer(character, "character");
    if (!call.failed())
        *character = world->add(CharacterObject{source->data, {placed_character(*world, *source->data, place, yaw)}});
    return call.result();
}

fb_result fb_character_step(fb_world* world, fb_id character, const fb_input* input) {
    Call call(world, __func__);
    auto* object = call.object<CharacterObject>(character);
    const fb_input given = call.read(input, "input");
    auto* camera = call.optional_object<CameraObject>(given.camera);
    // A stick a little past its edge is common, and is no fault.
    Input hands{.move = {clamp_length(call.number(given.move_x, "move_x", 1e6), 1),
                         clamp_length(call.number(given.move_y, "move_y", 1e6), 1)}};
    call.number(given.look_yaw, "look_yaw", angle_limit);
    call.tick_begun();
    if (call.failed())
        return call.result();
    for (std::size_t bit = 0; bit < buttons.size(); ++bit)
        hands.*buttons[bit].held = ((given.buttons >> bit) & 1U) != 0;

    const PresetData& preset = *object->preset;
    const Clock& clock = world->clock;
    Gaze gaze{given.look_yaw};
    if (camera) {
        look_once(*camera, clock.dt);
        gaze = gaze_through(camera->preset->camera, camera->state.camera, preset.character.move.controls);
    }
    auto& [body, animation] = object->state;
    step_character(preset.character, {world->scene().world, clock.start, clock.dt}, hands, gaze, body,
                   world->worker.nearby);
    animate_character(preset, body, clock.dt, animation);
    return FB_OK;
}

fb_result fb_character_impulse(fb_world* world, fb_id character, fb_vec3 velocity_change) {
    return push_character({world, __func__}, character, velocity_change, apply_impulse);
}

fb_result fb_character_launch(fb_world* world, fb_id character, fb_vec3 velocity) {
    return push_character({world, __func__}, character, velocity, launch);
}

fb_result fb_character_teleport(fb_world* world, fb_id character, fb_vec3 feet, double yaw) {
    Call call(world, __func__);
    auto* object = call.object<CharacterObject>(character);
    const Vec3 place = call.vector(feet, "feet");
    call.number(yaw, "yaw", angle_limit);
    if (call.failed())
        return call.result();
    object->state.character = placed_character(*world, *object->preset, place, yaw);
    for (auto& [id, camera] : world->all<CameraObject>())
        if (camera.character == character)
            camera.state = placed_camera(*world, *camera.preset, *object);
    return FB_OK;
}

fb_result fb_character_read(fb_world* world, fb_id character, fb_character_state* state) {
    Call call(world, __func__);
    const auto* object = call.object<CharacterObject>(character);
    if (call.failed())
        return call.result();
    const auto& [body, animation] = object->state;
    const BodyParams& size = object->preset->character.body;
    std::uint32_t events = 0;
    for (std::size_t bit = 0; bit < event_kinds.size(); ++bit)
        events |= body.events.*event_kinds[bit].happened ? 1U << bit : 0;
    return call.write({.events = events,
                       .position = to_c(body.position),
                       .velocity = to_c(body.velocity),
                       .yaw = body.yaw(),
                       .radius = size.radius,
                       .height = size.capsule_height(body.crouched),
                       .state_seconds = body.mode_time,
                       .state = static_cast<int32_t>(body.mode),
                       .grounded = body.ground.grounded ? 1 : 0,
                       .contact_count = static_cast<uint32_t>(body.contacts.size()),
                       .view_turn = body.view_turn,
                       .lean = to_c(to_3d(animation.lean)),
                       .squash = animation.squash,
                       .model_yaw = wrap_degrees(model_yaw(animation, body.yaw()))},
                      state, "state");
}

fb_result fb_character_contact(fb_world* world, fb_id character, uint32_t index, fb_contact* contact) {
    Call call(world, __func__);
    const auto* object = call.object<CharacterObject>(character);
    call.index(index, "index", object ? object->state.character.contacts.size() : 0);
    if (call.failed())
        return call.result();
    const Contact& made = object->state.character.contacts.begin()[index];
    return call.write({.collider = made.solid, .point = to_c(made.point), .normal = to_c(made.normal)}, contact,
                      "contact");
}

fb_result fb_character_clip(fb_world* world, fb_id character, int32_t role, fb_clip* clip) {
    Call call(world, __func__);
    const auto* object = call.object<CharacterObject>(character);
    call.index(role, "role", all_roles.size());
    if (call.failed())
        return call.result();
    const AnimationState& animation = object->state.animation;
    const ClipClock& clock = animation.clocks[all_roles[role]];
    return call.write({.weight = animation.weights[all_roles[role]], .seconds = clock.seconds, .metres = clock.metres},
                      clip, "clip");
}

fb_result fb_camera_create(fb_world* world, fb_id preset, fb_id character, fb_id* camera) {
    Call call(world, __func__);
    const auto* source = call.object<PresetObject>(preset);
    const auto* subject = call.object<CharacterObject>(character);
    call.pointer(camera, "camera");
    if (!call.failed())
        *camera = world->add(CameraObject{source->data, character, placed_camera(*world, *source->data, *subject)});
    return call.result();
}

fb_result fb_camera_look(fb_world* world, fb_id camera, double look_x, double look_y, double zoom) {
    Call call(world, __func__);
    auto* object = call.object<CameraObject>(camera);
    const Vec2 look{call.number(look_x, "look_x", angle_limit), call.number(look_y, "look_y", angle_limit)};
    call.number(zoom, "zoom", angle_limit);
    call.tick_begun();
    if (call.failed())
        return call.result();
    steer_camera(object->preset->camera, look, zoom, world->clock.dt, object->state.camera);
    object->state.looked = true;
    return FB_OK;
}

fb_result fb_camera_step(fb_world* world, fb_id camera) {
    Call call(world, __func__);
    auto* object = call.object<CameraObject>(camera);
    const auto* subject = call.object<CharacterObject>(object ? object->character : 0);
    call.tick_begun();
    if (call.failed())
        return call.result();
    look_once(*object, world->clock.dt);
    follow_character(object->preset->camera, subject->preset->character.body, subject->state.character, world->scene(),
                     world->clock.dt, object->state.camera);
    object->state.looked = false;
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
                       .opacity = seen.opacity},
                      view, "view");
}

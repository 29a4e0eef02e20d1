#include "core/kernel/api/handles.h"
#include "core/kernel/math/random.h"

using namespace feelbench;
using namespace feelbench::api;

namespace {

fb_result push_character(Call call, fb_id id, const fb_vec3& velocity, void (*push)(Character&, const Vec3&)) {
    auto* object = call.object<CharacterObject>(id);
    const Vec3 checked = call.vector(velocity, "the velocity", speed_limit);
    if (call.failed())
        return call.result();
    Character& body = object->state.character;
    push(body, checked);
    // Impulses add up, and their sum is held to the limit too.
    body.knockback = clamp_length(body.knockback, speed_limit);
    body.motion.velocity.y = clamp_length(body.motion.velocity.y, speed_limit);
    return FB_OK;
}

bool has_modifier(const PresetData& preset, std::string_view name) {
    return std::ranges::count(preset.modifiers, name, &Modifier::name) > 0;
}

} // namespace

fb_result fb_character_create(fb_world* world, fb_id preset, fb_vec3 feet, double yaw, fb_id* character) {
    Call call(world, __func__);
    const auto* source = call.object<PresetObject>(preset);
    const Vec3 place = call.vector(feet, "feet");
    call.number(yaw, "yaw", angle_limit);
    call.pointer(character, "character");
    if (!call.failed())
        *character = world->add(CharacterObject{
            source->data, {start_player(*source->data, world->scene(), place, yaw, world->worker.nearby)}});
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
    Viewpoint viewpoint{given.look_yaw, given.look_yaw};
    if (camera) {
        camera->look_once(clock.dt);
        if (camera->character == character)
            lock_camera(*camera->preset, {preset, object->state.character}, {world->scene().world, clock.start},
                        camera->targets, hands.lock, clock.dt, camera->state.camera);
        viewpoint = viewpoint_of(*camera->preset, camera->state.camera);
    }
    auto& [body, animation] = object->state;
    step_player(preset, {world->scene().world, clock.start, clock.dt}, hands, viewpoint, body, world->worker.nearby);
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
    Character& body = object->state.character;
    body = start_player(*object->preset, world->scene(), place, yaw, world->worker.nearby, body.held_modifiers);
    for (auto& [id, camera] : world->all<CameraObject>())
        if (camera.character == character)
            camera.place(*object, world->scene());
    return FB_OK;
}

fb_result fb_character_face(fb_world* world, fb_id character, double yaw) {
    Call call(world, __func__);
    auto* object = call.object<CharacterObject>(character);
    call.number(yaw, "yaw", angle_limit);
    if (call.failed())
        return call.result();
    MotionState& motion = object->state.character.motion;
    motion.yaw = {yaw};
    motion.wanted_yaw = yaw;
    return FB_OK;
}

fb_result fb_character_hold_modifier(fb_world* world, fb_id character, const char* name, int32_t held) {
    Call call(world, __func__);
    auto* object = call.object<CharacterObject>(character);
    call.pointer(name, "name");
    if (call.failed())
        return call.result();
    HeldModifiers& all = object->state.character.held_modifiers;
    const std::uint32_t hash = hash_of(name);
    if (all.contains(hash)) {
        if (held == 0)
            all.count = std::remove(all.names.begin(), all.names.begin() + all.count, hash) - all.names.begin();
        return FB_OK;
    }
    const auto is_its_camera_with_it = [&](const auto& entry) {
        return entry.second.character == character && has_modifier(*entry.second.preset, name);
    };
    if (!has_modifier(*object->preset, name) && std::ranges::none_of(world->all<CameraObject>(), is_its_camera_with_it))
        return call.fail(FB_ERROR_PRESET, "the preset has no modifier named \"", excerpt(name), "\"");
    if (held != 0 && all.count == all.names.size())
        return call.fail(FB_ERROR_ARGUMENT, "the limit of ", all.count, " names are held already");
    if (held != 0)
        all.names[all.count++] = hash;
    return FB_OK;
}

fb_result fb_character_read(fb_world* world, fb_id character, fb_character_state* state) {
    Call call(world, __func__);
    const auto* object = call.object<CharacterObject>(character);
    if (call.failed())
        return call.result();
    const auto& [body, animation] = object->state;
    const BodyParams size = live_params(*object->preset, body)->body;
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
                       .model_yaw = wrap_degrees(model_yaw(animation, body.yaw())),
                       .invulnerable = body.invulnerable ? 1 : 0,
                       .landing_speed = body.landing_speed},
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

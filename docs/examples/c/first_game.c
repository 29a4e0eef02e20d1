/* A character runs at a ledge, jumps onto it and is knocked off. Then the game rolls back to before the hit.
 * Usage: first_game PRESET.json */
#include <feelbench/kernel.h>

#include <stdio.h>
#include <stdlib.h>

static fb_world* world;
static fb_id hero, camera;

static void check(fb_result result) {
    if (result == FB_OK)
        return;
    fprintf(stderr, "%s\n", fb_message(world));
    exit(2);
}

static fb_id load_preset(const char* path) {
    static char text[1 << 20];
    FILE* file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(2);
    }
    const size_t length = fread(text, 1, sizeof text, file);
    fclose(file);
    fb_id preset;
    check(fb_preset_load(world, text, (uint32_t)length, &preset));
    return preset;
}

static void add_box(fb_vec3 center, fb_vec3 size) {
    fb_collider_def def = {sizeof def, .pose.position = center};
    fb_id collider;
    check(fb_shape_box(world, size, &def.shape));
    check(fb_collider_create(world, &def, &collider));
}

static void play(int ticks, double forward, uint32_t buttons) {
    const fb_input input = {sizeof input, .buttons = buttons, .move_y = forward, .camera = camera};
    while (ticks-- > 0) {
        check(fb_world_step(world, 1.0 / 60));
        check(fb_character_step(world, hero, &input));
        check(fb_camera_step(world, camera));
    }
}

static void show(const char* moment) {
    fb_character_state body = {sizeof body};
    fb_view view = {sizeof view};
    check(fb_character_read(world, hero, &body));
    check(fb_camera_read(world, camera, &view));
    printf("%s: %s at height %.2f, %.2f m along, seen from %.2f m\n", moment, fb_name(FB_NAMES_STATE, body.state),
           body.position.y, -body.position.z, view.distance);
}

int main(int argc, char** argv) {
    world = fb_world_create();
    const fb_id preset = load_preset(argc > 1 ? argv[1] : "preset.json");
    add_box((fb_vec3){0, -0.5, 0}, (fb_vec3){60, 1, 60});
    add_box((fb_vec3){0, 0.4, -13}, (fb_vec3){6, 0.8, 20});
    check(fb_character_create(world, preset, (fb_vec3){0, 0, 0}, 0, &hero));
    check(fb_camera_create(world, preset, hero, &camera));

    play(60, 1, 0);
    show("blocked");
    play(40, 1, FB_BUTTON_JUMP);
    play(60, 0, 0);
    show("jumped");

    uint32_t size;
    check(fb_save(world, 0, NULL, 0, &size));
    void* saved = malloc(size);
    check(fb_save(world, 0, saved, size, &size));

    check(fb_character_impulse(world, hero, (fb_vec3){0, 5, 9}));
    play(120, 0, 0);
    show("hit");
    check(fb_restore(world, 0, saved, size));
    show("restored");

    free(saved);
    fb_world_destroy(world);
    return 0;
}

/* Usage: rough_play SECONDS < PRESET
 *
 * Plays roughly in a yard of every shape, and writes the bits of the body, the camera, the animation and the agents on
 * each tick. It uses no inexact maths of its own, so only the kernel can make two platforms differ. */
#include <feelbench/kernel.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static fb_world* world;

static void check(fb_result result) {
    if (result != FB_OK) {
        fprintf(stderr, "%s\n", fb_message(world));
        exit(1);
    }
}

static double draw(double low, double high) {
    static uint32_t seed = 1;
    seed = seed * 1664525U + 1013904223U;
    return low + (high - low) * (seed >> 8) / 16777216.0;
}

/* C leaves the order of an initialiser's calls open, so each draw is a statement. */
static fb_vec3 draw_vector(double reach, double low, double high) {
    fb_vec3 v;
    v.x = draw(-reach, reach);
    v.y = draw(low, high);
    v.z = draw(-reach, reach);
    return v;
}

static fb_id place(fb_id shape, fb_collider_def def) {
    fb_id collider;
    def.size = sizeof def;
    def.shape = shape;
    check(fb_collider_create(world, &def, &collider));
    return collider;
}

static fb_id box(double x, double y, double z) {
    fb_id shape;
    check(fb_shape_box(world, (fb_vec3){x, y, z}, &shape));
    return shape;
}

static fb_id any_shape(int kind) {
    static const uint32_t wedge[] = {0, 1, 4, 0, 4, 5, 0, 3, 2, 0, 2, 1, 2, 3, 5, 2, 5, 4, 1, 2, 4, 0, 5, 3};
    static const float corners[] = {-1, 0, 2, 1, 0, 2, 1, 0, -2, -1, 0, -2, 1, 2, -2, -1, 2, -2};
    const fb_vec3 size = draw_vector(1, 0.3, 2);
    float points[36];
    fb_id shape = 0;
    for (int index = 0; index < 36; ++index)
        points[index] = (float)draw(-1.2, 1.2);
    if (kind == 0)
        shape = box(size.x + 1.5, size.y, size.z + 1.5);
    else if (kind == 1)
        check(fb_shape_sphere(world, size.y / 2, &shape));
    else if (kind == 2)
        check(fb_shape_capsule(world, size.y / 3, 3, &shape));
    else if (kind == 3)
        check(fb_shape_cylinder(world, size.y / 2, 2, &shape));
    else if (kind == 4)
        check(fb_shape_hull(world, points, 12, &shape));
    else
        check(fb_shape_mesh(world, corners, 6, wedge, 8, &shape));
    return shape;
}

static fb_id add_clutter(int number) {
    fb_collider_def def = {0};
    const fb_vec3 turn = draw_vector(number % 4 == 0 ? 0.5 : 0, -2, 2);
    def.pose.position = draw_vector(13, 0, 0.8);
    def.pose.rotation = (fb_quat){turn.x, turn.y, turn.z, 1};
    return place(any_shape(number % 6), def);
}

static void add_volume(int32_t kind, const char* name, fb_vec3 center, fb_vec3 size) {
    const fb_volume_def def = {.size = sizeof def, .kind = kind, .name = name, .pose = {center}, .box_size = size, .launch = {2, 12, 0}};
    fb_id volume;
    check(fb_volume_create(world, &def, &volume));
}

/* Returns the block that the game moves. */
static fb_id build_yard(void) {
    float heights[17 * 17];
    fb_id terrain;
    for (int index = 0; index < 17 * 17; ++index)
        heights[index] = index % 17 < 8 ? 0 : (float)draw(-0.4, 0.4);
    check(fb_shape_height_field(world, heights, 17, 17, 2, 2, &terrain));
    place(terrain, (fb_collider_def){0});
    for (int side = -1; side <= 1; side += 2) {
        place(box(1, 40, 32), (fb_collider_def){.pose = {{15.0 * side, 0, 0}}});
        place(box(32, 40, 1), (fb_collider_def){.pose = {{0, 0, 15.0 * side}}});
    }
    for (int step = 1; step <= 8; ++step)
        place(box(3, 0.4 * step, 0.3), (fb_collider_def){.pose = {{-8, 0, -0.3 * step}}});
    for (int number = 0; number < 42; ++number)
        add_clutter(number);
    add_volume(FB_VOLUME_WATER, "pool", (fb_vec3){10, 0, 10}, (fb_vec3){10, 6, 10});
    add_volume(FB_VOLUME_LADDER, "ladder", (fb_vec3){-14.5, 0, 0}, (fb_vec3){1, 8, 12});
    add_volume(FB_VOLUME_PAD, "pad", (fb_vec3){6, 0, -6}, (fb_vec3){2, 1, 2});
    add_volume(FB_VOLUME_ZONE, "shaft", (fb_vec3){-6, 0, 6}, (fb_vec3){5, 4, 5});
    place(box(4, 0.3, 4), (fb_collider_def){.travel = {2, 1.5, 0}, .period = 5, .spin = 35});
    return place(box(3, 0.6, 3), (fb_collider_def){.flags = FB_COLLIDER_MOVABLE, .pose = {{-5, 0, 6}}});
}

static void print(double value) {
    uint64_t bits;
    memcpy(&bits, &value, sizeof bits);
    printf("%08lx%08lx ", (unsigned long)(bits >> 32), (unsigned long)(bits & 0xffffffffU));
}

static void print_vector(fb_vec3 v) {
    print(v.x);
    print(v.y);
    print(v.z);
}

static void print_tick(fb_id hero, fb_id camera, fb_id crowd) {
    fb_character_state body = {sizeof body};
    fb_view view = {sizeof view};
    fb_clip clip = {sizeof clip};
    fb_agent agent = {sizeof agent};
    uint32_t agents;
    double sum = 0;
    check(fb_character_read(world, hero, &body));
    check(fb_camera_read(world, camera, &view));
    check(fb_character_clip(world, hero, 1, &clip));
    check(fb_crowd_count(world, crowd, &agents));
    printf("%s %lu %lu ", fb_name(FB_NAMES_STATE, body.state), (unsigned long)body.events, (unsigned long)body.contact_count);
    print_vector(body.position);
    print_vector(body.velocity);
    print_vector(view.eye);
    print_vector((fb_vec3){body.model_yaw, view.yaw, view.pitch});
    print_vector((fb_vec3){view.fov, clip.weight, clip.metres});
    for (uint32_t index = 0; index < agents; ++index) {
        check(fb_crowd_read(world, crowd, index, &agent));
        sum += agent.position.x + agent.position.y + agent.position.z + agent.yaw;
    }
    print(sum);
    putchar('\n');
}

int main(int count, char** arguments) {
    static char text[1 << 20];
    const uint32_t length = (uint32_t)fread(text, 1, sizeof text, stdin);
    fb_id preset, hero, camera, crowd;
    double rate;
    world = fb_world_create();
    const fb_id block = build_yard();
    fb_id newest = add_clutter(0);
    check(fb_preset_load(world, text, length, &preset));
    check(fb_preset_get_number(world, preset, "tick_rate", &rate));
    check(fb_character_create(world, preset, (fb_vec3){0, 1, 0}, 20, &hero));
    check(fb_camera_create(world, preset, hero, &camera));
    check(fb_crowd_create(world, &(fb_crowd_def){.size = sizeof(fb_crowd_def), .preset = preset, .fall_limit = 20}, &crowd));

    fb_input input = {.size = sizeof input, .camera = camera};
    fb_targets targets = {.size = sizeof targets, .player = hero, .camera = camera};
    fb_vec3 look = {0, 0, 0};
    for (int tick = 0; tick < (count > 1 ? atoi(arguments[1]) : 1) * rate; ++tick) {
        if (draw(0, 1) < 0.04) {
            const fb_vec3 stick = draw_vector(1.2, 0, 128);
            input.move_x = stick.x;
            input.move_y = stick.z;
            input.buttons = (uint32_t)stick.y & (uint32_t)draw(0, 128);
            look = stick.y < 64 ? draw_vector(500, -10, 10) : (fb_vec3){0, 0, 0};
            targets.point = targets.cursor = draw_vector(12, 0, 0);
        }
        if (tick % 700 == 350)
            check((tick % 1400 == 350 ? fb_character_impulse : fb_character_launch)(world, hero, draw_vector(9, -2, 9)));
        if (tick % 5000 == 4999)
            check(fb_character_teleport(world, hero, draw_vector(12, 0, 2), 0));
        if (tick % 300 == 0) {
            check(fb_remove(world, newest));
            newest = add_clutter(tick / 300);
        }
        const double along = abs(tick % 600 - 300) / 300.0;
        check(fb_collider_move(world, block, (fb_pose){{5 - 10 * along, 0, 6}, {0, 1 - along, 0, 1}}));
        check(fb_world_step(world, 1 / rate));
        check(fb_crowd_step(world, crowd, &targets));
        check(fb_camera_look(world, camera, look.x, look.z / 4, look.y));
        check(fb_character_step(world, hero, &input));
        check(fb_camera_step(world, camera));
        print_tick(hero, camera, crowd);
    }
    fb_world_destroy(world);
    return 0;
}

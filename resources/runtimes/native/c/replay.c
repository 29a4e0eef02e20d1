/* Plays tape.csv on level.bin with preset.json, and prints the trace. Run it in the folder that holds them. */
#include <feelbench/kernel.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_COLUMNS = 64 };

typedef struct row {
    double cells[MOST_COLUMNS];
} row;

static fb_world* world;
static const char* columns[MOST_COLUMNS];
static int column_count;

static void fail(const char* place, const char* cause) {
    fprintf(stderr, "%s: %s\n", place, cause);
    exit(2);
}

static void check(const char* place, fb_result result) {
    if (result != FB_OK)
        fail(place, fb_message(world));
}

static char* read_file(const char* path, uint32_t* length) {
    FILE* file = fopen(path, "rb");
    const long size = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char* bytes = size >= 0 && size < INT32_MAX ? calloc((size_t)size + 1, 1) : NULL;
    if (!bytes)
        fail(path, "cannot be read; export with --tape, and run this in the export's folder");
    rewind(file);
    *length = (uint32_t)fread(bytes, 1, (size_t)size, file);
    fclose(file);
    return bytes;
}

/* Returns the rest of the text, or null if that had no row. */
static char* read_row(char* text, row* into) {
    if (text[strspn(text, "\r\n")] == 0)
        return NULL;
    for (int column = 0; column < column_count; ++column) {
        char* end;
        into->cells[column] = strtod(text, &end);
        if (end == text || !isfinite(into->cells[column]))
            fail("tape.csv", "a cell is not a number; export it again");
        text = end + (*end == ',');
    }
    return text;
}

static double cell(const row* from, const char* name) {
    for (int column = 0; column < column_count; ++column)
        if (strcmp(columns[column], name) == 0)
            return from->cells[column];
    return 0;
}

static void print_player(double time, fb_id hero, fb_id camera) {
    fb_character_state body = {sizeof body};
    fb_view view = {sizeof view};
    check("replay", fb_character_read(world, hero, &body));
    check("replay", fb_camera_read(world, camera, &view));
    const fb_vec3 p = body.position, v = body.velocity;
    printf("%.17g,%.17g,%.17g,%.17g,%.17g,%.17g,%.17g,%.17g,%.17g,%d,%s,", time, p.x, p.y, p.z, v.x, v.y, v.z,
           sqrt(v.x * v.x + v.z * v.z), body.yaw, body.grounded, fb_name(FB_NAMES_STATE, body.state));
    printf("%.17g,%.17g,%.17g,%.17g,%.17g,%.17g\n", view.eye.x, view.eye.y, view.eye.z, view.yaw, view.pitch,
           view.distance);
}

static void print_agents(FILE* out, double time, fb_id crowd) {
    uint32_t count;
    check("replay", fb_crowd_count(world, crowd, &count));
    for (uint32_t index = 0; index < count; ++index) {
        fb_agent agent = {sizeof agent};
        check("replay", fb_crowd_read(world, crowd, index, &agent));
        const fb_vec3 p = agent.position, v = agent.velocity;
        fprintf(out, "%.17g,%u,%.17g,%.17g,%.17g,%.17g,%.17g,%.17g,%.17g\n", time, index, p.x, p.y, p.z, v.x, v.y, v.z,
                agent.yaw);
    }
}

/* One tick, in the tool's order. */
static void step(const row* now, double seconds, const fb_level* level, fb_id hero, fb_id camera) {
    const fb_targets targets = {sizeof targets, hero, camera, {cell(now, "target_x"), 0, cell(now, "target_z")},
                                {cell(now, "cursor_x"), 0, cell(now, "cursor_z")}};
    fb_input input = {sizeof input, 0, cell(now, "move_x"), cell(now, "move_y"), camera};
    for (int bit = 0; fb_name(FB_NAMES_BUTTON, bit); ++bit)
        input.buttons |= cell(now, fb_name(FB_NAMES_BUTTON, bit)) >= 0.5 ? 1U << bit : 0;
    check("preset.json", fb_world_step(world, seconds));
    check("tape.csv", fb_crowd_step(world, level->crowd, &targets));
    check("tape.csv", fb_camera_stick(world, camera, cell(now, "look_stick_x"), cell(now, "look_stick_y")));
    check("tape.csv", fb_camera_look(world, camera, cell(now, "look_x"), cell(now, "look_y"), cell(now, "zoom")));
    check("tape.csv", fb_character_step(world, hero, &input));
    fb_character_state body = {sizeof body};
    check("replay", fb_character_read(world, hero, &body));
    check("replay", body.position.y < level->kill_height ? fb_character_teleport(world, hero, level->spawn, level->yaw)
                                                         : fb_camera_step(world, camera));
}

int main(void) {
    world = fb_world_create();
    uint32_t length;
    fb_id preset, hero, camera;
    fb_level level = {sizeof level};
    double rate;
    char* bytes = read_file("preset.json", &length);
    check("preset.json", fb_preset_load(world, bytes, length, &preset));
    check("preset.json", fb_preset_get_number(world, preset, "tick_rate", &rate));
    free(bytes);
    bytes = read_file("level.bin", &length);
    check("level.bin", fb_level_load(world, bytes, length, preset, &level));
    free(bytes);
    bytes = read_file("navigation.bin", &length);
    check("navigation.bin", fb_crowd_load_navigation(world, level.crowd, bytes, length));
    free(bytes);
    check("level.bin", fb_character_create(world, preset, level.spawn, level.yaw, &hero));
    check("level.bin", fb_camera_create(world, preset, hero, &camera));

    char* tape = read_file("tape.csv", &length);
    char* rest = tape + strcspn(tape, "\n");
    if (*rest)
        *rest++ = 0;
    for (char* name = strtok(tape, ",\r"); name && column_count < MOST_COLUMNS; name = strtok(NULL, ",\r"))
        columns[column_count++] = name;
    FILE* agents = tmpfile();
    if (column_count == 0 || !agents)
        fail("tape.csv", agents ? "it is empty" : "no temporary file could be made for the agents' rows");

    puts("trace-begin\ntime,x,y,z,vx,vy,vz,speed,yaw,grounded,state,cam_x,cam_y,cam_z,cam_yaw,cam_pitch,cam_distance");
    row now = {{0}}, next;
    rest = read_row(rest, &next);
    for (double tick = 0;; ++tick) {
        print_player(tick / rate, hero, camera);
        print_agents(agents, tick / rate, level.crowd);
        for (; rest && cell(&next, "time") <= tick / rate + 1e-6; rest = read_row(rest, &next))
            now = next;
        if (!rest)
            break;
        step(&now, 1 / rate, &level, hero, camera);
    }
    puts("trace-end");
    if (ftell(agents) > 0) {
        puts("agents-begin\ntime,agent,x,y,z,vx,vy,vz,yaw");
        rewind(agents);
        for (int byte; (byte = getc(agents)) != EOF;)
            putchar(byte);
        puts("agents-end");
    }
    free(tape);
    fb_world_destroy(world);
    return 0;
}

/* SPDX-License-Identifier: MIT */
#ifndef FEELBENCH_KERNEL_H
#define FEELBENCH_KERNEL_H

/* The Feelbench kernel: the characters, cameras and agents of the tool, to the bit, inside your game.
 *
 * Make a world, hand it your level's colliders and a preset's text, and create what you need. Then, in each tick:
 *
 *     fb_collider_move(world, door, pose);           what your game moves
 *     fb_world_step(world, seconds);                 always, before the rest
 *     fb_crowd_step(world, crowd, &targets);
 *     fb_camera_look(world, camera, x, y, zoom);
 *     fb_character_step(world, hero, &input);
 *     fb_camera_step(world, camera);
 *
 * That order gives the tool's results. What you do not step stands still.
 *
 * Space     Right-handed, Y up; metres, seconds and degrees. Yaw 0 faces -Z, positive yaw turns left, and positive
 *           pitch looks up. A body's position is its feet.
 * Errors    A call that fails changes nothing, returns the kind of error, and leaves a sentence in fb_message().
 * Structs   One that starts with `size` may gain members at its end. Start from zeros and set its size, whether you or
 *           the kernel fills it: `fb_input input = {.size = sizeof input};`. Zero is a sound default for every other
 *           member. A member that this kernel does not know is refused, unless it is zero.
 * Memory    What you pass in is copied. Names that the kernel gives out last for ever. Running out of memory aborts.
 * Threads   A world is for one thread at a time. Worlds share nothing.
 * Limits    Lengths and coordinates up to 10,000 km; speeds up to 1,000 m/s; ticks from 0.001 to 0.1 s. A step costs
 *           in proportion to the triangles in the box round its whole way. */

#include <stdint.h>

#if defined(_WIN32) && defined(FB_BUILDING)
#define FB_API __declspec(dllexport)
#elif defined(_WIN32)
#define FB_API
#else
#define FB_API __attribute__((visibility("default")))
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using): this is C */

/* ---- The world */

/* Goes up when something is added here. Nothing is ever removed or changed. */
#define FB_VERSION 1
FB_API int32_t fb_version(void);

typedef struct fb_world fb_world;

/* A preset, shape, collider, volume, character, camera or crowd in one world. It is never 0, and never used twice. */
typedef int32_t fb_id;

typedef int32_t fb_result;
enum {
    FB_OK = 0,
    FB_ERROR_ARGUMENT = 1, /* a null pointer, a number that is not finite, or one past its limit */
    FB_ERROR_ID = 2,       /* the id is of nothing, or of the wrong kind of thing */
    FB_ERROR_PRESET = 3,   /* bad text, an unknown key, or a value that the parameter does not allow */
    FB_ERROR_STATE = 4     /* saved state that is damaged or does not fit, or a step before fb_world_step() */
};

typedef struct fb_vec3 {
    double x, y, z;
} fb_vec3;

/* It need not be normalised, and all zeros means no rotation. */
typedef struct fb_quat {
    double x, y, z, w;
} fb_quat;

typedef struct fb_pose {
    fb_vec3 position;
    fb_quat rotation;
} fb_pose;

FB_API fb_world* fb_world_create(void);
FB_API void fb_world_destroy(fb_world* world);

/* Begins a tick of that length: the clock goes on, and moving colliders with it. A preset feels as it was tuned when
 * `seconds` is 1 / its tick_rate. */
FB_API fb_result fb_world_step(fb_world* world, double seconds);

/* Why the last call that failed did, or the warnings of a preset that has loaded since, a line each. It is UTF-8, and
 * lasts until the next call on this world. */
FB_API const char* fb_message(const fb_world* world);

/* Removes anything. A preset or a shape lives on for whatever already uses it. */
FB_API fb_result fb_remove(fb_world* world, fb_id id);

/* ---- Presets */

/* From `length` bytes of the UTF-8 JSON that the tool saves. */
FB_API fb_result fb_preset_load(fb_world* world, const char* text, uint32_t length, fb_id* preset);

/* Sets a parameter, such as "jump.speed", for all that use the preset. A flag is the number 0 or 1, and a choice is its
 * name. To change one character alone, load the preset again for it. */
FB_API fb_result fb_preset_set_number(fb_world* world, fb_id preset, const char* key, double value);
FB_API fb_result fb_preset_set_text(fb_world* world, fb_id preset, const char* key, const char* value);
FB_API fb_result fb_preset_get_number(fb_world* world, fb_id preset, const char* key, double* value);

/* A choice's name, or a text. It lasts as fb_message() does. */
FB_API fb_result fb_preset_get_text(fb_world* world, fb_id preset, const char* key, const char** value);

/* Swaps the preset of a character, a camera or a crowd, which carries on from where it is. */
FB_API fb_result fb_use_preset(fb_world* world, fb_id user, fb_id preset);

/* ---- The level */

/* Shapes are centred on their collider's position, and the round ones stand along its Y. `height` is from end to end.
 */
FB_API fb_result fb_shape_box(fb_world* world, fb_vec3 size, fb_id* shape);
FB_API fb_result fb_shape_sphere(fb_world* world, double radius, fb_id* shape);
FB_API fb_result fb_shape_capsule(fb_world* world, double radius, double height, fb_id* shape);
FB_API fb_result fb_shape_cylinder(fb_world* world, double radius, double height, fb_id* shape);

/* The convex solid round 4 to 256 points, given as x, y, z, x, y, z and so on. */
FB_API fb_result fb_shape_hull(fb_world* world, const float* points, uint32_t point_count, fb_id* shape);

/* Up to 10 million triangles, of three indices each. They are solid from both sides. Wind them anticlockwise from
 * outside, so that a character placed inside a closed mesh finds its way out. */
FB_API fb_result fb_shape_mesh(fb_world* world, const float* points, uint32_t point_count, const uint32_t* indices,
                               uint32_t triangle_count, fb_id* shape);

/* `rows` along Z, each of `columns` heights along X, with 2 to 8,193 each way. A NaN makes a hole. */
FB_API fb_result fb_shape_height_field(fb_world* world, const float* heights, uint32_t columns, uint32_t rows,
                                       double spacing_x, double spacing_z, fb_id* shape);

enum {
    FB_COLLIDER_MOVABLE = 1,    /* by fb_collider_move() */
    FB_COLLIDER_NOT_GROUND = 2, /* a preset's jump.ground_ray does not count it */
    FB_COLLIDER_PROP = 4        /* only a character's body meets it; cameras, agents, casts and the ground ray do not */
};

typedef struct fb_collider_def {
    uint32_t size;
    fb_id shape;
    fb_pose pose;
    uint32_t flags;
    /* One that is not movable can move by itself, as a level's platforms do: out by `travel` and back in each `period`
     * seconds, while it turns `spin` degrees a second about the world's Y. */
    fb_vec3 travel;
    double period;
    double spin;
} fb_collider_def;

FB_API fb_result fb_collider_create(fb_world* world, const fb_collider_def* def, fb_id* collider);

/* It goes there during the tick that the next fb_world_step() begins, carrying and pushing whatever it touches. Keep
 * each move shorter than a character's radius plus half the collider's thickness, or it can pass through. A move faster
 * than the speed limit is taken for a teleport. */
FB_API fb_result fb_collider_move(fb_world* world, fb_id collider, fb_pose pose);
/* Puts a movable collider there now, at rest. It carries nothing along. */
FB_API fb_result fb_collider_teleport(fb_world* world, fb_id collider, fb_pose pose);
/* Makes a movable collider a conveyor: it carries what stands on it at this velocity in the world, on top of its own
 * motion, until you set another. fb_save() does not hold it. */
FB_API fb_result fb_collider_convey(fb_world* world, fb_id collider, fb_vec3 velocity);
/* Where any collider is as the present tick ends. */
FB_API fb_result fb_collider_read(fb_world* world, fb_id collider, fb_pose* pose);

enum { FB_VOLUME_ZONE = 0, FB_VOLUME_WATER = 1, FB_VOLUME_LADDER = 2, FB_VOLUME_PAD = 3, FB_VOLUME_GOAL = 4 };

/* A fixed box that stops nothing, and changes what a character does inside it. A world holds up to 1,000. */
typedef struct fb_volume_def {
    uint32_t size;
    int32_t kind;
    const char* name; /* for a modifier's "volume:NAME"; or null */
    fb_pose pose;
    fb_vec3 box_size;
    fb_vec3 launch; /* the velocity that a pad gives, in the world */
} fb_volume_def;

FB_API fb_result fb_volume_create(fb_world* world, const fb_volume_def* def, fb_id* volume);

typedef struct fb_contact {
    uint32_t size;
    fb_id collider;
    fb_vec3 point;
    fb_vec3 normal;  /* out of the collider */
    double fraction; /* of a cast's way, up to the hit; 1 if there is none */
} fb_contact;

/* The first collider that a sphere meets on its way, or a ray if `radius` is 0. With none, `hit->collider` is 0. */
FB_API fb_result fb_cast(fb_world* world, fb_vec3 from, fb_vec3 to, double radius, fb_contact* hit);

/* ---- Characters. They collide with colliders, and not with each other. A rigid body's preset runs as a kinematic one.
 */

enum {
    FB_BUTTON_JUMP = 1,
    FB_BUTTON_RUN = 2,
    FB_BUTTON_DASH = 4,
    FB_BUTTON_CROUCH = 8,
    FB_BUTTON_AIM = 16, /* this and the actions act through a preset's modifiers */
    FB_BUTTON_LOCK = 32,
    FB_BUTTON_ACTION_1 = 64,
    FB_BUTTON_ACTION_2 = 128,
    FB_BUTTON_ACTION_3 = 256,
    FB_BUTTON_ACTION_4 = 512
};

enum {
    FB_EVENT_JUMPED = 1,
    FB_EVENT_LANDED = 2,
    FB_EVENT_DASHED = 4,
    FB_EVENT_HIT_CEILING = 8,
    FB_EVENT_CRUSHED = 16, /* a moving collider has begun to hold it against another, with no way out */
    /* 32 is "respawned", which only the tool sets */
    FB_EVENT_GRABBED = 64,   /* a ledge or a ladder */
    FB_EVENT_SPLASHED = 128, /* it began to swim */
    FB_EVENT_LAUNCHED = 256, /* by a pad */
    FB_EVENT_REACHED_GOAL = 512
};

typedef struct fb_input {
    uint32_t size;
    uint32_t buttons;      /* those that are held */
    double move_x, move_y; /* the stick, from -1 to 1; right and forward are positive */
    fb_id camera;          /* the camera that the stick is read against; or 0, to use `look_yaw` */
    double look_yaw;       /* for an AI, or a camera of your own */
} fb_input;

typedef struct fb_character_state {
    uint32_t size;
    uint32_t events; /* of its last step */
    fb_vec3 position;
    fb_vec3 velocity; /* in the world, so with any platform's */
    double yaw;
    double radius, height; /* of its capsule, crouched or not */
    double state_seconds;
    int32_t state; /* fb_name(FB_NAMES_STATE, state) is "idle", "walk", "jump" and so on */
    int32_t grounded;
    uint32_t contact_count;
    double view_turn;     /* degrees that a turntable or tank controls turned it in its last step; add it to a camera of
                             your own */
    fb_vec3 lean;         /* tilt the model toward this, by its length in degrees */
    double squash;        /* the share of its height that the model should lose, after a landing */
    double model_yaw;     /* the way that the model should face, which differs from `yaw` in a sidestep */
    int32_t invulnerable; /* in a dodge's window. What that means is up to your game. */
    double landing_speed; /* of its last landing */
} fb_character_state;

/* One role of the character's animation. Play its clip at `seconds + metres / the speed of the clip's own steps`. */
typedef struct fb_clip {
    uint32_t size;
    double weight; /* those of all roles add up to 1 */
    double seconds;
    double metres;
} fb_clip;

/* It starts at rest, at `feet` or as near as there is room. */
FB_API fb_result fb_character_create(fb_world* world, fb_id preset, fb_vec3 feet, double yaw, fb_id* character);
FB_API fb_result fb_character_step(fb_world* world, fb_id character, const fb_input* input);

/* Adds to its velocity, whatever it is doing: a hit, or a blast. The stick cannot cancel it, and the jump button does
 * not cut it short. Its level part dies away at the preset's body.knockback_braking, or body.knockback_air_braking.
 * Downward it is held to jump.max_fall_speed, and a dash that hovers cancels it. */
FB_API fb_result fb_character_impulse(fb_world* world, fb_id character, fb_vec3 velocity_change);
/* The same, but it ends any move and replaces the velocity: a jump pad, or a cannon. */
FB_API fb_result fb_character_launch(fb_world* world, fb_id character, fb_vec3 velocity);
/* Starts it afresh at another place, and the cameras that follow it too. The kernel never respawns one by itself. */
FB_API fb_result fb_character_teleport(fb_world* world, fb_id character, fb_vec3 feet, double yaw);
/* Turns it at once, and changes nothing else. Where the mouse turns the body, use fb_camera_point() instead. */
FB_API fb_result fb_character_face(fb_world* world, fb_id character, double yaw);
/* Holds the modifiers of that name on, whatever their conditions, for it and its cameras; or with 0 stops. Up to 8
 * names can be held at once, and they outlast a teleport and a change of preset. */
FB_API fb_result fb_character_hold_modifier(fb_world* world, fb_id character, const char* name, int32_t held);

FB_API fb_result fb_character_read(fb_world* world, fb_id character, fb_character_state* state);
/* The walls and roofs that stopped it in its last step, and then the ground that it stands on. */
FB_API fb_result fb_character_contact(fb_world* world, fb_id character, uint32_t index, fb_contact* contact);
/* `role` is a number in FB_NAMES_ROLE. */
FB_API fb_result fb_character_clip(fb_world* world, fb_id character, int32_t role, fb_clip* clip);

/* ---- Cameras */

typedef struct fb_view {
    uint32_t size;
    fb_vec3 eye;
    double yaw, pitch;
    double fov;      /* vertical */
    double distance; /* along its arm, after collision */
    double opacity;  /* to draw the character with */
    fb_id occluder;  /* with camera.fade_occluders, the collider that hides the character, for you to fade; or 0 */
    int32_t target;  /* that it is locked on, or 0 */
    fb_vec3 target_point;
} fb_view;

FB_API fb_result fb_camera_create(fb_world* world, fb_id preset, fb_id character, fb_id* camera);
/* The look stick for this tick: 1 at full tilt, right and down positive. Call it before fb_camera_look(). */
FB_API fb_result fb_camera_stick(fb_world* world, fb_id camera, double x, double y);
/* Mouse counts a second (right and down are positive), and wheel notches a second (inward is positive), for this tick.
 * Call it before the character steps, since it may steer the character. Leaving it out is the same as passing zeros. */
FB_API fb_result fb_camera_look(fb_world* world, fb_id camera, double look_x, double look_y, double zoom);
/* Call it after its character has stepped. */
FB_API fb_result fb_camera_step(fb_world* world, fb_id camera);
FB_API fb_result fb_camera_read(fb_world* world, fb_id camera, fb_view* view);
/* Turns it as the mouse would have, with no lag, as far as its rig and its limits allow. Its next step shows that. */
FB_API fb_result fb_camera_point(fb_world* world, fb_id camera, double yaw, double pitch);
/* Something that it can lock on in this tick, under a number of your own that is not 0. Offer each before the character
 * steps; a target that is not offered is lost. fb_crowd_step() offers its agents by their ids, which are positive. */
FB_API fb_result fb_camera_offer_target(fb_world* world, fb_id camera, int32_t target, fb_vec3 feet);
/* A shake for an event of your own, such as a blast. The preset's camera.shake gives its time and its scale. */
FB_API fb_result fb_camera_shake(fb_world* world, fb_id camera, double degrees);
/* It goes over to another character, with its preset's lag. */
FB_API fb_result fb_camera_follow(fb_world* world, fb_id camera, fb_id character);

/* ---- Agents. A crowd is the groups of one preset. Its agents see each other, and one character as the player. */

typedef struct fb_crowd_def {
    uint32_t size;
    fb_id preset;
    fb_vec3 spawn; /* the groups' homes and paths are measured from here, and their agents start round their homes */
    double yaw;
    double fall_limit; /* an agent that falls this far below the spawn starts again; with 0, none does */
} fb_crowd_def;

typedef struct fb_targets {
    uint32_t size;
    fb_id player;  /* a character, or 0 */
    fb_id camera;  /* for formations that turn with it, and to lock on the agents; or 0 */
    fb_vec3 point; /* the targets that a preset calls "point" and "cursor"; their height is not used */
    fb_vec3 cursor;
} fb_targets;

typedef struct fb_agent {
    uint32_t size;
    int32_t id;    /* it keeps this for life, and no other agent of the crowd ever has it */
    int32_t group; /* its place in the preset's list */
    int32_t grounded;
    fb_vec3 position;
    fb_vec3 velocity;
    double yaw;
    double travelled; /* metres, to play a walk by */
} fb_agent;

FB_API fb_result fb_crowd_create(fb_world* world, const fb_crowd_def* def, fb_id* crowd);
/* Hands over the navigation meshes of a level: the bytes of the navigation.bin that an export writes for a preset and
 * that level, up to 1 GB. Groups take them by their place in the list. Until then, those that navigate steer straight.
 */
FB_API fb_result fb_crowd_load_navigation(fb_world* world, fb_id crowd, const void* bytes, uint32_t size);
FB_API fb_result fb_crowd_step(fb_world* world, fb_id crowd, const fb_targets* targets);
/* Steps only the agents with these ids. The others stand still, and are still seen. */
FB_API fb_result fb_crowd_step_agents(fb_world* world, fb_id crowd, const fb_targets* targets, const int32_t* agents,
                                      uint32_t count);

/* Beyond the count that the preset gives the group, which may be 0. A crowd holds up to 200,000. */
FB_API fb_result fb_crowd_add(fb_world* world, fb_id crowd, int32_t group, fb_vec3 feet, double yaw, int32_t* agent);
FB_API fb_result fb_crowd_remove(fb_world* world, fb_id crowd, int32_t agent);

FB_API fb_result fb_crowd_count(fb_world* world, fb_id crowd, uint32_t* count);
/* An agent's index changes as others come and go. Its id does not. */
FB_API fb_result fb_crowd_read(fb_world* world, fb_id crowd, uint32_t index, fb_agent* agent);

/* ---- A level that the tool exported */

typedef struct fb_level {
    uint32_t size;
    fb_id first_collider; /* its solids and then its props have the ids from here on, in the level's order */
    uint32_t collider_count;
    fb_id crowd; /* or 0 */
    fb_vec3 spawn;
    double yaw;
    double kill_height;    /* the tool respawns what falls below it */
    uint32_t volume_count; /* their ids follow the colliders' */
} fb_level;

/* Adds the colliders and the volumes in the bytes of an export's level.bin, exactly as the tool has them. Props become
 * movable colliders. Unless `crowd_preset` is 0, it also starts that preset's agents where the tool does. */
FB_API fb_result fb_level_load(fb_world* world, const void* bytes, uint32_t length, fb_id crowd_preset,
                               fb_level* level);

/* ---- Saving and restoring, for rollback, prediction and replays */

/* Saves a character, a camera or a crowd. An `id` of 0 saves them all, with the clock and the movable colliders' poses.
 * `*size` is set to the bytes needed, and with a null buffer that is all that is done. Presets and the level are not
 * saved. The bytes are for this version of the kernel, on any platform; equal states need not give equal bytes. */
FB_API fb_result fb_save(fb_world* world, fb_id id, void* buffer, uint32_t capacity, uint32_t* size);

/* Stepping then gives exactly what it would have after the save. One thing's state fits any other of its kind. A whole
 * world's skips what has been removed since, and leaves what was created since as it is. */
FB_API fb_result fb_restore(fb_world* world, fb_id id, const void* buffer, uint32_t size);

/* ---- Names */

enum { FB_NAMES_BUTTON = 0, FB_NAMES_EVENT = 1, FB_NAMES_STATE = 2, FB_NAMES_ROLE = 3 };

/* The name with that number in one of those lists, or null past its end. For a button or an event, the number is that
 * of its bit. Lists only ever grow at their ends. */
FB_API const char* fb_name(int32_t list, int32_t number);

/* NOLINTEND(modernize-use-using) */

#ifdef __cplusplus
}
#endif

#endif

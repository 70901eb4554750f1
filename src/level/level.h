// A level as plain data, in metres and degrees. Entities refer to each other by index, with
// LEVEL_NONE for nothing. Strings are never NULL, and last as long as the level.
#ifndef LEVEL_LEVEL_H
#define LEVEL_LEVEL_H

#include <stdint.h>

#include <pogo/level.h>

#include "core/edition.h"
#include "core/hull.h"
#include "level/conditions.h"
#include "level/mood.h"

#define MAP_UNITS_PER_METRE 32.0

enum {
    LEVEL_NONE = -1,
    LEVEL_MAX_PROPS = 512,
    LEVEL_MAX_MOVERS = 128,
    LEVEL_MAX_TRIGGERS = 128,
    LEVEL_MAX_CHECKPOINTS = 64,
    LEVEL_MAX_CARROTS = 256,
    LEVEL_MAX_SWITCHES = 256,
    LEVEL_MAX_ZONES = 1024, // finishes, and killboxes
    LEVEL_MAX_JOINTS = 512,
    LEVEL_MAX_HINGE = 170, // degrees of a limit, either way
    LEVEL_MAX_WINDS = 128,
    LEVEL_MAX_TEXTURES = 1024,
    LEVEL_MAX_WAYPOINTS = 2048,
    LEVEL_MAX_HINT_RULES = 256,
    LEVEL_MAX_NAME = 255, // bytes
};

// The kinds of entity that have a name and a state. This list gives the level's arrays and the
// state's, links and unique names, and the words of replays and messages. Props stay last.
// X(constant, one, many, the most in a level, its classes)
#define ENTITY_KINDS(X)                                                                \
    X(MOVERS, mover, movers, LEVEL_MAX_MOVERS, "func_mover or func_body")              \
    X(TRIGGERS, trigger, triggers, LEVEL_MAX_TRIGGERS, "trigger_key or trigger_plate") \
    X(PROPS, prop, props, LEVEL_MAX_PROPS, "prop")

typedef enum { LOOK_GARDEN, LOOK_CRYPT, LOOK_CLOCKWORKS, LOOK_SKY, LOOK_COUNT } level_look;

// What a texture is made of, for sounds and particles.
typedef enum {
    SURFACE_STONE,
    SURFACE_GRASS,
    SURFACE_EARTH,
    SURFACE_WOOD,
    SURFACE_METAL,
    SURFACE_COUNT
} level_surface;

typedef struct {
    const char *name; // as the map spells it
    const char *path; // of the PNG file; "" when it is missing or broken, for a stand-in
    level_surface surface;
    bool invisible; // clip, caulk, sky and the like: solid, but not drawn
} level_texture;

// A point p of the face, in metres, shows the texel (dot(p, u) + u_shift, dot(p, v) + v_shift).
typedef struct {
    int texture;
    v3 u, v;
    double u_shift, v_shift;
} level_face;

typedef struct {
    hull hull;         // where the map puts it
    level_face *faces; // one for each of the hull's
    int mover;         // the mover that it is part of
    bool solid;        // false for decoration, which is only drawn
    double bounce;     // times the height of a bounce on it
    v3 belt;           // the velocity of its surface
    int line;
} level_brush;

// A region made of one or more brushes.
typedef struct {
    hull *hulls;
    int hull_count;
    aabb bounds;
} level_volume;

typedef enum { POWER_NONE, POWER_HEAVY, POWER_FLOAT, POWER_AIR, POWER_LANTERN } level_power;

// As a map spells it.
const char *level_power_name(level_power power);

typedef enum { SHAPE_BOX, SHAPE_SPHERE, SHAPE_CAPSULE } level_shape;

typedef struct {
    const char *name;
    const char *tag;
    v3 position; // the centre
    double yaw;
    level_shape shape;
    v3 size;     // whole extents, each 0.05 to 16 m. x is a sphere's or capsule's diameter, and a
                 // capsule stands along z, with z >= x
    double mass; // 0.05 to 10,000 kg
    bool grabbable;
    level_power power;
    int line;
} level_prop;

// Any brushes that do not simply stay as the map has them are a mover.
typedef enum {
    MOVER_DRIVEN,    // a func_mover
    MOVER_BODY,      // it hangs on joints
    MOVER_BREAKABLE, // these two never move, but come and go
    MOVER_PHANTOM,   // one brush of a func_phantom
} level_mover_kind;

typedef struct {
    level_mover_kind kind;
    const char *name;
    v3 offset;
    double time; // seconds for the whole offset; at least one tick
    double wait; // seconds that a looping mover rests at each end
    bool loop;
    double turn, spin; // degrees from shut to open, and each second
    v3 pivot, axis;    // a unit vector; a body has its first hinge's, and its centre for a pivot
    double mass;       // of a body
    bool crumbles;     // a breakable gives way after any landing,
    double delay;      // this many seconds later
    double comeback;   // seconds until it returns; 0 for only at a respawn
    aabb bounds;       // at the spawn pose
    int line;
} level_mover;

static inline bool mover_can_turn(const level_mover *mover) {
    return mover->turn != 0 || mover->spin != 0 || mover->kind == MOVER_BODY;
}

static inline bool mover_can_move(const level_mover *mover) {
    return mover->kind == MOVER_DRIVEN || mover->kind == MOVER_BODY;
}

static inline bool mover_runs_by_itself(const level_mover *mover) {
    return mover->loop || mover->spin != 0;
}

typedef enum { JOINT_HINGE, JOINT_SLIDER, JOINT_BALL, JOINT_ROPE } level_joint_kind;

typedef struct {
    level_joint_kind kind;
    int body, other; // movers; `other` is LEVEL_NONE for the world
    v3 origin, axis; // a unit vector
    v3 end;          // of a rope, on the body
    bool has_end;
    bool limited;
    double low, high; // degrees for a hinge, and metres for the rest. A rope always has its length.
    double spring, damping;
    int line;
} level_joint;

typedef struct {
    level_volume volume;
    v3 push; // m/s2, in its parent's frame
    int parent;
} level_wind;

typedef struct {
    v3 position;
    int parent;
} level_carrot;

typedef enum { TRIGGER_KEY, TRIGGER_PLATE } level_trigger_kind;

typedef struct {
    level_trigger_kind kind;
    const char *name;
    const char *tag; // that a key must have; "" accepts any prop
    double mass;     // kg that a plate needs
    double hold;     // seconds that a plate stays on
    bool catches;    // a key in flight
    int chime;       // its bell's step in the scale of C major, with 1 for middle C; 0 for none
    int target;      // the mover that it drives at first
    int parent;      // the mover that it rides
    level_volume volume;
    int line;
} level_trigger;

// When the rider enters, `trigger` drives the mover `target` instead.
typedef struct {
    int trigger, target, parent;
    level_volume volume;
    int line;
} level_switch;

// A finish, a checkpoint or a killbox.
typedef struct {
    const char *name;
    level_volume volume;
    bool has_yaw; // a checkpoint says which way a respawn faces
    double yaw;
    int parent; // of a killbox
    int line;
} level_zone;

typedef struct {
    v3 position;
    v3 colour;     // 0 to 1
    double radius; // metres
    bool flame;    // drawn as a torch
    int parent;
} level_light;

// Shown while the rider is near. {charge}, {plant}, {stomp}, {grab}, {throw}, {respawn}, {move} and
// {look} in the text stand for the player's own controls.
typedef struct {
    v3 position;
    double radius;
    const char *text;
    int rule; // LEVEL_NONE when being near is enough
} level_hint;

typedef struct {
    int hint;
    level_condition when, until;
    double stuck; // seconds with no progress before it shows
} level_hint_rule;

// A piece of scenery that the renderer models: a tree, flowers, a gravestone. It is not solid.
typedef struct {
    const char *model;
    v3 position; // its foot
    double yaw, tilt, scale;
    mood_value colour, spin; // its main colour, and degrees a second for a part that turns
    int parent;
    int line;
} level_decor;

// What the autopilot does at a waypoint.
typedef enum {
    ACTION_PASS,  // goes by
    ACTION_LAND,  // bounces on the spot itself
    ACTION_STAND, // plants there
    ACTION_WAIT,  // plants there until doors and lifts are still, and the way on is open
    ACTION_GRAB,  // plants there and takes `prop`
    ACTION_PLACE, // plants within reach, and sets down there what it carries
    ACTION_STOMP, // dives onto the spot
    ACTION_THROW, // plants at the waypoint before, and throws there what it carries
    ACTION_BOUND, // comes by as many Power bounces as it takes
    ACTION_GLIDE, // flies through the point, which is in the air
} waypoint_action;

// Whether it stops to wait or to handle a prop, or does so as it comes or goes.
typedef enum { WHEN_PLANTED, WHEN_PASSING, WHEN_LEAVING } waypoint_timing;

// The carrots route is the main one with detours.
typedef enum { ROUTE_MAIN, ROUTE_EXPERT, ROUTE_CARROTS, ROUTE_ALL } level_route;

// A point of the route that the author marked for the autopilot. No rule of the game reads it.
typedef struct {
    v3 position;   // on the ground, in the parent's frame
    double charge; // of the one Power bounce that leads here; 0 for ordinary hops
    waypoint_action action;
    waypoint_timing when;
    bool lob;          // a throw takes the high arc
    level_route route; // which routes visit it
    int prop, parent;
    int line;
} level_waypoint;

typedef struct {
    int line;         // 0 when it concerns the whole file
    const char *text; // without the file and line
    const char *kind; // "unknown_key", "no_finish" and so on
} level_warning;

typedef enum { MEDAL_PLATINUM, MEDAL_GOLD, MEDAL_SILVER, MEDAL_BRONZE, MEDAL_COUNT } level_medal;

// The level's other arrays, as X(type, many, count). The solid brushes come first, so that
// decoration never changes their indices, and waypoints are in the order of travel.
#define LEVEL_LISTS(X)                                                                   \
    X(level_texture, textures, texture_count)                                            \
    X(level_brush, brushes, brush_count)                                                 \
    X(level_switch, switches, switch_count)                                              \
    X(level_zone, finishes, finish_count)                                                \
    X(level_zone, checkpoints, checkpoint_count)                                         \
    X(level_zone, killboxes, killbox_count)                                              \
    X(level_carrot, carrots, carrot_count)                                               \
    X(level_joint, joints, joint_count)                                                  \
    X(level_wind, winds, wind_count)                                                     \
    X(level_light, lights, light_count)                                                  \
    X(level_hint, hints, hint_count)                                                     \
    X(level_hint_rule, hint_rules, hint_rule_count)                                      \
    X(level_decor, decor, decor_count)                                                   \
    X(level_waypoint, waypoints, waypoint_count)                                         \
    X(level_warning, warnings, warning_count)                                            \
    X(level_volume, volumes, volume_count) /* owns the hulls of every entity's volume */ \
    X(char *, strings, string_count)       /* owns the text of all the above */

struct pogo_level {
    const char *name; // the file's name without its folder and ".map"
    const char *path; // as opened
    bool shipped;     // found by name among the shipped levels
    bool superseded;  // a shipped level as it was in an earlier release
    int edition;      // of the rules that it was read under
    uint64_t hash;    // of what the simulation uses: looks, comments and layout do not count

    const char *title;
    level_look look;
    int tune; // which of its look's, from 0
    level_mood mood;
    double medal_times[MEDAL_COUNT]; // seconds; 0 when there is none
    int unlock;                      // the carrots that open it, if it is a trial
    bool tower;                      // the best height is kept

    v3 start; // the pogo's tip
    double start_yaw;
    int start_line;       // 0 when the start is a stand-in
    aabb bounds;          // of every brush that is not omitted, volumes included
    aabb play_bounds;     // of the start, solid brushes and volumes: what the hash covers
    int file_brush_count; // every brush in the file, whatever became of it

// NOLINTBEGIN(bugprone-macro-parentheses): these declare members
#define X(constant, one, many, most, classes) \
    level_##one *many;                        \
    int one##_count;
    ENTITY_KINDS(X)
#undef X
#define X(type, many, count) \
    type *many;              \
    int count;
    LEVEL_LISTS(X)
#undef X
    // NOLINTEND(bugprone-macro-parentheses)

    char *source; // the file, for reading it again under another edition
    size_t source_size;
};

// The mover that a brush is part of; LEVEL_NONE for a fixed brush, or for none.
static inline int brush_mover(const pogo_level *level, int brush) {
    return brush == LEVEL_NONE ? LEVEL_NONE : level->brushes[brush].mover;
}

// The same file under another edition, for the caller to free. Returns NULL on failure.
pogo_level *level_reread(const pogo_level *level, int edition, pogo_error *error);

// Whether some edition's reading of the file has this hash.
bool level_has_hash(const pogo_level *level, uint64_t hash);

#endif

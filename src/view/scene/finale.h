// The campaign's last scene: the rider brings each idol to its machine, and together they draw a
// giant carrot out of the ground. Nothing is simulated. The stage is a level, whose route is the
// rider's part, and a frame is worked out from the time alone, so the scene can be skipped.
#ifndef VIEW_SCENE_FINALE_H
#define VIEW_SCENE_FINALE_H

#include "view/scene/particles.h"

#define FINALE_STAGE "assets/stages/ending.map"

enum { FINALE_IDOLS = 4, FINALE_MAX_LEGS = 48, FINALE_MAX_BEATS = 128 };

// What can be heard or seen to happen in an instant.
typedef enum {
    BEAT_HOP,
    BEAT_LEAP,
    BEAT_SLAM,
    BEAT_AIR_BOUNCE,
    BEAT_GRAB,
    BEAT_THROW,
    BEAT_SEATED,
    BEAT_UPROOTED,
    BEAT_MOUNTED,
    BEAT_GIANT_HOP,
    BEAT_COUNT
} finale_beat;

// One flight of the rider. Times are seconds from the start of the scene.
typedef struct {
    v3 from, to;
    double start, seconds, height;
    waypoint_action action;
    level_power power; // of the idol that it carries
} finale_leg;

// An idol has the index of its prop and of its pedestal.
typedef struct {
    double flung, taken, thrown; // `flung` is 0 for one that waits to be picked up
    v3 seat;
} finale_idol;

typedef struct {
    const pogo_level *stage;
    int see_saw, carrot; // movers
    finale_leg legs[FINALE_MAX_LEGS];
    finale_idol idols[FINALE_IDOLS];
    struct {
        finale_beat kind;
        double time;
        v3 place;
        uint32_t colour;
    } beats[FINALE_MAX_BEATS];
    int leg_count, beat_count;
    double slammed, uprooted, mounted, length; // after `length` it only goes on hopping
    double time;
    particle_pool pool;
    scene_frame frame;
} finale;

#define FINALE_THROW_SECONDS 0.7
#define FINALE_GIANT_HOP_SECONDS 1.6

// The stage must outlast the finale. False when it lacks a part.
bool finale_start(finale *self, const pogo_level *stage, pogo_error *error);

// Returns a bit for each kind of beat that was passed.
unsigned finale_advance(finale *self, double seconds);

int finale_idols_seated(const finale *self);

// The frame has no shadows yet, and lasts until the next call.
scene_frame *finale_compose(finale *self, outfit_id outfit, bool calm);

typedef struct {
    v3 eye, target;
} finale_shot;

// With `calm` the camera stands still.
finale_shot finale_camera(const finale *self, bool calm);

// For the scene's own files: how far the carrot has risen, and where the rider's tip is.
double finale_carrot_lift(const finale *self, double time);
v3 finale_rider_place(const finale *self, double time);
const finale_leg *finale_leg_at(const finale *self, double time);

#endif

// Sweeps, rays and overlaps. ODE has no shape cast, so a sweep advances by the exact distance to
// each obstacle in turn. No query changes what a later query or step gives.
#ifndef PHYSICS_QUERY_H
#define PHYSICS_QUERY_H

#include "physics/world.h"

// A sweep stops this far short of a surface, so that the next one starts clear of it.
#define PHYSICS_SKIN 0.002

// Collision categories. A query takes any of them or-ed together.
enum {
    HIT_STATIC = 1,
    HIT_MOVERS = 2,
    HIT_PROPS = 4, // those that do not pass through the rider
    HIT_PASSING_PROPS = 8,
    HIT_BODIES = 16, // the movers that hang on joints, which HIT_MOVERS leaves out
    HIT_FIRM = HIT_STATIC | HIT_MOVERS,
    HIT_BRUSHES = HIT_FIRM | HIT_BODIES,
    HIT_RIDER_SOLIDS = HIT_BRUSHES | HIT_PROPS,
};

typedef struct {
    separation at;
    double fraction;   // of a sweep or ray
    v3 surface_normal; // see hull_surface_normal
    v3 velocity;       // of its surface there, over the next step
    int brush, prop;   // one of them is PHYSICS_NONE
} physics_touch;

// The first thing that a moving shape meets. What it already touches stops it only from going
// deeper.
bool physics_sweep(physics_world *world, capsule shape, v3 delta, int categories,
                   physics_touch *hit);

// The same against one prop, if that is in the grabbable category. An overlap at the start is a
// hit.
bool physics_sweep_grabbable(physics_world *world, capsule shape, v3 delta, int prop,
                             physics_touch *hit);

bool physics_ray(physics_world *world, v3 from, v3 to, int categories, physics_touch *hit);

// Lists the nearest obstacles within `reach` of a shape, nearest first, and returns how many.
int physics_touches(physics_world *world, capsule shape, double reach, int categories,
                    physics_touch *touches, int capacity);

// How deep a prop is in a hull at this pose; negative when they do not touch.
double physics_prop_depth_in(const physics_world *world, int prop, const hull *solid,
                             const rigid_pose *pose);

// How deep a prop is in the world's brushes; 0 when it is clear.
double physics_prop_penetration(physics_world *world, int prop);

// Whether it would be clear of them if it were put like this.
bool physics_prop_fits(physics_world *world, int prop, v3 position, quat orientation);

separation physics_prop_separation(const physics_world *world, int prop, capsule shape);

// How deep a prop would be in a mover, absent or not, if it were shifted; negative when clear.
double physics_prop_depth_in_mover(const physics_world *world, int prop, int mover, v3 shift);

// From a shape to the nearest brush of a mover, absent or not; negative when they overlap.
double physics_distance_to_mover(const physics_world *world, capsule shape, int mover);

// The props that lie directly on one.
prop_set physics_props_resting_on(physics_world *world, int prop);

enum { SLIDE_MAX_HITS = 5 };

typedef struct {
    v3 moved;
    physics_touch hits[SLIDE_MAX_HITS];
    int hit_count;
    bool stopped;  // at the last hit, because the rule said so
    double unused; // the share of the move that was left then
} physics_slide_result;

typedef struct {
    int categories;
    bool (*stops)(const void *context, const physics_touch *hit); // may be NULL
    const void *context;
} physics_slide_rule;

// Moves a shape as far as it can go, sliding along whatever it meets.
physics_slide_result physics_slide(physics_world *world, capsule shape, v3 delta,
                                   physics_slide_rule rule);

// The nearest vector to `v` that goes into none of the touched surfaces.
v3 physics_clip(v3 v, const physics_touch *touches, int count);

// The share of a move to the pose `to` that a mover can make in one step, without getting so deep
// into a prop or the rider that they could come out behind it.
double physics_mover_safe_share(physics_world *world, int mover, const rigid_pose *to,
                                capsule rider);

// Whether moving a mover there would squeeze a prop, or leave the rider less than `clearance`.
bool physics_mover_would_crush(physics_world *world, int mover, const rigid_pose *to, capsule rider,
                               double clearance);

// Whether a prop cannot give way in this direction, by itself or through the props behind it.
bool physics_prop_is_trapped(physics_world *world, int prop, v3 direction);

#endif

// The ODE world of one simulation: brushes, props and the rider's bodies. The caller owns each
// body's state, and the hulls; both must outlive the world. Nothing here knows the game's rules,
// beyond which edition's faults to keep.
#ifndef PHYSICS_WORLD_H
#define PHYSICS_WORLD_H

#include "core/edition.h"
#include "physics/body.h"
#include "physics/distance.h"
#include "physics/prop_set.h"
#include "physics/trace.h"

enum { PHYSICS_NONE = -1, PHYSICS_SLEEP_STEPS = 10 };

typedef struct physics_world physics_world;

typedef struct {
    const hull *hull; // NULL leaves this index out
    int mover;        // or PHYSICS_NONE
    v3 belt;          // the velocity of its surface, beyond its own
} physics_brush;

typedef enum { PHYSICS_BOX, PHYSICS_SPHERE, PHYSICS_CAPSULE } physics_shape;

typedef struct {
    physics_shape shape;
    v3 size; // whole extents; x is a round shape's diameter
    double mass;
    bool grabbable;
    body_state *state;
} physics_prop;

// A mover that ODE moves. The step writes both states.
typedef struct {
    double mass; // 0 for a mover that is only ever placed
    rigid_pose *pose;
    rest_state *rest;
} physics_body;

typedef enum { PHYSICS_HINGE, PHYSICS_SLIDER, PHYSICS_BALL, PHYSICS_ROPE } physics_joint_kind;

// Its points and axis are where the level has them, with every mover at its spawn pose.
typedef struct {
    physics_joint_kind kind;
    int body, other; // movers; `other` may be PHYSICS_NONE, or one that is placed
    v3 origin, axis;
    v3 end; // of a rope, on the body
    bool limited;
    double low, high; // radians or metres; `high` is a rope's length
    double spring, damping;
} physics_joint;

typedef struct {
    const physics_brush *brushes;
    const physics_body *bodies; // one for each mover
    const physics_joint *joints;
    int joint_count;
    const physics_prop *props;
    int brush_count, prop_count, mover_count;
    int edition;
    body_state *rider, *foot; // the first is NULL for a driven rider, and the second with no leg
} physics_scene;

typedef struct {
    double step; // s
    int iterations;
    double friction;
    double softness, recovery; // of contacts: m/(N s), and 1/s
    double gravity;
    double rider_radius, rider_height, rider_mass;
    double foot_mass, stroke; // of a dynamic rider
} physics_settings;

// Returns NULL when memory runs out. Configure it before use.
physics_world *physics_create(const physics_scene *scene);
void physics_free(physics_world *world);
void physics_configure(physics_world *world, physics_settings settings);

// Where a mover is at the end of the coming step, and its velocity during it; a jointed body is
// where the last step left it. Nothing meets one that is absent. Wakes nothing.
void physics_place_mover(physics_world *world, int mover, const rigid_pose *pose, bool absent);

// Wakes whatever lies against a mover that is about to vanish.
void physics_wake_on_mover(physics_world *world, int mover);

// Accelerates a prop in the coming step, if it takes part.
void physics_blow_prop(physics_world *world, int prop, v3 acceleration);

// Call it after changing a prop's pose, `asleep` or `passes_rider`.
void physics_reload_prop(physics_world *world, int prop);

// Re-enables a prop's body and restarts its count of still steps.
void physics_wake_prop(physics_world *world, int prop);

// Wakes whatever lies against a prop that is about to vanish from its place.
void physics_wake_neighbours(physics_world *world, int prop);

// The radius of the largest sphere inside a prop, and of the smallest around it.
double physics_prop_inner_radius(const physics_world *world, int prop);
double physics_prop_outer_radius(const physics_world *world, int prop);

aabb physics_prop_bounds(const physics_world *world, int prop);

// Where a prop's centre was before the last step; where it is, if it took no part.
v3 physics_prop_came_from(const physics_world *world, int prop);

// The props that are not asleep, and those whose bounds overlap a box.
prop_set physics_awake_props(const physics_world *world);
prop_set physics_props_near(const physics_world *world, aabb box);

physics_trace *physics_trace_of(physics_world *world);

// See sim_solver_fingerprint and sim_on_solver_abort.
uint64_t physics_fingerprint(void);
void physics_on_abort(void (*handler)(const char *message));

#endif

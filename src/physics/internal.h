// What the files of this folder share. Nothing outside it includes this.
#ifndef PHYSICS_INTERNAL_H
#define PHYSICS_INTERNAL_H

#include <ode/ode.h>

#include "core/box_tree.h"
#include "physics/box_contacts.h"
#include "physics/step.h"

#ifndef dDOUBLE
#error "Replays need ODE in double precision"
#endif

// The solver cannot pin a body between one that is much heavier and a wall.
#define MAX_MASS_RATIO 4.0

#define MAX_PROP_SPEED 60.0 // m/s

typedef struct {
    const hull *hull;
    int mover;
    v3 belt;
    int next; // the next brush of the same mover, or PHYSICS_NONE
} brush_slot;

typedef struct {
    rigid_pose pose;
    double stride; // how far it goes in this step
    aabb bounds;   // at the spawn pose
    aabb swept;    // around all of this step's places
    int first_brush;
    bool absent;
    physics_body jointed; // with no mass, unless a joint holds it
    dBodyID body;         // also for a placed mover that a joint hangs from; otherwise NULL
    v3 centre;            // of that body, in the mover's frame
    int machine;          // the lowest of the bodies that joints connect it to
} mover_slot;

typedef struct {
    physics_prop made_from;
    body_state *state;
    hull box; // a box's shape about its centre
    dMass mass;
    dGeomID geom;
    dBodyID body;   // NULL unless it takes part in this step, or did in the last
    bool lightened; // that body has less than the prop's mass
    v3 came_from;
    v3 wind;       // its acceleration in the coming step
    int pusher;    // a mover that pushes it in this step, or PHYSICS_NONE
    bool enlisted; // in this step
    bool joined;   // its contacts for this step have been made
    bool visited;  // by the search for what traps a prop
} prop_slot;

// One thing that a shape can meet.
typedef struct {
    int brush, prop; // one of them is PHYSICS_NONE
} obstacle;

typedef struct {
    aabb bounds; // its hull's, kept here so that a search reads memory in order
    int index;
} listed_brush;

// A list of static brushes that covers `region`.
typedef struct {
    aabb region;
    listed_brush *brushes;
    int count;
    prop_set movers; // all that reach into the region, and some that have left it
} brush_list;

struct physics_world {
    dWorldID ode;
    dJointGroupID joints; // emptied after each step
    box_tree statics;
    dGeomID brush_geom; // stands for each brush in turn
    int edition;
    physics_settings settings;

    brush_slot *brushes;
    mover_slot *movers;
    physics_joint *links;
    dJointID *made_joints; // for each, in this step
    int link_count;
    bool machines_awake; // any, in this step
    prop_set moving_movers, awake_bodies;
    prop_slot *props;
    prop_grid grid;
    prop_set awake;   // pinned props included
    prop_set passing; // through the rider
    int brush_count, mover_count, prop_count;

    dBodyID rider, foot;
    double rig_weight;                    // times their masses, as they are set
    dGeomID rider_geom;                   // a driven rider's
    body_state *rider_state, *foot_state; // NULL where there is no such body
    dJointID slider;
    bool plain_steps; // see driven_rider_step_alone

    // Scratch space, sized at creation so that only ODE allocates in a step.
    uint64_t *marks;      // a bit for each brush
    brush_list nearby[2]; // the two latest regions asked about
    int latest;
    obstacle *found;
    int *stepping; // the props in this step
    int stepping_count;
    int body_count;                  // how many of that list, or of the last step's, have bodies
    int prop_contact_count;          // between props, in this step
    prop_set tested_for_jam, jammed; // in this step
    bool has_contacts;               // of any kind, in this step
    int *pending;                    // props that a search has reached, in order

    physics_trace trace;
};

static inline bool world_has(const physics_world *world, rule_id rule) {
    return edition_has(world->edition, rule);
}

static inline double world_step(const physics_world *world) {
    return world->settings.step;
}

// The steps for which something must stay in one place to count as settled: a second's.
static inline int settling_steps(const physics_world *world) {
    return (int)(1 / world_step(world) + 0.5);
}

static inline v3 v3_from_ode(const dReal *v) {
    return V3(v[0], v[1], v[2]);
}

// How a prop's surface is taken to move. A spin is left out unless the prop is pinned, so that one
// that rolls or wobbles does not fling what lands on it.
static inline rigid_pose body_surface(const body_state *body) {
    rigid_pose pose = body_pose(body);
    pose.turns = body->fixed && !v3_is_zero(body->spin);
    return pose;
}

static inline bool is_jointed(const physics_world *world, int mover) {
    return mover != PHYSICS_NONE && world->movers[mover].jointed.mass > 0;
}

// The jointed body that a brush is part of, or PHYSICS_NONE. It accepts that for the brush.
static inline int body_of_brush(const physics_world *world, int brush) {
    return brush != PHYSICS_NONE && is_jointed(world, world->brushes[brush].mover)
               ? world->brushes[brush].mover
               : PHYSICS_NONE;
}

// A belt runs along its upper faces, at its full speed up a slope.
static inline v3 belt_velocity(const brush_slot *brush, v3 normal) {
    return normal.z < 0.5 ? V3_ZERO
                          : v3_scale(v3_unit_or(v3_reject(brush->belt, normal), V3_ZERO),
                                     v3_length(brush->belt));
}

// A pinned key is part of the mover that carries it. Either may be PHYSICS_NONE.
static inline bool prop_rides(const physics_world *world, int prop, int mover) {
    return prop != PHYSICS_NONE && mover != PHYSICS_NONE && world->props[prop].state->fixed &&
           world->props[prop].state->carrier == mover;
}

// library.c: readies ODE for this process and thread, which need not be the one that made the
// world. False when memory runs out.
bool ode_start(void);
int ode_brush_class(void);
void ode_count_worlds(int change);

// brush_geom.c
dGeomClass brush_geom_class(void);
void brush_geom_set(dGeomID geom, const hull *solid, const rigid_pose *pose);
capsule geom_capsule(dGeomID sphere_or_capsule);
int geom_to_hull(dGeomID geom, const hull *solid, const rigid_pose *pose, separation *contacts);

// world.c
void body_load(dBodyID body, const body_state *state);
void body_read(dBodyID body, body_state *state);
void geom_place(dGeomID geom, v3 position, quat q);
aabb geom_bounds(dGeomID geom);
void prop_pose_geom(const prop_slot *slot, v3 position);
void wake_props_near(physics_world *world, aabb box, double margin);

// obstacles.c: lists the obstacles near a box in world->found, in a fixed order, until the next
// call.
int obstacles_find(physics_world *world, aabb box, int categories);
int obstacles_find_without(physics_world *world, aabb box, int categories, int left_out); // a mover
// Its pose at the start of the coming step.
rigid_pose brush_pose_before(const physics_world *world, int brush);
const rigid_pose *brush_pose(const physics_world *world, int brush);
// A quick test that one face keeps the shape more than `reach` away for the whole of a move.
bool obstacle_is_out_of_reach(const physics_world *world, obstacle thing, capsule shape, v3 delta,
                              double reach);
separation obstacle_separation(const physics_world *world, obstacle thing, capsule shape);
physics_touch obstacle_touch(const physics_world *world, obstacle thing, separation at,
                             double fraction);

// sweep.c: the first touch before `*fraction`, which it lowers.
bool sweep_obstacle(const physics_world *world, obstacle thing, capsule shape, v3 delta,
                    double *fraction, separation *at);

// sweep.c and slide.c: physics_sweep and physics_slide, with one mover left out.
bool sweep_without(physics_world *world, capsule shape, v3 delta, int categories, int left_out,
                   physics_touch *hit);
physics_slide_result slide_without(physics_world *world, capsule shape, v3 delta,
                                   physics_slide_rule rule, int left_out);

// contacts.c
typedef struct {
    separation points[MAX_CONTACTS]; // normals point at the body whose manifold this is
    int count;
    rigid_pose obstacle; // for its velocity; fixed if that is a body in the step
} manifold;

manifold contacts_with_brush(const physics_world *world, int prop, int brush,
                             const rigid_pose *pose);
manifold contacts_with_prop(const physics_world *world, int prop, int other);
double manifold_depth(const manifold *found);
static inline bool manifold_is_pushed(const manifold *found, v3 delta) {
    return found->count > 0 && v3_dot(found->points[0].normal, delta) > 0.1 * v3_length(delta);
}
bool contact_is_hidden(const separation *points, int count, separation by);
dContact contact_at(const physics_world *world, separation at, double surface_speed);
void contact_join(physics_world *world, const dContact *contact, dBodyID body, dBodyID other,
                  trace_kind kind);

void contacts_make(physics_world *world, int held_prop);

// backing.c: if so, `velocity` is that of what is behind the prop.
bool prop_is_backed(physics_world *world, int prop, separation at, v3 *velocity);

// Wakes and returns the body that a push on this brush or prop moves. NULL if it is fixed or
// backed.
dBodyID wake_pushed_body(physics_world *world, int brush, int prop, separation at);

// machines.c. Creating is false when memory runs out. Waking returns the mover's body for this
// step.
bool machines_create(physics_world *world, const physics_scene *scene);
dBodyID machine_wake(physics_world *world, int mover);
void machines_wake_near(physics_world *world, aabb box);
void machines_join(physics_world *world);
bool machines_read(physics_world *world); // false when one is no longer finite

// mass.c: that of a mover's brushes, evenly filled, about their centre.
dMass mover_mass(const physics_world *world, int mover, v3 *centre);

// joints.c. The first wants the bodies at their spawn poses, and the second where they are.
dJointID joint_make(physics_world *world, const physics_joint *joint);
void joint_restrain(physics_world *world, const physics_joint *joint, dJointID made);

// sleep.c: hands a stepping prop's count of still steps to ODE.
void sleep_count_step(const physics_world *world, int prop);

// One step of a mover, from where it is.
typedef struct {
    int mover;
    rigid_pose from, to;
} mover_move;

// How far it takes the part of the mover that is at a point.
static inline v3 move_at(const mover_move *move, v3 point) {
    return move->to.turns
               ? v3_sub(pose_to_world(&move->to, pose_to_local(&move->from, point)), point)
               : v3_sub(move->to.position, move->from.position);
}

// crush.c: the same for the point of an obstacle that is nearest to a shape.
v3 move_near(const physics_world *world, const mover_move *move, obstacle part, capsule shape);
double move_length(const physics_world *world, const mover_move *move); // the most, for any point

// step.c: gives a loose prop a body for this step, if it has none yet, and returns it.
dBodyID step_enlist(physics_world *world, int prop);

// handle.c
void handle_join(physics_world *world, const handle_request *request);
void linear_motor_drive(dJointID motor, int axes, v3 velocity, double force); // along x, y, then z
void angular_motor_drive(dJointID motor, v3 spin, double torque);

// driven_rider.c
bool driven_rider_steps_plainly(physics_world *world);
// Does what ODE's step would to a driven rider that meets no joint. False when only ODE can.
bool driven_rider_step_alone(physics_world *world);
void driven_rider_join(physics_world *world, const driven_request *request);
void rider_update_passing(physics_world *world, capsule rider, int held_prop);
void rider_stop_prop(physics_world *world, const physics_touch *touch);

// dynamic_rider.c. Reading is false when the rider is no longer finite.
void dynamic_rider_build(physics_world *world);
void dynamic_rider_join(physics_world *world, const dynamic_request *request);
bool dynamic_rider_read(physics_world *world, int held_prop);

// leg.c
void leg_build(physics_world *world);
void leg_join(physics_world *world, const leg_request *asked, double weight);

// rider_contacts.c. Without a `glide` for friction to work toward, the contacts have none.
void rider_join_contacts(physics_world *world, dBodyID body, capsule shape, double reach,
                         const v3 *glide);
void rider_push_ground(physics_world *world, const physics_touch *ground, ground_push push);

#endif

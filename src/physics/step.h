// One step of the world, and what the caller asks of it: every joint is made anew from these
// requests, so the world remembers nothing from one step to the next.
#ifndef PHYSICS_STEP_H
#define PHYSICS_STEP_H

#include "physics/query.h"

// A driven rider should make way for a loose prop that has got this far into its side.
#define PHYSICS_SHOVING_DEPTH 0.02

// Motors that drive a held prop.
typedef struct {
    int prop; // or PHYSICS_NONE
    v3 velocity, spin;
    double acceleration_limit; // m/s2 along each axis
    double mass;               // that it has while held: its own, or less
    v3 target;                 // for the trace
} handle_request;

// Something that a driven rider ran into.
typedef struct {
    int brush, prop; // a jointed body's brush, or a prop; the other is PHYSICS_NONE
    double speed;
} driven_push;

// A driven rider's weight, as an inelastic blow on what is under it. A zeroed one is none.
typedef struct {
    int brush, prop;  // one of them is PHYSICS_NONE
    v3 point, normal; // of the surface
    double speed, mass;
} press_request;

// A rider whose velocity is overridden so that the step carries it from `from` to `to`.
typedef struct {
    v3 from, to; // the tip
    driven_push pushes[SLIDE_MAX_HITS];
    int push_count;
    double mass;
    press_request press;
} driven_request;

typedef struct {
    double stiffness, damping;    // N/m and N s/m; no stiffness leaves the leg slack
    double rest;                  // the compression at which the spring is unloaded
    double thrust;                // N, pushing rider and foot apart
    double upright_torque;        // N m
    v3 glide;                     // the velocity that the foot is driven toward,
    bool rolls;                   // by its friction,
    double rider_grip, foot_grip; // or by motors of these newtons that push against the world
} leg_request;

// A force on the rider, whose reaction is on its ground. It eases off if the two would otherwise
// part faster than `parting_speed` along it, so that light ground is not shot away.
typedef struct {
    v3 force;
    double parting_speed;
} ground_push;

enum { GROUND_PUSHES = 2 };

// A rider that only forces, motors and joints act on.
typedef struct {
    double weight;   // times the bodies' masses, and so times every force here
    v3 force;        // on the rider
    v3 acceleration; // of the rider and any foot
    leg_request leg; // if it has a foot
    physics_touch ground;
    ground_push pushes[GROUND_PUSHES];
} dynamic_request;

typedef struct {
    uint32_t seed; // for the solver's ordering of constraints
    handle_request handle;
    driven_request driven;
    dynamic_request dynamic;
} step_request;

typedef enum { STEP_DONE, STEP_NO_MEMORY, STEP_NOT_FINITE } step_result;

step_result physics_step(physics_world *world, const step_request *request);

// Where the last step left a driven rider's tip.
v3 physics_driven_tip(const physics_world *world);

// A dynamic rider's capsules, where their states say that they are.
capsule physics_foot_capsule(const physics_world *world);
capsule physics_rider_capsule(const physics_world *world);

// Writes the states of a dynamic rider that is upright, unloaded and moving as one.
void physics_spawn_dynamic(physics_world *world, v3 tip, v3 velocity);

// Metres that a sprung rider's leg is pushed in; negative when it is stretched.
double physics_compression(const physics_world *world);

#endif

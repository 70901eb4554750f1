// The interface between a movement mode and the rest of the game, and what the modes share.
// A mode moves the rider, keeps state.rider true, and publishes touchdown, footing and
// footing_lost. Charge, coyote windows, combos, grabbing and replays know nothing more about it.
#ifndef SIM_CHARACTER_MOVEMENT_H
#define SIM_CHARACTER_MOVEMENT_H

#include "sim/context.h"

// What a mode is told before each step.
typedef struct {
    double charge;       // 0 to 1
    v3 kick;             // a change of velocity to take up: its ferry's, or an idol's doing
    bool release_counts; // a release now would make the last bounce a Power one
} movement_intent;

typedef struct {
    bool swept;    // it moves the rider itself, and never into a brush; otherwise ODE has a body
    bool raised;   // that body is `spring_stroke` above the tip
    bool has_foot; // which is a second body
    void (*spawn)(pogo_sim *sim); // state.rider has just been placed; may be NULL
    void (*before_step)(pogo_sim *sim, movement_intent intent); // fills its part of sim->request
    void (*after_step)(pogo_sim *sim);
    void (*launch)(pogo_sim *sim, v3 velocity); // a bounce wants to leave with this velocity
    void (*stand)(pogo_sim *sim);               // a touchdown has become a stand
} movement_mode;

#define X(constant, word) extern const movement_mode word##_mode;
MODE_LIST(X)
#undef X

extern const movement_mode *const movement_modes[MODE_COUNT];

static inline const movement_mode *movement_of(const pogo_sim *sim) {
    return movement_modes[sim->mode];
}

static inline double movement_stroke(const pogo_sim *sim) {
    return movement_of(sim)->raised ? sim->tuning.spring_stroke : 0;
}

void movement_connect(pogo_sim *sim);

// Puts the rider in flight at the nearest place to `tip` that is clear of brushes.
void movement_spawn(pogo_sim *sim, v3 tip, v3 velocity);

// Places the rider again if its size has been retuned.
void movement_refit(pogo_sim *sim);

// Brings `carried` up to date with the mover that the rider hops on, and returns the change.
v3 movement_follow_ferry(pogo_sim *sim);

// Slides the rider's capsule out of the brushes that it overlaps, and off props that it stands on
// or that press into its side. Returns the new tip.
v3 movement_push_clear(const pogo_sim *sim, v3 tip);

// Whether a surface is gentle enough, and firm enough, to bounce or stand on.
bool movement_is_ground(const pogo_sim *sim, const physics_touch *touch);

// Whether meeting that surface at this velocity is a landing.
bool movement_is_landing(const pogo_sim *sim, const physics_touch *touch, v3 velocity);

// Finds ground within `reach` of a shape: one surface, or steep ones that together hold it up.
bool movement_find_ground(const pogo_sim *sim, capsule shape, double reach, physics_touch *ground);

landing_event movement_landing(const pogo_sim *sim, const physics_touch *ground, v3 tip,
                               v3 velocity);
void movement_touch_down(pogo_sim *sim, landing_event landing);

// Tells the bus what a planted rider stands on; NULL when it has lost its footing.
void movement_report_footing(pogo_sim *sim, const physics_touch *ground);

#endif

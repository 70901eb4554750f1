// What the solver's leg does in each step of a stance: the spring takes the landing, and thrust
// makes up what the launch lacks.
#ifndef SIM_CHARACTER_LEG_PLAN_H
#define SIM_CHARACTER_LEG_PLAN_H

#include "sim/context.h"

typedef struct {
    bool slack, rebounding;
    double thrust; // N
    double force;  // the same, with the spring's
} leg_plan;

static inline double total_mass(const sim_tuning *tuning) {
    return tuning->rider_mass + tuning->foot_mass;
}

// `glide` is the foot's horizontal velocity in this step. A leg that `waits` stays at the bottom,
// since in the air it would have nothing to push on for a late release.
leg_plan leg_plan_step(const pogo_sim *sim, const physics_touch *ground, v3 glide, bool waits);

#endif

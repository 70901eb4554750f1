// The velocity that a bounce leaves with. Every movement mode aims at the same one.
#ifndef SIM_CHARACTER_LAUNCH_H
#define SIM_CHARACTER_LAUNCH_H

#include "sim/sim.h"

// What a launch depends on beyond the landing and the verdict.
typedef struct {
    int combo;           // bonuses to add
    double surface;      // times the outcome's own height
    double burden;       // times the height in the end, for what the rider holds
    double surplus_keep; // 0 under an edition without it
} launch_terms;

// For the rider as it is now, on a brush or on LEVEL_NONE.
launch_terms launch_terms_at(const pogo_sim *sim, int brush, int combo);

// `stick` is the steering direction, of length 0 to 1.
v3 launch_velocity(const sim_tuning *tuning, const landing_event *landing,
                   const verdict_event *verdict, launch_terms terms, v3 stick);

// The speed that reaches `height` against gravity.
double speed_for_height(const sim_tuning *tuning, double height);

#endif

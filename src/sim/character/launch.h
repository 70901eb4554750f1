// The velocity that a bounce leaves with. Both movement modes aim at the same one.
#ifndef SIM_CHARACTER_LAUNCH_H
#define SIM_CHARACTER_LAUNCH_H

#include "events/events.h"
#include "sim/tuning.h"

// `combo` counts the bonuses to add. `stick` is the steering direction, of length 0 to 1.
v3 launch_velocity(const sim_tuning *tuning, const landing_event *landing,
                   const verdict_event *verdict, int combo, v3 stick);

// The speed that reaches `height` against gravity.
double speed_for_height(const sim_tuning *tuning, double height);

#endif

// Finding a place for a prop to come back to.
#ifndef SIM_HOMES_H
#define SIM_HOMES_H

#include "sim/context.h"

// Looks round a point on the ground for the nearest place, in sight of it, where the prop fits as
// the map had it standing, on fixed and level ground, out of killboxes and of other props' homes.
// False, with `home` unchanged, when there is none.
bool homes_find(const pogo_sim *sim, int prop, v3 near, v3 *home);

#endif

// Finds the angles at which to throw the held prop so that it passes through a point.
#ifndef VIEW_BALLISTICS_H
#define VIEW_BALLISTICS_H

#include "sim/sim.h"

// Allows for the rider's velocity, the target's and the wind. It takes the flatter of the two arcs
// unless a brush is in its way. Returns false, with the angles untouched, if neither arrives. A
// prop must be held.
bool ballistics_solve(const pogo_sim *sim, v3 target, v3 target_velocity, double *yaw,
                      double *pitch);

#endif

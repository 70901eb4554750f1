// What the level's winds do to the rider and to props.
#ifndef SIM_WIND_H
#define SIM_WIND_H

#include "sim/context.h"

v3 wind_on_shape(const pogo_sim *sim, capsule shape);

// The acceleration of this rider, given what it holds.
v3 wind_on_rider(const pogo_sim *sim, const rider_state *rider);

// Hands each loose prop's to the coming step.
void wind_blow_props(pogo_sim *sim);

#endif

// Driven movers slide, turn or spin at constant speed, and wait rather than
// crush. They hear a signal on the bus, and do not know what sent it.
#ifndef SIM_PUZZLE_MOVER_H
#define SIM_PUZZLE_MOVER_H

#include "sim/context.h"

void mover_connect(pogo_sim *sim);
void mover_tick(pogo_sim *sim);

// Whether it is a driven one with somewhere to go. One that a replay has posed is not.
bool mover_is_on_timetable(const level_mover *design, const mover_state *mover);

// Moves such a one on by a tick, as if nothing were in its way, and tells nobody. Its pose is left
// as it was unless `posed` is set.
void mover_foresee(const pogo_sim *sim, const level_mover *design, mover_state *mover, bool posed);

#endif

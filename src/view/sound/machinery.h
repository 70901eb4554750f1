// The lasting sounds of a level's parts: doors, wheels, jointed bodies, belts and wind. They are
// read from the state and not from events, so that they are right after a seek.
#ifndef VIEW_SOUND_MACHINERY_H
#define VIEW_SOUND_MACHINERY_H

#include "sim/sim.h"
#include "view/sound/cues.h"

// How much of a mover's sound to play. What goes on by itself is scenery, not news, so it is
// quieter and is heard only nearby.
double machinery_gain(const pogo_sim *sim, int mover);

// Fills the frame's slots from LOOP_FIRST_DOOR on, for its listener.
void machinery_add_loops(const pogo_sim *sim, sound_frame *frame);

#endif

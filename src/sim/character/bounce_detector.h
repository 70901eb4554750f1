// The bounce detector turns a touchdown into a stand or a bounce. It saves each landing, so that a
// late release can replay it, and counts the combo.
#ifndef SIM_CHARACTER_BOUNCE_DETECTOR_H
#define SIM_CHARACTER_BOUNCE_DETECTOR_H

#include "sim/context.h"

void bounce_detector_connect(pogo_sim *sim);

// Ends a stand when plant is let go.
void bounce_detector_tick(pogo_sim *sim);

#endif

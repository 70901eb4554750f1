// Chooses which of a level's hints to show, from where the rider is and what it has done in this
// attempt. It only watches: no tick and no hash depends on it.
#ifndef VIEW_HINTS_H
#define VIEW_HINTS_H

#include "sim/sim.h"

typedef struct {
    bool done;  // its `until` has held
    int waited; // ticks since it first applied, or since the last progress
} hint_memory;

typedef struct {
    const pogo_sim *sim;
    int deeds[DEED_COUNT]; // how often each was done; of chains, the longest
    hint_memory memory[LEVEL_MAX_HINT_RULES];
    bool achieved[LEVEL_MAX_CHECKPOINTS + LEVEL_MAX_TRIGGERS + LEVEL_MAX_MOVERS + LEVEL_MAX_PROPS];
    int shown;      // the level's hint, or LEVEL_NONE
    double opacity; // opaque from 1 up; the excess is how long it will linger
} hint_coach;

// Subscribes, for a new attempt. The coach must then stay where it is in memory.
void hints_attach(hint_coach *coach, pogo_sim *sim);

// After a restore or a seek. The player has still done its deeds, but a door may be shut again.
void hints_jump(hint_coach *coach);

// Call it after each tick.
void hints_tick(hint_coach *coach);

#endif

// The part of invariants_check that concerns props.
#ifndef SIM_INVARIANTS_PROPS_H
#define SIM_INVARIANTS_PROPS_H

#include "sim/context.h"
#include "sim/invariants/invariants.h"

// A contact may be deep for a moment after a hard blow, but not for this long.
#define LONGEST_BURIAL 1.0 // s

static inline bool passes_through_wall(const pogo_sim *sim, v3 from, v3 to) {
    physics_touch hit;
    return physics_ray(sim->physics, from, to, HIT_STATIC, &hit);
}

// `continuous` is false in a tick in which things may have been put somewhere else.
bool invariants_check_props(invariant_watch *watch, const pogo_sim *sim, bool continuous,
                            pogo_error *error);

#endif

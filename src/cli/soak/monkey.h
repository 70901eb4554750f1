// A seeded player with no plan, but with whims that last a second or two: it wanders, mashes
// buttons, times Power bounces, and fetches props to carry them into walls and onto triggers. Pure
// noise would almost never pick anything up.
#ifndef CLI_SOAK_MONKEY_H
#define CLI_SOAK_MONKEY_H

#include "core/random.h"
#include "sim/sim.h"

typedef enum {
    WHIM_WANDER,
    WHIM_MASH,
    WHIM_POWER,
    WHIM_STAND,
    WHIM_FETCH,
    WHIM_DELIVER,
    WHIM_RESPAWN,
} monkey_whim;

// Set the seed and leave the rest zero.
typedef struct {
    random_source random;
    bool roams; // it visits props and lights too, not only the level's route
    monkey_whim whim;
    int ticks_left;
    pogo_input base; // what the whim holds
    double turn;     // degrees a tick
    int goal;        // the prop to fetch, or the trigger to bring one to
    int last_visit;  // a tick
} soak_monkey;

pogo_input monkey_input(soak_monkey *monkey, const pogo_sim *sim);

// Now and then true, with a place elsewhere in the level to go on from: chance alone would never
// get past the first gap. It is never true in a level with no route, unless the monkey roams.
bool monkey_visits(soak_monkey *monkey, const pogo_sim *sim, v3 *place);

#endif

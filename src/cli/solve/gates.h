// Whether the rider could get past a door, or do without a lift, while nothing has been solved.
#ifndef CLI_SOLVE_GATES_H
#define CLI_SOLVE_GATES_H

#include "sim/sim.h"

// The mover that the straight way between two spots on the ground meets first, or LEVEL_NONE.
int gate_between(const pogo_sim *sim, v3 from, v3 to);

// Floods the air from above one spot, as if the rider could fly. True if it reaches the other, or
// is not shut in.
bool gate_leaks(const pogo_sim *sim, v3 from, v3 to);

// Tries the best bounce there is, straight at `goal`, from all over the floor around `near`. It
// plays in `scratch`, from the state of `unsolved`.
bool gate_can_be_leapt(const pogo_sim *unsolved, pogo_sim *scratch, v3 near, v3 goal);

#endif

// Levels made to measure, for seeing how the cost of a tick grows. Each returns NULL on failure.
#ifndef CLI_BENCH_FIELDS_H
#define CLI_BENCH_FIELDS_H

#include "level/level.h"

// A square of floor tiles with a pillar on every fourth. More brushes make it wider, not denser.
pogo_level *field_of_brushes(int count, pogo_error *error);

// A walled yard with a key trigger and a plate, and crates lying 4 m apart on the ground outside.
pogo_level *field_of_sleepers(int count, pogo_error *error);

// Crates in stacks of two on a platform that never stops, so that none of them can sleep.
pogo_level *field_of_awake_crates(int count, pogo_error *error);

// The same yard, with balanced see-saws on two sides of it, which sleep after a second.
pogo_level *field_of_sleeping_machines(int count, pogo_error *error);

// The same yard, with hinged bodies in chains of ten, which hang into the rider's way from a beam
// that never stops.
pogo_level *field_of_awake_machines(int count, pogo_error *error);

#endif

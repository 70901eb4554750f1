#include "view/clock.h"

#include "core/vec.h"

int clock_advance(tick_clock *clock, double seconds, double speed) {
    double due =
        clock->blend + clamp(seconds, 0, CLOCK_LONGEST_FRAME) * speed * POGO_TICKS_PER_SECOND;
    // Without the allowance, rounding would give some frames at 60 Hz one tick and others three.
    int ticks = (int)(due + 1e-6);
    clock->blend = greater(due - ticks, 0);
    return ticks;
}

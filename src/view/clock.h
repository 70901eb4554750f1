// Turns the time that frames take into whole ticks, and says how far a frame lies between the last
// two of them. A zeroed clock is ready.
#ifndef VIEW_CLOCK_H
#define VIEW_CLOCK_H

// A longer frame counts as this long: after a stall the game goes on from where the player last saw
// it, rather than run blind to catch up.
#define CLOCK_LONGEST_FRAME 0.25

typedef struct {
    double blend; // 0 at the tick before last, 1 at the last
} tick_clock;

// How many ticks are due after a frame of `seconds`, at `speed` times real time.
int clock_advance(tick_clock *clock, double seconds, double speed);

#endif

// Carries the player's buttons from frames to ticks. A frame may hold no tick or a dozen, so each
// press and release waits here until a tick has seen it. A zeroed latch is ready.
#ifndef VIEW_INPUT_LATCH_H
#define VIEW_INPUT_LATCH_H

#include "sim/state.h"
#include "view/input/bindings.h"

enum { LATCH_BUTTONS = 6, LATCH_SPENT_TICKS = 40 };

typedef struct {
    int wanted;               // the buttons as the player has them now
    int given;                // as the last tick had them
    int edges[LATCH_BUTTONS]; // changes that no tick has seen yet
    int kept;                 // held on the player's behalf since an interruption
    double taps[4];           // of the steering directions, since the last tick
    int toggles;              // the buttons that a press turns on or off
    int spent_ticks;
} input_latch;

// Call it for each report taken from the devices. A button counts only from a fresh press, so the
// press that closed a menu is not also a jump.
void latch_sample(input_latch *latch, const input_bindings *bindings, const input_devices *devices,
                  int toggles);

// The stick for the next tick, as right (x) and forward (y). Read it before latch_tick.
v3 latch_stick(const input_latch *latch, const input_bindings *bindings,
               const input_devices *devices);

// The buttons for the tick that follows `state`.
int latch_tick(input_latch *latch, const sim_state *state);

// Play goes on from `state` after a pause, a rewind or a replay. A charge that was building stays
// held, with the stand that it was building on, until the player presses charge again or it is
// spent: letting go for them would be a launch that they did not ask for. A plant that was toggled
// on stays on.
void latch_resume(input_latch *latch, const sim_state *state);

#endif

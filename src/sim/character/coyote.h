// The coyote windows, which judge each release against the nearest landing. With windows of n ticks
// and a landing in tick L, a release in ticks L - n + 1 to L is inside the pre window, and one in
// L + 1 to L + n is inside the post window.
#ifndef SIM_CHARACTER_COYOTE_H
#define SIM_CHARACTER_COYOTE_H

#include "sim/context.h"

void coyote_connect(pogo_sim *sim);

// Runs the windows down, at the end of a tick.
void coyote_tick(pogo_sim *sim);

bool coyote_post_window_is_open(const pogo_sim *sim);

#endif

// A run earns a medal when its time, as it is shown, is within the medal's.
#ifndef LEVEL_MEDALS_H
#define LEVEL_MEDALS_H

#include "level/level.h"

// A race time as it is shown: to the nearest millisecond.
int64_t race_milliseconds(int ticks);

// The last tick that earns a medal, or 0 when the level does not offer it.
int medal_ticks(const double medal_times[MEDAL_COUNT], level_medal medal);

// The best medal that a finish earns; MEDAL_COUNT for none.
level_medal medal_earned(const double medal_times[MEDAL_COUNT], int ticks);

// The least medal on offer that is better than `held`; MEDAL_COUNT for none. Platinum is on
// offer only to those who hold gold.
level_medal medal_after(const double medal_times[MEDAL_COUNT], level_medal held);

const char *medal_name(level_medal medal);

#endif

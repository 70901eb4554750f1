// Race times as players read them, and the medals that they earn.
#ifndef VIEW_RACE_TIME_H
#define VIEW_RACE_TIME_H

#include "level/level.h"

typedef struct {
    char text[24];
} time_text;

// "1:02.342". A tick lasts 8.3 ms, so no two ticks read the same.
time_text time_from_ticks(int ticks);

// "+0.250" or "-1.008": always signed, so that it does not rely on colour.
time_text time_difference(int ticks);

// The last tick that earns a medal, or 0 when the level does not offer it.
int medal_ticks(const double medal_times[MEDAL_COUNT], level_medal medal);

// The best medal that a finish earns; MEDAL_COUNT for none.
level_medal medal_earned(const double medal_times[MEDAL_COUNT], int ticks);

const char *medal_name(level_medal medal);

#endif

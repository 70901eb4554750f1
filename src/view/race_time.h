// Race times as players read them.
#ifndef VIEW_RACE_TIME_H
#define VIEW_RACE_TIME_H

typedef struct {
    char text[24];
} time_text;

// "1:02.342". A tick lasts 8.3 ms, so no two ticks read the same.
time_text time_from_ticks(int ticks);

// "+0.250" or "-1.008": always signed, so that it does not rely on colour. It is the difference of
// the two times as they are shown.
time_text time_difference(int ticks, int rival_ticks);

#endif

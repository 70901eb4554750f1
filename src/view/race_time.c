#include "view/race_time.h"

#include <stdlib.h>

#include "core/text.h"

static int milliseconds_over(int ticks) {
    return (ticks % POGO_TICKS_PER_SECOND * 1000 + POGO_TICKS_PER_SECOND / 2) /
           POGO_TICKS_PER_SECOND;
}

time_text time_from_ticks(int ticks) {
    time_text out;
    int seconds = ticks / POGO_TICKS_PER_SECOND;
    text_format(out.text, sizeof out.text, "%d:%02d.%03d", seconds / 60, seconds % 60,
                milliseconds_over(ticks));
    return out;
}

time_text time_difference(int ticks) {
    time_text out;
    text_format(out.text, sizeof out.text, "%c%d.%03d", ticks < 0 ? '-' : '+',
                abs(ticks) / POGO_TICKS_PER_SECOND, milliseconds_over(abs(ticks)));
    return out;
}

int medal_ticks(const double medal_times[MEDAL_COUNT], level_medal medal) {
    return (int)clamp(medal_times[medal] * POGO_TICKS_PER_SECOND + 1e-6, 0, 1e9);
}

level_medal medal_earned(const double medal_times[MEDAL_COUNT], int ticks) {
    level_medal medal = MEDAL_GOLD;
    while (medal < MEDAL_COUNT && (ticks <= 0 || ticks > medal_ticks(medal_times, medal))) {
        medal++;
    }
    return medal;
}

const char *medal_name(level_medal medal) {
    static const char *const names[MEDAL_COUNT + 1] = {"Gold", "Silver", "Bronze", "No medal"};
    return names[medal];
}

#include "level/medals.h"

int64_t race_milliseconds(int ticks) {
    return ((int64_t)ticks * 1000 + POGO_TICKS_PER_SECOND / 2) / POGO_TICKS_PER_SECOND;
}

int medal_ticks(const double medal_times[MEDAL_COUNT], level_medal medal) {
    // A decimal such as 1.025 may be stored a hair short of its whole milliseconds.
    int64_t limit = (int64_t)clamp(medal_times[medal] * 1000 + 1e-6, 0, 1e9);
    int ticks = (int)(limit * POGO_TICKS_PER_SECOND / 1000);
    return ticks + (race_milliseconds(ticks + 1) <= limit);
}

level_medal medal_earned(const double medal_times[MEDAL_COUNT], int ticks) {
    level_medal medal = MEDAL_PLATINUM;
    while (medal < MEDAL_COUNT && (ticks <= 0 || ticks > medal_ticks(medal_times, medal))) {
        medal++;
    }
    return medal;
}

level_medal medal_after(const double medal_times[MEDAL_COUNT], level_medal held) {
    level_medal next = MEDAL_COUNT;
    for (level_medal medal = held == MEDAL_GOLD ? MEDAL_PLATINUM : MEDAL_GOLD; medal < held;
         medal++) {
        next = medal_ticks(medal_times, medal) > 0 ? medal : next;
    }
    return next;
}

const char *medal_name(level_medal medal) {
    static const char *const names[MEDAL_COUNT + 1] = {"Platinum", "Gold", "Silver", "Bronze",
                                                       "No medal"};
    return names[medal];
}

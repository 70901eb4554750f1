#include "view/race_time.h"

#include <stdlib.h>

#include "core/text.h"
#include "level/medals.h"

time_text time_from_ticks(int ticks) {
    time_text out;
    int64_t time = race_milliseconds(ticks);
    text_format(out.text, sizeof out.text, "%d:%02d.%03d", (int)(time / 60000),
                (int)(time / 1000 % 60), (int)(time % 1000));
    return out;
}

time_text time_difference(int ticks, int rival_ticks) {
    time_text out;
    int64_t gap = llabs(race_milliseconds(ticks) - race_milliseconds(rival_ticks));
    text_format(out.text, sizeof out.text, "%c%d.%03d", ticks < rival_ticks ? '-' : '+',
                (int)(gap / 1000), (int)(gap % 1000));
    return out;
}

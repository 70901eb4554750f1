#include "view/race_time.h"

#include <stdlib.h>

#include "core/text.h"
#include "level/medals.h"

static int milliseconds_over(int ticks) {
    return (int)(race_milliseconds(ticks) % 1000);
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

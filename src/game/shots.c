#include "game/shots.h"

#include <string.h>

#include "core/array.h"
#include "core/text.h"
#include "replay/replay.h"

#define FARTHEST 100000 // m

// Returns how many there are, or 0 for any other text.
static int read_numbers(const char *text, double *numbers, int most) {
    for (int count = 0; count < most; text++) {
        char word[32];
        int length = (int)strcspn(text, ",");
        if (!text_format(word, sizeof word, "%.*s", length, text) ||
            !text_to_number(word, &numbers[count]) ||
            (count > 0 && fabs(numbers[count]) > FARTHEST)) {
            return 0;
        }
        count++;
        text += length;
        if (!*text) {
            return count;
        }
    }
    return 0;
}

bool shots_add(picture_shot shots[SHOTS_MAX], int *count, const char *text, pogo_error *error) {
    double read[7] = {0};
    int found = read_numbers(text, read, COUNT_OF(read));
    if ((found != 1 && found != COUNT_OF(read)) || read[0] != floor(read[0]) || read[0] < 0 ||
        read[0] > REPLAY_MAX_TICKS) {
        return error_set(error, "--shot takes TICK, or TICK,X,Y,Z,X,Y,Z; not '%.64s'", text);
    }
    if (*count == SHOTS_MAX) {
        return error_set(error, "there is room for only %d shots", SHOTS_MAX);
    }
    if (*count > 0 && read[0] < shots[*count - 1].tick) {
        return error_set(error, "give each --shot in the order of its tick");
    }
    shots[(*count)++] = (picture_shot){.tick = (int)read[0],
                                       .has_view = found > 1,
                                       .eye = V3(read[1], read[2], read[3]),
                                       .target = V3(read[4], read[5], read[6])};
    return true;
}

// Searching the lists that a replay keeps in order of tick.
#ifndef REPLAY_FORMAT_TICK_SEARCH_H
#define REPLAY_FORMAT_TICK_SEARCH_H

#include <stddef.h>
#include <string.h>

// How many items come before `tick`. Each has an int tick at `offset`.
static inline int count_before(const void *items, int count, size_t item_size, size_t offset,
                               int tick) {
    int low = 0;
    while (low < count) {
        int middle = low + (count - low) / 2;
        int found = 0;
        memcpy(&found, (const char *)items + (size_t)middle * item_size + offset, sizeof found);
        if (found < tick) {
            low = middle + 1;
        } else {
            count = middle;
        }
    }
    return low;
}

#endif

// The level that the player is expected to open next, read and made ready to draw on other threads
// while the results are on show. Where there are no threads, starting does all of that.
#ifndef GAME_UPCOMING_H
#define GAME_UPCOMING_H

#include "render/renderer.h"

// A level's picture, being prepared before the renderer has asked for it.
typedef struct {
    prepared_level *prepared; // NULL when there is none
    render_quality quality;
} head_start;

typedef struct upcoming_level upcoming_level;

// Returns NULL on failure, which costs only time.
upcoming_level *upcoming_start(const char *source, render_quality quality);

// Waits until the level has been read, and frees the rest. The level and its head start are the
// caller's, unless it is not `source` or cannot be read: then it returns NULL. Accepts NULL.
pogo_level *upcoming_take(upcoming_level *self, const char *source, head_start *early);

// Accepts NULL.
void upcoming_free(upcoming_level *self);

#endif

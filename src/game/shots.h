// --shot: several pictures from one launch, each at a tick and perhaps from a place of its own.
#ifndef GAME_SHOTS_H
#define GAME_SHOTS_H

#include "core/error.h"
#include "core/vec.h"

enum { SHOTS_MAX = 256 };

typedef struct {
    int tick;
    bool has_view;
    v3 eye, target; // metres
} picture_shot;

// Reads "TICK" or "TICK,X,Y,Z,X,Y,Z" onto the end of a list, whose ticks must not go back.
bool shots_add(picture_shot shots[SHOTS_MAX], int *count, const char *text, pogo_error *error);

#endif

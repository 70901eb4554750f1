// The shape and colour that a key shares with its pedestal and its door.
#ifndef VIEW_SCENE_EMBLEMS_H
#define VIEW_SCENE_EMBLEMS_H

#include "level/level.h"

typedef enum {
    EMBLEM_SUN,
    EMBLEM_MOON,
    EMBLEM_STAR,
    EMBLEM_HEART,
    EMBLEM_DIAMOND, // these four are plain keys, and no idols
    EMBLEM_CLOVER,
    EMBLEM_RING,
    EMBLEM_COG,
    EMBLEM_WEIGHT, // of plates, and of pedestals that accept anything
    EMBLEM_COUNT,
    EMBLEM_NONE = EMBLEM_COUNT
} emblem;

typedef struct {
    emblem props[LEVEL_MAX_PROPS]; // EMBLEM_NONE for one that is not a key
    emblem triggers[LEVEL_MAX_TRIGGERS];
} level_emblems;

// A tag that names an emblem gets it. Any other that a pedestal wants gets the least used
// of the plain keys'.
void emblems_assign(const pogo_level *level, level_emblems *emblems);

// As 0xRRGGBB.
uint32_t emblem_colour(emblem which);

#endif

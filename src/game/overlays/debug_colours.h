// What the lab's lines stand for. One table gives the drawing and its legend.
#ifndef GAME_OVERLAYS_DEBUG_COLOURS_H
#define GAME_OVERLAYS_DEBUG_COLOURS_H

#include <stdint.h>

typedef enum {
    DEBUG_SOLID,
    DEBUG_VOLUME,
    DEBUG_AWAKE,
    DEBUG_ASLEEP,
    DEBUG_PINNED,
    DEBUG_CONTACT,
    DEBUG_SWEEP,
    DEBUG_JOINT,
    DEBUG_VELOCITY,
    DEBUG_WIND,
    DEBUG_COUNT
} debug_kind;

typedef struct {
    const char *label;
    uint32_t colour;
} debug_colour;

extern const debug_colour debug_colours[DEBUG_COUNT];

#endif

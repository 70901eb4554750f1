// The palette and the light of each setting. Plain colours are 0xRRGGBB, and light is a factor.
#ifndef RENDER_ENVIRONMENT_THEME_H
#define RENDER_ENVIRONMENT_THEME_H

#include "level/level.h"

typedef struct {
    v3 from_above, from_below; // ambient light on faces that look up, and down
    v3 sun, sun_direction;     // the direction is toward it, and of unit length
    v3 corner;                 // what is left of the light in the deepest corner
    v3 depths;                 // and far below the lowest floor
    double lamp_strength;
    uint32_t fog;
    double fog_distance; // at which half is hidden
    uint32_t low_sky, zenith, cloud, near_peaks, far_peaks;
    bool night;
    const char *sea; // the texture of what lies below the level
    double sea_drop; // below the level's foot; 0 to lap against it
    double sea_tile; // metres that its texture covers
    v3 sea_tint;
    uint32_t shore, island; // the colours of islands
    uint32_t mote;
} theme;

const theme *theme_of(level_look look);

#endif

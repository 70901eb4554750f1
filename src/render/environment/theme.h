// The palette, the light and the surroundings of a level: its look's, changed by its mood. Plain
// colours are 0xRRGGBB, and light is a factor.
#ifndef RENDER_ENVIRONMENT_THEME_H
#define RENDER_ENVIRONMENT_THEME_H

#include "render/environment/materials.h"
#include "render/environment/weather.h"

typedef struct {
    v3 from_above, from_below; // ambient light on faces that look up, and down
    v3 sun, sun_direction;     // the direction is toward it, and of unit length
    v3 corner;                 // what is left of the light in the deepest corner
    v3 depths;                 // and far below the lowest floor
    double lamp_strength;
    uint32_t fog;
    double fog_distance; // at which half is hidden
    uint32_t low_sky, zenith, cloud, near_peaks, far_peaks;
    uint32_t billows, water; // of such a sea; 0 for as it is painted
    uint32_t mote;
    bool night;
    double sun_turn, sun_height; // degrees from the way that the player first faces, and up
} daylight;

typedef struct {
    const char *texture;
    double drop; // below the level's foot; 0 to lap against it
    double tile; // metres that its texture covers
    v3 tint;
    uint32_t shore, island; // the colours of islands
} sea_style;

typedef struct {
    daylight light;
    sea_style sea;
    weather weather;
    mood_horizon horizon;
    v3 orb;                           // toward where the sun or the moon is drawn
    bool dark;                        // so the rider carries a little light
    bool indoors;                     // there is no sun, moon or cloud
    uint32_t outside;                 // the colour of the windows then
    v3 foliage, dyes[MATERIAL_COUNT]; // zero for none
} theme;

// These are in palettes.c. A mood's first word has no row of its own.
extern const theme look_themes[LOOK_COUNT];
extern const daylight times_of_day[MOOD_time_count];
extern const sea_style sea_styles[MOOD_sea_count];

theme theme_of(const pogo_level *level);

#endif

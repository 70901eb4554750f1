// What each quality preset spends its time on.
#ifndef RENDER_PASSES_PRESET_H
#define RENDER_PASSES_PRESET_H

#include <stdbool.h>

typedef struct {
    int samples;         // of each pixel; 0 for no multisampling
    bool trilinear;      // blends between mipmaps
    int anisotropy;      // 1 for none
    int shadow_map;      // the side of the map in which moving things cast sun shadows; 0 for none
    double light_step;   // metres between the lightmap's texels on a floor
    int light_budget;    // texels
    double growth;       // how thickly grass and flowers are scattered
    double detail_range; // metres within which they are drawn
    int motes;
    bool thrifty; // the nearest texel, minor textures at half size, and no fog close by
} render_preset;

#endif

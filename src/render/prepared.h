// The inside of a prepared level: all that it takes to draw one, short of OpenGL.
#ifndef RENDER_PREPARED_H
#define RENDER_PREPARED_H

#include "render/background_job.h"
#include "render/environment/images.h"
#include "render/environment/planting.h"
#include "render/preset.h"

struct prepared_level {
    const pogo_level *level;
    const render_preset *preset;
    background_job workers;
    bool joined;
    // The rest belongs to the workers until they have been joined.
    environment environment;
    lightmap map;
    planting plants;
    image materials[MATERIAL_LIMIT]; // of those that the level shows
    image sprite_sheet;
    bool halved[MATERIAL_COUNT], shown[MATERIAL_COUNT];
    pogo_error faults[MATERIAL_COUNT + 1]; // in reading each of those, and the sprite sheet
    bool built;
};

// Helps with what is left to do. False if the level cannot be drawn.
bool prepared_level_finish(prepared_level *self, pogo_error *error);

#endif

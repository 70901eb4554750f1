// What each shipped texture means to the renderer, and which one stands in for a missing one. A
// material is an index into this table, or MATERIAL_COUNT plus the index of a level's own texture.
#ifndef RENDER_ENVIRONMENT_MATERIALS_H
#define RENDER_ENVIRONMENT_MATERIALS_H

#include "level/level.h"

// A shipped texture is this many texels on a side, and as a stand-in covers this many metres.
enum { MATERIAL_SIDE = 512 };
#define MATERIAL_TILE 4.0

typedef enum { GROWS_NOTHING, GROWS_TURF, GROWS_MOSS, GROWS_LEAVES, GROWS_PEBBLES } material_growth;

typedef struct {
    const char *name;
    const char *hint; // a missing texture whose name holds this word gets this one
    material_growth growth;
    double flow; // tiles a second; a liquid hides nothing and casts no shadow
    bool glows;
    v3 lamp; // the light that a floor of it gives
} material_info;

enum { MATERIAL_COUNT = 60, MATERIAL_LIMIT = MATERIAL_COUNT + LEVEL_MAX_TEXTURES };

// A level's own textures are all plain.
const material_info *material_info_of(int material);

// Returns LEVEL_NONE when no shipped texture has this name.
int material_named(const char *name);

// For a face that looks up, `is_floor` picks among floors.
int material_stand_in(const char *name, bool is_floor);

#endif

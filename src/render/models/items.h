// Models of the things that take part in play. A prop's model fills the cube from -0.5 to 0.5.
#ifndef RENDER_MODELS_ITEMS_H
#define RENDER_MODELS_ITEMS_H

#include "render/models/mesh.h"
#include "view/scene/emblems.h"

typedef enum {
    ITEM_CRATE,
    ITEM_IRON_CRATE, // too heavy to carry
    ITEM_PUMPKIN,
    ITEM_BOULDER,
    ITEM_BARREL,
    ITEM_CARROT,
    ITEM_TROPHY,
    ITEM_PLAQUE, // behind a door's emblem; like those, it faces +X and has a radius of 1
    ITEM_LEVER,
    ITEM_FLAG_POLE,
    ITEM_KEY,                              // one for each emblem, from here on
    ITEM_EMBLEM = ITEM_KEY + EMBLEM_COUNT, // likewise
    ITEM_COUNT = ITEM_EMBLEM + EMBLEM_COUNT
} item_model;

void item_build(mesh *m, item_model item);

// The cloth of a checkpoint's flag, flying along +X from the origin.
void flag_build(mesh *m, double raised, double time);

#define FLAG_POLE_HEIGHT 3.2

// A chequered banner between two posts, across the y axis.
void finish_gate_build(mesh *m, double width, double height);

#endif

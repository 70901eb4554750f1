// Finishes that many models share.
#ifndef RENDER_MODELS_FINISHES_H
#define RENDER_MODELS_FINISHES_H

#include "level/level.h"
#include "render/models/mesh.h"

static inline void paint_iron(mesh *m) {
    mesh_paint(m, 0x35303E, 0x5E566A);
}

static inline void paint_brass(mesh *m) {
    mesh_paint(m, 0xC8902E, 0xF4CC62);
}

static inline void paint_timber(mesh *m) {
    mesh_paint(m, 0x6A4228, 0x96643A);
}

// These two are a model's main colour, and differ with the setting.
void paint_stone(mesh *m, level_look look);
void paint_leaves(mesh *m, level_look look);

#endif

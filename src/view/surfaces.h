// What things are made of, for the parts that show and sound them.
#ifndef VIEW_SURFACES_H
#define VIEW_SURFACES_H

#include "sim/sim.h"

// That of the brush's face that looks most nearly along `normal`. A prop, which is no brush, is
// wood.
static inline level_surface surface_at(const pogo_level *level, int brush_index, v3 normal) {
    if (brush_index < 0 || brush_index >= level->brush_count) {
        return SURFACE_WOOD;
    }
    const level_brush *brush = &level->brushes[brush_index];
    int best = 0;
    for (int i = 1; i < brush->hull.face_count; i++) {
        if (v3_dot(brush->hull.faces[i].plane.normal, normal) >
            v3_dot(brush->hull.faces[best].plane.normal, normal)) {
            best = i;
        }
    }
    return level->textures[brush->faces[best].texture].surface;
}

#endif

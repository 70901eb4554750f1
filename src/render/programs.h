// The variants of the shaders for brushes, scenery and models. Each is built with only what the
// preset and the level need, so a level pays nothing for markings or moving lamps that it lacks.
#ifndef RENDER_PROGRAMS_H
#define RENDER_PROGRAMS_H

#include "render/passes/machine_looks.h"
#include "render/preset.h"

// Those up to PROGRAM_SCENERY are of shaders/world. The commonest do least.
typedef enum {
    PROGRAM_CLEAR, // with no fog, live shadows or moving lamps
    PROGRAM_FOGGY,
    PROGRAM_LAMPLIT,
    PROGRAM_CUT,
    PROGRAM_MARKED = PROGRAM_CUT, // plus a marking
    PROGRAM_SCENERY = PROGRAM_MARKED + MARKING_COUNT,
    PROGRAM_CUT_SCENERY,
    PROGRAM_MODEL,
    PROGRAM_CUT_MODEL,
    PROGRAM_COUNT
} program_id;

// A zeroed set is empty, and a program that is not needed is 0.
typedef struct {
    GLuint ids[PROGRAM_COUNT];
    unsigned features[PROGRAM_COUNT];
} level_programs;

// Keeps those that it has which will do. On failure the set is empty.
bool programs_build(level_programs *self, const render_preset *preset, const pogo_level *level,
                    pogo_error *error);
void programs_free(level_programs *self);

#endif

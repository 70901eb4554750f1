// The variants of the shaders for brushes and scenery. Each is built with only what the preset and
// the level need, so a level pays nothing for machines or moving lamps that it does not have.
#ifndef RENDER_PROGRAMS_H
#define RENDER_PROGRAMS_H

#include "render/gpu.h"
#include "render/preset.h"

// A zeroed set is empty, and a program that is not needed is 0.
typedef struct {
    GLuint world, cut_world, machine;
    GLuint plain; // the world with no fog, live shadows or moving lamps
    GLuint scenery, cut_scenery;
    const render_preset *preset;
    unsigned features;
} level_programs;

// Keeps those that it has if they will do. On failure the set is empty.
bool programs_build(level_programs *self, const render_preset *preset, const pogo_level *level,
                    pogo_error *error);
void programs_free(level_programs *self);

#endif

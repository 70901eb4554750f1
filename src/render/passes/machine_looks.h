// What sets a machine's brushes apart from the rest of the world: their markings, their squash, and
// the light on those that turn. It gives shaders/machine.glsl its uniforms. A zeroed one is empty.
#ifndef RENDER_PASSES_MACHINE_LOOKS_H
#define RENDER_PASSES_MACHINE_LOOKS_H

#include "render/environment/lighting.h"
#include "render/gpu.h"
#include "view/scene/frame.h"

enum { CRACKS_UNIT = 3 }; // of textures

typedef struct {
    GLuint cracks;
    // In this picture, for the movers that turn. Each is found when it is first wanted.
    light_probe light[LEVEL_MAX_MOVERS];
    bool probed[LEVEL_MAX_MOVERS];
} machine_looks;

// A door that only slides is not one: it is drawn as the fixed world is.
bool brush_is_machine(const pogo_level *level, const level_brush *brush);

// Of a face, which is zero unless it is the top of a belt.
v3 surface_belt(const pogo_level *level, const surface *face);

void machine_looks_free(machine_looks *self);

// Call it before each picture.
void machine_looks_forget_light(machine_looks *self);

const light_probe *machine_looks_light(machine_looks *self, const environment *s,
                                       const scene_frame *frame, int mover);

// Readies the program in use for this face. `shimmer` is the look of a phantom that is not there.
void machine_looks_apply(machine_looks *self, GLuint program, const environment *s,
                         const scene_frame *frame, const surface *face, bool shimmer);

#endif

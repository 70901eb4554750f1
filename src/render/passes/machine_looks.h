// What sets a machine's brushes apart from the rest of the world: their markings, their squash, and
// the light on those that turn. It gives the shaders their uniforms for these. A zeroed one is
// empty.
#ifndef RENDER_PASSES_MACHINE_LOOKS_H
#define RENDER_PASSES_MACHINE_LOOKS_H

#include "render/environment/lighting.h"
#include "render/gpu.h"
#include "view/scene/frame.h"

enum { CRACKS_UNIT = 3 }; // of textures

// As in shaders/machine.glsl. SHIMMER is the look of a phantom that is not there.
typedef enum {
    UNMARKED,
    CRUMBLING,
    STOMP_ONLY,
    PHANTOM,
    SHIMMER,
    SPRINGY,
    DEAD,
    BELT,
    MARKING_COUNT
} marking;

typedef struct {
    GLuint cracks;
    // In this picture, for the movers that turn. Each is found when it is first wanted.
    light_probe light[LEVEL_MAX_MOVERS];
    bool probed[LEVEL_MAX_MOVERS];
} machine_looks;

marking surface_marking(const pogo_level *level, const surface *face);

// A bit for each that the level may show. It needs no environment, so shaders need not wait for
// one.
unsigned markings_in(const pogo_level *level);

// Of a face, which is zero unless it is the top of a belt.
v3 surface_belt(const pogo_level *level, const surface *face);

void machine_looks_create(machine_looks *self, const pogo_level *level);
void machine_looks_free(machine_looks *self);

// Call it before each picture.
void machine_looks_forget_light(machine_looks *self);

const light_probe *machine_looks_light(machine_looks *self, const environment *s,
                                       const scene_frame *frame, int mover);

// These ready the program in use for a face: one with no marking, and one with.
void machine_looks_set_light(machine_looks *self, GLuint program, const environment *s,
                             const scene_frame *frame, const surface *face);
void machine_looks_set_marking(GLuint program, const pogo_level *level, const scene_frame *frame,
                               const surface *face);

#endif

// The lights that cannot be baked: lanterns, and lamps that ride movers. The few that matter most
// to a picture are added as it is drawn, by shaders/lamps.glsl.
#ifndef RENDER_PASSES_MOVING_LAMPS_H
#define RENDER_PASSES_MOVING_LAMPS_H

#include "render/environment/lighting.h"
#include "render/gpu.h"
#include "view/scene/frame.h"

enum { MOST_MOVING_LAMPS = 4 };

#define LANTERN_LIGHT V3(1, 0.72, 0.56)

// A zeroed one has none. Their colours include the setting's strength of lamps.
typedef struct {
    lamp items[MOST_MOVING_LAMPS];
    int count;
} moving_lamps;

// The most that a picture of the level can have. It needs no environment, so shaders need not wait
// for one.
int moving_lamps_most(const pogo_level *level);

// Takes those nearest to the eye. One dims as it comes close to losing its place.
moving_lamps moving_lamps_pick(const environment *s, const scene_frame *frame, v3 eye);

bool moving_lamps_reach(const moving_lamps *self, aabb box);
void moving_lamps_add_to(const moving_lamps *self, v3 point, light_probe *probe);

// Gives them to the program in use.
void moving_lamps_apply(const moving_lamps *self, v3 eye, GLuint program);

#endif
